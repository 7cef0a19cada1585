"""Automatic moves: those of bots, and those made when a clock runs out."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardhall.games.core.dealing import Seat
from cardhall.games.match.position import Position


def bot_turns(position: Position, levels: Mapping[Seat, str], medium_version: int) -> Iterator[list[Position]]:
    """Plays the seats in `levels` until none of them is to act, and yields the positions that each move makes."""
    while waiting := [seat for seat in position.to_act if seat in levels]:
        seat = waiting[0]
        move = position.game.bots.at_level(levels[seat], medium_version)(position.sight(seat))
        yield (line := position.play(seat, move, "bot"))
        position = line[-1]


def same_turn(before: Position, after: Position) -> bool:
    """Tells whether both positions are in one turn. A turn may take several moves, and a window several answers."""
    return (
        before.number == after.number
        and bool(after.to_act)
        and set(after.to_act) <= set(before.to_act)
        and before.in_window == after.in_window
    )


def rest_of_turn(position: Position, seat: Seat, level: str = "medium") -> Iterator[Any]:
    """Yields the moves that are made for a seat that is out of time. No level takes a risk in a window."""
    start, bots = position, position.game.bots
    bot = bots.on_timeout if level == "medium" or position.in_window else bots[level]
    while seat in position.to_act and same_turn(start, position):
        yield (move := bot(position.sight(seat)))
        position = position.play(seat, move)[-1]
