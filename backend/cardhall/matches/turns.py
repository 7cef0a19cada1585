"""The moves that the server makes: for bots, for people who are away, on standing orders, and when a clock runs out."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple
from uuid import UUID

from django.utils import timezone

from cardhall.games.core.log import By
from cardhall.games.match.turns import bot_turns, rest_of_turn
from cardhall.lib.metrics import BOT_LAG_SECONDS
from cardhall.matches import clock, orders, seats
from cardhall.matches.state import MatchState
from cardhall.matches.writer import MatchWriter, change_match, falling_back, store_together
from cardhall.uptime.heartbeat import has_passed, served_until

MISSED_TURNS_TO_BE_AWAY = 2

progress = attrgetter("seq", "last_entry_at", "deadline", "orders_version")


class Planned(NamedTuple):
    seat: int
    move: Any
    by: By


class StalePlan(Exception):
    """The moves were planned without the lock, and the match has changed since."""


def advance(match_id: UUID) -> None:
    """Makes any moves that the server owes the match. It is safe to call at any time, even concurrently."""
    while True:
        seen = MatchState.read(match_id)
        plan, since = bot_moves(seen) or due_orders(seen) or overdue_moves(seen), seen.position.entry.at
        with suppress(StalePlan):
            change_match(seen, partial(apply_plan, plan, progress(seen.match)))
            break
    if plan and plan[0].by == "bot" and since:
        BOT_LAG_SECONDS.observe((timezone.now() - since).total_seconds())


def advance_together(ids: Sequence[UUID]) -> list[UUID]:
    """Stores the bots' moves in these matches with one commit. Returns the matches that are left for `advance`."""
    writers, done = [], set()
    with falling_back():
        for state in MatchState.read_many(ids).values():
            with falling_back():
                if plan := bot_moves(state):
                    apply_plan(plan, progress(state.match), writer := MatchWriter(state))
                    writers.append(writer)
        for writer in store_together(writers):
            done.add(writer.match.id)
            BOT_LAG_SECONDS.observe((timezone.now() - (writer.start.entry.at or writer.now)).total_seconds())
    return [match_id for match_id in ids if match_id not in done]


def bot_moves(state: MatchState) -> list[Planned]:
    """Plans the bots' moves until only people are awaited."""
    plan = []
    for moved, *following in bot_turns(state.position, clock.bot_levels(state), state.match.medium_version):
        assert moved.entry.seat is not None
        plan.append(Planned(moved.entry.seat, moved.entry.move, "bot"))
        if state.match.kind == "table" and any(position.number > moved.number for position in following):
            break  # A newcomer may be waiting for a seat.
    return plan


def due_orders(state: MatchState) -> list[Planned]:
    """Orders come before the clock, so that a late worker costs nobody a turn."""
    now, deadline = timezone.now(), state.match.deadline
    due = (each for each in orders.ordered_moves(state, now) if min(each.at, deadline or each.at) <= now)
    return [Planned(seat, move, by) for _, seat, move, by in due]


def overdue_moves(state: MatchState) -> list[Planned]:
    if state.match.deadline is None or served_until() < state.match.deadline:
        return []
    position, level = state.position, state.match.stand_in
    return [Planned(seat, move, "clock") for seat in position.to_act for move in rest_of_turn(position, seat, level)]


def apply_plan(plan: list[Planned], planned_at: object, writer: MatchWriter) -> None:
    if progress(writer.match) != planned_at:
        raise StalePlan
    # A live window is short and easy to miss, so it does not count toward being away.
    is_excused = writer.position.in_window and not writer.match.time_control.by_day
    missed = set() if is_excused else {planned.seat for planned in plan if planned.by == "clock"}
    for planned in plan:
        seats.note_mover(writer, writer.state.seats[planned.seat], planned.by)
        writer.play(*planned)
    if writer.position.status != "playing":
        return
    for seat in (writer.state.seats[number] for number in sorted(missed)):
        writer.change_seat(seat, missed_turns=seat.missed_turns + 1)
        if seat.missed_turns >= MISSED_TURNS_TO_BE_AWAY:
            (seats.leave if writer.match.kind == "ladder" else seats.go_away)(writer, seat)
    # A rated match's idle time may be no longer than its turn, which only the clock ends.
    if (
        not (plan or writer.match.deadline)
        and (last_chance := clock.abandon_at(writer.state))
        and has_passed(last_chance)
    ):
        give_up(writer)


def give_up(writer: MatchWriter) -> None:
    """A rated match is never abandoned. Those who hold it up leave, and their results count."""
    if not writer.match.rated:
        writer.note("abandoned")
        return
    state = writer.state
    for seat in [seat for seat in state.seats if state.deserted or seat.number in writer.position.to_act]:
        seats.leave(writer, seat)
