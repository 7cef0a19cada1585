"""Reference scores for a Daily: what each bot level, and perfect play, score in seat 0 against Mediums."""

from itertools import chain
from typing import Any

from cardhall.games.arena.playing import mover, play_to_end
from cardhall.games.game import Game
from cardhall.games.match.position import Position
from cardhall.games.match.turns import bot_turns


def benchmark(game: Game, seed: bytes, medium: int, level: str) -> Position:
    """Returns the final position when a bot plays these deals. `medium` is the version of every Medium."""
    opening = Position.before_deal(game, seed, game.rules.seats).begin_deal()[-1]
    movers = [mover(game.bots.at_level(each, medium)) for each in (level, *["medium"] * (game.rules.seats - 1))]
    return list(play_to_end(opening, movers))[-1]


def best_possible(game: Game, seed: bytes, medium: int) -> list[Position] | None:
    """Returns each position of the best possible match, or None if the game has no solver. It uses every hand."""
    line = Position.before_deal(game, seed, game.rules.seats).begin_deal()
    mediums, planned = dict.fromkeys(range(1, game.rules.seats), "medium"), list[Any]()
    while True:
        line += chain.from_iterable(bot_turns(line[-1], mediums, medium))
        if not line[-1].to_act:
            return line
        if not (planned := planned or list(game.coach.best_line(line[-1].deal, 0, medium) or ())):
            return None
        line += line[-1].play(0, planned.pop(0), "bot")
