"""A seat's standing orders: how they are stored, which move they make, and when. `turns` makes the moves."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.utils.crypto import salted_hmac

from cardhall.games.core.log import By
from cardhall.games.core.orders import Orders
from cardhall.games.match.position import Position
from cardhall.matches.models import Seat
from cardhall.matches.state import MatchState
from cardhall.uptime.heartbeat import SHORTEST_GAP

# Among people an order takes about as long as a person would, so that its speed gives nothing away.
SHORTEST_PAUSE, LONGEST_PAUSE = timedelta(seconds=0.9), timedelta(seconds=2.5)


class OrderedMove(NamedTuple):
    at: datetime
    seat: int
    move: Any
    by: By


def stored_form(orders: Orders, seq: int, by: By) -> dict[str, Any]:
    return {"orders": orders.model_dump(mode="json", exclude_defaults=True), "seq": seq, "by": by}


def in_force(seat: Seat, position: Position) -> Orders:
    if not seat.orders:
        return position.game.orders()
    return position.game.orders.model_validate(seat.orders["orders"]).standing(position.log, seat.orders["seq"])


def is_alone(state: MatchState, seat: Seat) -> bool:
    return all(other.bot for other in state.seats if other is not seat)


def move_of(state: MatchState, seat: Seat) -> Any:
    """Returns the move that its orders make for a seat that is to act, or None."""
    position = state.position
    orders = in_force(seat, position)
    if not orders.model_dump(exclude_defaults=True):
        return None
    sight = position.sight(seat.number)
    if orders.would_reveal(sight) and not is_alone(state, seat):
        return None
    return (orders.forced and position.forced_move(seat.number)) or orders.choose(sight)


def ordered_moves(state: MatchState, now: datetime) -> list[OrderedMove]:
    """Returns the moves that orders will make at the open step, the soonest first."""
    position, found = state.position, []
    for seat in (state.seats[number] for number in position.to_act):
        if seat.orders and seat.present and (move := move_of(state, seat)):
            found.append(OrderedMove(time_to_move(state, seat, now), seat.number, move, seat.orders["by"]))
    return sorted(found)


def time_to_move(state: MatchState, seat: Seat, now: datetime) -> datetime:
    """The pause comes from a keyed hash, so every process agrees on it, and no player can work it out."""
    position = state.position
    opened_at = next(entry.at for entry in reversed(position.log) if entry.step != position.step)
    # A step that opened in the future was timed by a clock that has since been put back.
    if is_alone(state, seat) or opened_at is None or opened_at > now + SHORTEST_GAP:
        return now
    chance = salted_hmac("orders", f"{state.match.id}/{seat.number}/{position.step}").digest()[0] / 255
    return opened_at + SHORTEST_PAUSE + chance * (LONGEST_PAUSE - SHORTEST_PAUSE)
