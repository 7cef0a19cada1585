"""Works out, after each write, how long the table will wait and when it next needs the server."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import pairwise

from cardhall.games.match.position import Position
from cardhall.games.match.turns import same_turn
from cardhall.matches.orders import ordered_moves
from cardhall.matches.state import MatchState

# Clients play the log back an entry at a time, and show a summary between deals.
ALLOWANCE_AN_ENTRY = timedelta(seconds=0.75)
ALLOWANCE_A_DEAL = timedelta(seconds=15)

# The task queued for a bot's turn gets this long before the sweeper assumes that it was lost.
BOT_GRACE = timedelta(seconds=1.5)
# A match that is idle by the system clock, but not yet by `settled_now`, is checked again this often.
RECHECK_AFTER = timedelta(hours=1)


def bot_levels(state: MatchState) -> dict[int, str]:
    """Returns the level that plays each seat whose person is not there."""
    absent = () if state.deserted else (seat for seat in state.seats if not seat.present)
    return {seat.number: seat.bot or state.match.stand_in for seat in absent}


def is_bots_turn(state: MatchState) -> bool:
    return not bot_levels(state).keys().isdisjoint(state.position.to_act)


def abandon_at(state: MatchState) -> datetime | None:
    match = state.match
    return match.waiting_since + timedelta(days=match.idle_days) if match.idle_days else None


def set_times(state: MatchState, start: Position, line: Sequence[Position], now: datetime) -> None:
    """Sets `waiting_since`, `deadline`, `due_at` and `notify_at`, given the entries made since `start`."""
    match, position = state.match, state.position
    wait = match.waiting_since, match.deadline
    if start.number == 0 or not all(same_turn(*pair) for pair in pairwise([start, *line])):
        # A person who moves has seen all earlier entries. A bot's moves are shown after those still being animated.
        by_person = any(later.entry.by in ("player", "token") for later in line)
        match.waiting_since = (now if by_person else max(now, match.waiting_since)) + allowance(line)
        match.deadline = None

    people_awaited = any(state.seats[seat].present for seat in position.to_act)
    if match.turn_seconds and not match.clock_paused and people_awaited:
        allowed = match.time_control.window if position.in_window else match.time_control.turn
        match.deadline = match.deadline or max(now, match.waiting_since) + allowed
    else:
        match.deadline = None
    if match.kind == "table" and (match.waiting_since, match.deadline) != wait:
        match.notify_at = now

    match.sweeps = 0
    if is_bots_turn(state):
        match.due_at = now + BOT_GRACE
    elif ordered := ordered_moves(state, now):
        match.due_at = ordered[0].at
    else:
        last_chance = abandon_at(state) if position.status == "playing" else None
        match.due_at = match.deadline or (now + RECHECK_AFTER if last_chance and last_chance <= now else last_chance)


def allowance(line: Sequence[Position]) -> timedelta:
    deals = sum(position.entry.kind == "deal" and position.number > 1 for position in line)
    return len(line) * ALLOWANCE_AN_ENTRY + deals * ALLOWANCE_A_DEAL
