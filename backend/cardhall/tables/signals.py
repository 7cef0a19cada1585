"""Keeps a table in step with its match: who has left, who hosts, the clock, and at the end the results."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import Q
from django.utils import timezone

from cardhall.matches.models import Seat
from cardhall.matches.state import MatchState
from cardhall.matches.time_control import DAY_SECONDS, LIVE_WAIT
from cardhall.tables import members, queue, seasons
from cardhall.tables.locks import locked_table
from cardhall.tables.models import Chair, Member, Table
from cardhall.uptime.heartbeat import postponed


def follow_match(state: MatchState, **_: Any) -> None:
    match = state.match
    if match.kind != "table" or not (found := Table.objects.filter(match=match).first()):
        return
    with locked_table(found) as table:
        table.update(turn_seconds=match.next_turn_seconds or match.turn_seconds)
        for seat, chair in seats_and_chairs(table, state):
            if seat.left and chair.member:
                members.depart(table, chair.member, why="left")
                table.chairs.create(number=seat.number, bot=seat.bot)
                if chair.member.is_host:
                    members.pass_hosting(table, after=match.host or 0)
        if match.status == "playing":
            queue.drop_broken_promises(table, state)
        else:
            end_match(table, state)


def seats_and_chairs(table: Table, state: MatchState) -> list[tuple[Seat, Chair]]:
    """Pairs each seat with its chair. They differ only if a damaged match was put back after the table changed."""
    pairs = ((seat, table.chair_at(seat.number)) for seat in state.seats)
    return [
        (seat, chair)
        for seat, chair in pairs
        if chair and (chair.member.player_id == seat.player_id if chair.member else seat.bot)
    ]


def end_match(table: Table, state: MatchState) -> None:
    match, now = state.match, timezone.now()
    table.update(matches_played=table.matches_played + (match.status == "finished"), waiting_since=now)
    table.members.filter(why_unseated__in=members.MATCH_REASONS).update(why_unseated="")
    # When a match at a listed table is abandoned, its players all leave the table too.
    walked_out = match.listed and match.status == "abandoned" and not match.damaged
    sitters = seats_and_chairs(table, state)
    if match.status == "finished":
        seasons.count_match(table, [seat.place or 0 for seat in state.seats], sitters)
    for seat, chair in sitters:
        if seat.place == 1 and seat.credited:
            winner = chair.member or chair
            winner.update(wins=winner.wins + 1)
        if chair.member and walked_out:
            members.depart(table, chair.member)
        elif chair.member and not seat.away:
            chair.member.update(seen_at=match.host_seen_at if seat.number == match.host else now)
    queue.seat_after_match(table, state)
    if walked_out and match.host is not None:
        members.pass_hosting(table)


def postpone_waits(gap: timedelta, now: datetime, **_: Any) -> None:
    recently = now - gap - LIVE_WAIT
    by_day = Table.objects.filter(turn_seconds__gte=DAY_SECONDS, expires_at__gt=recently).exclude(
        match__status="playing"
    )
    tables = Table.objects.filter(Q(waiting_since__gt=recently) | Q(id__in=by_day))
    tables.update(waiting_since=postponed("waiting_since", gap, now))
    seen = Member.objects.filter(Q(seen_at__gt=recently) | Q(table__in=by_day, standing="seated"))
    seen.update(seen_at=postponed("seen_at", gap, now))
