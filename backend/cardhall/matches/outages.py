"""Keeps a match's clocks fair when the server has been unreachable, or the machine's clock has jumped."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import Case, F, Q, Value, When
from django.utils import timezone

from cardhall.live.bus import bus
from cardhall.matches.models import Match
from cardhall.matches.time_control import DAY_SECONDS, LONGEST_TURN
from cardhall.uptime import heartbeat
from cardhall.uptime.heartbeat import FURTHEST_AHEAD, SECOND, postponed


def beat() -> None:
    """A distant deadline needs no precision, so a server with only those writes as seldom as an idle one."""
    heartbeat.beat(clocks_run=Match.objects.filter(deadline__lt=timezone.now() + FURTHEST_AHEAD).exists())


def postpone_waits(gap: timedelta, now: datetime, **_: Any) -> None:
    if gap < timedelta():
        # If this makes a match due too soon, the sweeper will postpone it again.
        Match.objects.filter(due_at__gt=now).update(due_at=F("due_at") + gap)
    tables = Match.objects.filter(due_at__isnull=False, kind__in=["table", "ladder"])
    tables.update(waiting_since=postponed("waiting_since", gap, now), host_seen_at=postponed("host_seen_at", gap, now))
    timed = tables.filter(deadline__isnull=False)
    for seconds in set(timed.values_list("turn_seconds", flat=True)):
        deadline = postponed("deadline", gap, latest=now + (seconds or 0) * SECOND)
        # A match that waits only for its deadline stays asleep. For any other, the sweeper recomputes `due_at`.
        due_at = Case(When(due_at=F("deadline"), then=deadline), default=Value(now))
        timed.filter(turn_seconds=seconds).update(deadline=deadline, due_at=due_at)
    # Matches by the day are many and seldom watched, and a stream's heartbeat finds the change soon enough.
    for match in timed.filter(turn_seconds__lt=DAY_SECONDS).only("id"):
        bus.publish_on_commit(match.channel)


def repair_future_times() -> None:
    """Resets times written while the system clock was far ahead, which the heartbeat may not have noticed."""
    now = timezone.now()
    soon = now + FURTHEST_AHEAD
    misdated = Match.objects.filter(
        Q(waiting_since__gt=soon)
        | Q(deadline__gt=soon + LONGEST_TURN * SECOND)
        | Q(due_at__gt=soon) & (Q(sweeps__gt=0) | Q(idle_days=None, deadline=None)),
        due_at__isnull=False,
    )
    for match in misdated.only("id"):
        # The sweeper then picks the match up, and restarts any turn clock.
        misdated.filter(id=match.id).update(waiting_since=now, host_seen_at=now, deadline=None, due_at=now, sweeps=0)
