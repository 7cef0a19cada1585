"""Every game that can be played or replayed."""

from cardhall.games.cheat import Cheat
from cardhall.games.durak import Durak
from cardhall.games.liverpool import Liverpool
from cardhall.games.macao import Macao
from cardhall.games.president import President
from cardhall.games.protocol import AnyGame
from cardhall.games.sevens import Sevens

# A change of rules is a new entry after the old one, which stays so that its matches still replay.
EDITIONS: list[AnyGame] = [Sevens(), Liverpool(), Durak(), President(), Cheat(), Macao()]


def games() -> dict[str, AnyGame]:
    """The newest edition of each game, by name."""
    return {game.name: game for game in EDITIONS}


def edition(name: str, rules: str, rules_version: int) -> AnyGame:
    for game in EDITIONS:
        if (game.name, game.rules, game.rules_version) == (name, rules, rules_version):
            return game
    raise LookupError(f"unknown game {name[:40]!r} with rules {rules[:40]!r}, version {rules_version}")
