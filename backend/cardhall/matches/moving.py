"""A person's move."""

from typing import Any

from cardhall.games.entries import By
from cardhall.matches import log, seating
from cardhall.matches.models import Seat
from cardhall.matches.refusals import LeftMatch, StaleStep
from cardhall.matches.writing import Pen


def make_move(pen: Pen, seat: Seat, step: int, move: Any, by: By) -> None:
    """Apply the move, unless it is a repeat of the one already accepted for this seat and step."""
    position = pen.position
    is_open = step == position.step and position.status == "playing"
    if not (is_open and seat.number in position.to_act):
        accepted = [entry.move for entry in log.entries_of(pen.match, log.moves_of(seat).filter(step=step))]
        if accepted == [move]:
            return
        if accepted or not is_open:
            raise StaleStep
    if seat.bot:
        raise LeftMatch
    seating.come_back(pen, seat)
    if by == "token" and not seat.token_since:
        pen.change_seat(seat, token_since=pen.position.seq + 1)
    pen.play(seat.number, move, by)
