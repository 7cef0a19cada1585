"""Finds every game that can be played or replayed. A game's code is imported only when it is asked for."""

from importlib import import_module

from cardhall.games.game import Game

PACKAGES = {
    "sevens": "cardhall.games.sevens",
    "liverpool": "cardhall.games.liverpool",
    "durak": "cardhall.games.durak",
    "president": "cardhall.games.president",
    "cheat": "cardhall.games.cheat",
    "macao": "cardhall.games.macao",
}


def editions_of(name: str) -> list[Game]:
    """Lists the game's editions, oldest first. An old one stays after a change of rules, so that its matches replay."""
    editions: list[Game] = import_module(PACKAGES[name]).EDITIONS
    return editions


def load_game(name: str) -> Game:
    """Returns the game's newest edition."""
    return editions_of(name)[-1]


def games() -> dict[str, Game]:
    return {name: load_game(name) for name in PACKAGES}


def edition(name: str, rule_set: str, version: int) -> Game:
    for game in editions_of(name) if name in PACKAGES else ():
        if (game.rules.rule_set, game.rules.version) == (rule_set, version):
            return game
    raise LookupError(f"unknown game {name[:40]!r} with rules {rule_set[:40]!r}, version {version}")
