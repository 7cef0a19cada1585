"""Reference scores for a Daily: what each bot level, and perfect play, score in seat 0 against Mediums."""

from itertools import chain
from typing import Any

from cardhall.games.arena.playing import mover, play_to_end
from cardhall.games.bots.base import Bot
from cardhall.games.game import Game
from cardhall.games.match.coaching import accuracy_of, price_deals
from cardhall.games.match.position import Position
from cardhall.games.match.turns import bot_turns


def benchmark(game: Game, seed: bytes, medium: int, bot: Bot[Any, Any]) -> list[Position]:
    """Returns each position when a bot plays these deals. `medium` is the version of its opponents."""
    line = Position.before_deal(game, seed, game.rules.seats).begin_deal()
    opponents = [mover(game.bots.at_level("medium", medium))] * (game.rules.seats - 1)
    return [*line, *play_to_end(line[-1], [mover(bot), *opponents])]


def accuracy_in(line: list[Position]) -> float | None:
    """Returns seat 0's accuracy in a whole match."""
    game, seed = line[0].game, line[0].seed
    deals = price_deals(Position.before_deal(game, seed, game.rules.seats), (position.entry for position in line), 0)
    return accuracy_of(game, [note for deal in deals for note in deal.notes])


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
