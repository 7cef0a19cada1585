"""The moves that the server makes: for bots, for people who are away, and when a clock runs out."""

from operator import attrgetter
from typing import Any, NamedTuple
from uuid import UUID

from django.utils import timezone

from cardhall.games.entries import By
from cardhall.matches import clock, seating
from cardhall.matches.sitting import Sitting
from cardhall.matches.uptime import has_passed, served_until
from cardhall.matches.writing import Pen, writing
from cardhall.metrics import BOT_LAG_SECONDS

MISSED_TURNS_TO_BE_AWAY = 2

progress = attrgetter("seq", "last_entry_at", "deadline")


class Planned(NamedTuple):
    seat: int
    move: Any
    by: By


def advance(match_id: UUID) -> None:
    """Do whatever the match is waiting on the server for. Safe to call at any time, and twice at once."""
    while True:
        seen = Sitting.read(match_id)
        plan = bot_moves(seen) or overdue_moves(seen)
        with writing(match_id) as pen:
            # The thinking was done without the lock, so it holds only if nothing has happened since.
            if progress(pen.match) == progress(seen.match):
                carry_out(pen, plan)
                break
    if plan and plan[0].by == "bot" and (since := seen.position.entry.at):
        BOT_LAG_SECONDS.observe((timezone.now() - since).total_seconds())


def bot_moves(sitting: Sitting) -> list[Planned]:
    """Every move until only people are awaited."""
    position, plan = sitting.position, []
    bots = {**position.game.bots, "medium": position.game.mediums[sitting.match.medium_version]}
    while waiting := clock.bots_to_act(sitting, position):
        seat = waiting[0]
        move = bots[sitting.seats[seat].bot or "medium"](position.sight(seat))
        plan.append(Planned(seat, move, "bot"))
        position = position.play(seat, move)[-1]
    return plan


def overdue_moves(sitting: Sitting) -> list[Planned]:
    if sitting.match.deadline is None or served_until() < sitting.match.deadline:
        return []
    position = sitting.position
    return [Planned(seat, move, "clock") for seat in position.to_act for move in seating.rest_of_turn(position, seat)]


def carry_out(pen: Pen, plan: list[Planned]) -> None:
    # A window is short and easy to miss, so only a whole turn counts toward being away.
    in_window = pen.position.game.in_window(pen.position.deal)
    missed = set() if in_window else {planned.seat for planned in plan if planned.by == "clock"}
    for planned in plan:
        pen.play(*planned)
    if pen.position.status != "playing":
        return
    for seat in (pen.sitting.seats[number] for number in sorted(missed)):
        pen.change_seat(seat, missed_turns=seat.missed_turns + 1)
        if seat.missed_turns >= MISSED_TURNS_TO_BE_AWAY:
            seating.go_away(pen, seat)
    if not plan and (last_chance := clock.abandon_at(pen.sitting)) and has_passed(last_chance):
        pen.note("abandoned")
