"""Keeps a table in step with its match: who sits where, who hosts, the clock, and at the end the tally."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import Q
from django.utils import timezone

from cardhall.matches.hosts import PATIENCE
from cardhall.matches.state import MatchState
from cardhall.matches.uptime import moved_on
from cardhall.tables.actions import locked_table
from cardhall.tables.models import Table


def follow_match(state: MatchState, **_: Any) -> None:
    match = state.match
    if match.kind != "table" or not (found := Table.objects.filter(match=match).first()):
        return
    with locked_table(found) as table:
        table.host_number, table.turn_seconds = match.host or 0, match.turn_seconds
        table.matches_played += match.status == "finished"
        table.host_seen_at, table.waiting_since = match.host_seen_at, timezone.now()
        for chair in table.chairs.all():
            seat = state.seats[chair.number]
            if seat.bot and not chair.bot:
                chair.wins = 0
                chair.pass_to(None, seat.bot)
            elif not seat.bot and seat.player_id != chair.player_id:
                chair.wins = 0 if chair.bot else chair.wins
                chair.pass_to(seat.player)
                table.watchers.filter(player=seat.player).delete()
            if seat.place == 1 and seat.credited:
                chair.wins += 1
                chair.save()


def excuse_outage(gap: timedelta, now: datetime, **_: Any) -> None:
    recently = now - gap - PATIENCE
    Table.objects.filter(Q(host_seen_at__gt=recently) | Q(waiting_since__gt=recently)).update(
        host_seen_at=moved_on("host_seen_at", gap, now), waiting_since=moved_on("waiting_since", gap, now)
    )
