"""Reference scores for a Daily: what each bot level, and perfect play, score in seat 0 against Mediums."""

from collections import deque
from typing import Any

from cardhall.games.arena.playing import Mover, mover, play_to_end
from cardhall.games.core.dealing import Seat
from cardhall.games.game import Game
from cardhall.games.match.position import Position


class NoBestLine(Exception):
    pass


def benchmark(game: Game, seed: bytes, medium: int, level: str) -> Position:
    """Returns the final position when a bot plays these deals. `medium` is the version of every Medium."""
    return against_mediums(game, seed, medium, mover(game.bots.at_level(level, medium)))[-1]


def best_possible(game: Game, seed: bytes, medium: int) -> list[Position] | None:
    """Returns each position of the best possible match, or None if the game has no solver. It uses every hand."""
    planned: deque[Any] = deque()

    def follow_the_line(position: Position, seat: Seat) -> Any:
        if not planned:
            line = game.coach.best_line(position.deal, seat, medium)
            if line is None:
                raise NoBestLine
            planned.extend(line)
        return planned.popleft()

    try:
        return against_mediums(game, seed, medium, follow_the_line)
    except NoBestLine:
        return None


def against_mediums(game: Game, seed: bytes, medium: int, player: Mover) -> list[Position]:
    opening = Position.before_deal(game, seed, game.rules.seats).begin_deal()
    return [*opening, *play_to_end(opening[-1], [player, *[mover(game.bots.mediums[medium])] * (game.rules.seats - 1)])]
