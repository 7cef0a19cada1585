"""Yardsticks for a match played in seat 0 against Mediums, as a Daily is."""

from collections import deque
from typing import Any

from cardhall.games.arena.playing import Mover, mover, play_out
from cardhall.games.dealing import Seat
from cardhall.games.position import Position
from cardhall.games.protocol import AnyGame


class NoBestLine(Exception):
    pass


def benchmark(game: AnyGame, seed: bytes, medium: int, level: str) -> Position:
    """How these deals end for a bot, against that version of Medium. Medium itself plays as that version too."""
    bot = game.mediums[medium] if level == "medium" else game.bots[level]
    return against_mediums(game, seed, medium, mover(bot))[-1]


def best_possible(game: AnyGame, seed: bytes, medium: int) -> list[Position] | None:
    """The position after each entry of the best match there is, if the game can tell. It takes sight of every hand."""
    planned: deque[Any] = deque()

    def follow_the_line(position: Position, seat: Seat) -> Any:
        if not planned:
            line = game.best_line(position.deal, seat, medium)
            if line is None:
                raise NoBestLine
            planned.extend(line)
        return planned.popleft()

    try:
        return against_mediums(game, seed, medium, follow_the_line)
    except NoBestLine:
        return None


def against_mediums(game: AnyGame, seed: bytes, medium: int, player: Mover) -> list[Position]:
    opening = Position.before_deal(game, seed, game.seats).begin_deal()
    return [*opening, *play_out(opening[-1], [player, *[mover(game.mediums[medium])] * (game.seats - 1)])]
