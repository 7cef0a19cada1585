"""Detects outages, so that the time for which the server was unreachable counts against no player.

Web processes write a heartbeat to the database. No deadline expires past the last one, and the first one after a gap
postpones every table's waits by that gap. A jump of the system clock, in either direction, counts as a gap.

Irreversible work, such as a purge, uses the settled time, which catches up with a gap gradually.
"""

import logging
import time
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Case, F, Value, When
from django.db.models.functions import Least
from django.dispatch import Signal
from django.utils import timezone

from cardhall.uptime.models import Uptime

logger = logging.getLogger(__name__)

SECOND = timedelta(seconds=1)
# With no turn clock running, precision does not matter, so the heartbeat is written less often.
IDLE_INTERVAL = 10 * SECOND
SHORTEST_GAP = 3 * SECOND
# This is longer than the web client's pause between attempts to connect.
TIME_TO_RECONNECT = 7 * SECOND
# At this speed a server that runs two hours a week keeps up, and a jump of a year is trusted after 88 hours.
CATCH_UP_SPEED = 100
# This exceeds any allowance for animating play, and any backoff of the sweeper.
FURTHEST_AHEAD = timedelta(minutes=10)

outage_ended = Signal()
"""Sent with `gap` and `now`, inside the transaction of the first heartbeat after a gap."""


def served_until() -> datetime:
    """Returns now or, while no web process is running, the time at which the last one stopped."""
    promised = Uptime.objects.values_list("next_at", flat=True).first()
    return min(timezone.now(), promised) if promised else timezone.now()


def settled_now() -> datetime:
    """Returns now or, for a while after the clock has jumped ahead or the server has been off, an earlier time."""
    last, now = Uptime.objects.first(), timezone.now()
    return min(now, last.settled_at + (last.next_at - last.at) + SHORTEST_GAP) if last else now


def has_passed(at: datetime) -> bool:
    """Returns whether both the system clock and the settled time have passed `at`. A future time costs no query."""
    return at <= timezone.now() and at <= settled_now()


class JumpDetector:
    """Logs clock jumps and database rewinds, which only a running process can tell from an outage."""

    def __init__(self) -> None:
        self.heartbeat_at: datetime | None = None
        self.offset: float | None = None

    def see(self, last: Uptime | None, now: datetime) -> None:
        offset = now.timestamp() - time.monotonic()
        if self.offset is not None and abs(offset - self.offset) > SHORTEST_GAP.seconds:
            change = f"{'ahead' if offset > self.offset else 'back'} by {round(abs(offset - self.offset)) * SECOND}"
            logger.warning("The clock has jumped %s, unless the machine was asleep", change)
            self.heartbeat_at = None
        elif last and self.heartbeat_at and last.at < self.heartbeat_at - SHORTEST_GAP < now:
            logger.warning("The database has gone back to %s. Play goes on from what it holds", last.at)
            self.heartbeat_at = last.at
        else:
            self.heartbeat_at = last.at if last else None
        self.offset = offset


jump_detector = JumpDetector()


def beat(clocks_run: bool) -> None:
    pace = SECOND if clocks_run else IDLE_INTERVAL
    last, now = Uptime.objects.first(), timezone.now()
    jump_detector.see(last, now)
    # Another process may have just written the heartbeat.
    if last and last.at <= now < min(last.at + pace, last.next_at) - SECOND / 2:
        return
    with transaction.atomic():
        last, now = Uptime.objects.select_for_update().first(), timezone.now()
        settled_at = last.settled_at if last else now
        if last and not last.at - SHORTEST_GAP < now < last.next_at + SHORTEST_GAP:
            outage_ended.send(Uptime, gap=now - last.at, now=now)
            now = timezone.now()  # With many tables that takes seconds, which must not look like another gap.
        elif last and last.at < now:
            settled_at += CATCH_UP_SPEED * (now - last.at)
        Uptime(id=1, at=now, next_at=now + pace, settled_at=min(now, settled_at)).save()


def postponed(field: str, gap: timedelta, latest: datetime) -> Any:
    """Returns an expression for the field plus the gap. `latest` caps times that were set during or after the gap."""
    moved: Any = F(field) + gap
    if gap < -FURTHEST_AHEAD:  # A time that was set after the clock went back is already right.
        moved = Case(When(**{f"{field}__gt": latest + FURTHEST_AHEAD}, then=moved), default=F(field))
    return Least(moved, Value(latest)) + TIME_TO_RECONNECT
