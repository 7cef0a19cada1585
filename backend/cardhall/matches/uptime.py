"""Time for which players could not reach the server is charged to nobody.

Web processes keep a heartbeat in the database. No wait runs out past the last one, and the first one after
a gap moves every table's waits on by that gap. A jump of the machine's clock, either way, is such a gap too.

What cannot be undone, such as a purge, goes by the settled time, which does not leap over a gap but catches up.
"""

import logging
import time
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Case, F, Q, Value, When
from django.db.models.functions import Least
from django.dispatch import Signal
from django.utils import timezone

from cardhall.live.bus import bus
from cardhall.matches.clock import LONGEST_TURN
from cardhall.matches.models import Heartbeat, Match

logger = logging.getLogger(__name__)

SECOND = timedelta(seconds=1)
# With no turn clock running, a few seconds matter to nobody, and the disk can rest.
AT_REST = 10 * SECOND
SHORTEST_GAP = 3 * SECOND
# Longer than the web client's pause between attempts to connect.
TIME_TO_RECONNECT = 7 * SECOND
# A server that is on for two hours a week keeps up, and a clock that is a year out is believed after 88 hours.
CATCH_UP_SPEED = 100
# Further than any allowance for watching play, or any pause of the sweeper's.
FURTHEST_AHEAD = timedelta(minutes=10)

outage_ended = Signal()
"""Sent with `gap` and `now`, inside the transaction that moves the matches' waits on."""


def served_until() -> datetime:
    """Now or, while no web process answers, the time at which the last one stopped."""
    promised = Heartbeat.objects.values_list("next_at", flat=True).first()
    return min(timezone.now(), promised) if promised else timezone.now()


def settled_now() -> datetime:
    """Now or, for a while after the clock has leapt ahead or the server has been off, an earlier time."""
    last, now = Heartbeat.objects.first(), timezone.now()
    return min(now, last.settled_at + (last.next_at - last.at) + SHORTEST_GAP) if last else now


def has_passed(at: datetime) -> bool:
    """Beyond doubt. It costs no query while the clock says that it has not."""
    return at <= timezone.now() and at <= settled_now()


def is_due(longest_pause: timedelta) -> Q:
    """For a queue's rows with `due_at` and `attempts`. None waits for a time that a wild clock gave it."""
    now = timezone.now()
    return Q(due_at__isnull=False) & (Q(attempts=0) | Q(due_at__lte=now) | Q(due_at__gt=now + longest_pause))


class JumpDetector:
    """Tells the operator what only a running process can know: that a gap was no outage."""

    def __init__(self) -> None:
        self.heartbeat_at: datetime | None = None
        self.offset: float | None = None

    def see(self, last: Heartbeat | None, now: datetime) -> None:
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


def beat() -> None:
    clocks_run = Match.objects.filter(deadline__isnull=False).exists()
    pace = SECOND if clocks_run else AT_REST
    last, now = Heartbeat.objects.first(), timezone.now()
    jump_detector.see(last, now)
    # Another process may have just done it.
    if last and last.at <= now < min(last.at + pace, last.next_at) - SECOND / 2:
        return
    with transaction.atomic():
        last, now = Heartbeat.objects.select_for_update().first(), timezone.now()
        settled_at = last.settled_at if last else now
        if last and not last.at - SHORTEST_GAP < now < last.next_at + SHORTEST_GAP:
            give_back(now - last.at, now)
        elif last and last.at < now:
            settled_at += CATCH_UP_SPEED * (now - last.at)
        Heartbeat(id=1, at=now, next_at=now + pace, settled_at=min(now, settled_at)).save()


def give_back(gap: timedelta, now: datetime) -> None:
    if gap < timedelta():
        # What this makes due too soon, the sweeper will put off again.
        Match.objects.filter(due_at__gt=now).update(due_at=F("due_at") + gap)
    tables = Match.objects.filter(due_at__isnull=False, kind="table")
    tables.update(waiting_since=moved_on("waiting_since", gap, now), host_seen_at=moved_on("host_seen_at", gap, now))
    timed = tables.filter(deadline__isnull=False)
    for seconds in set(timed.values_list("turn_seconds", flat=True)):
        deadline = moved_on("deadline", gap, latest=now + (seconds or 0) * SECOND)
        # The sweeper then looks at each, which sets when it is next due.
        timed.filter(turn_seconds=seconds).update(deadline=deadline, due_at=now)
    outage_ended.send(Heartbeat, gap=gap, now=now)
    for match in timed.only("id"):
        bus.publish_on_commit(match.channel)


def moved_on(field: str, gap: timedelta, latest: datetime) -> Any:
    """A time put off by the gap. One that was set during or after the gap would go too far, but for `latest`."""
    moved: Any = F(field) + gap
    if gap < -FURTHEST_AHEAD:  # One that was set since the clock went back is right as it is.
        moved = Case(When(**{f"{field}__gt": latest + FURTHEST_AHEAD}, then=moved), default=F(field))
    return Least(moved, Value(latest)) + TIME_TO_RECONNECT


def pull_back() -> None:
    """Mend what was written on a wild reading of the clock, which may have passed between two heartbeats."""
    now = timezone.now()
    soon = now + FURTHEST_AHEAD
    wild = Match.objects.filter(
        Q(waiting_since__gt=soon)
        | Q(deadline__gt=soon + LONGEST_TURN * SECOND)
        | Q(due_at__gt=soon) & (Q(sweeps__gt=0) | Q(idle_days=None, deadline=None)),
        due_at__isnull=False,
    )
    for match in wild.only("id"):
        # The sweeper then looks at it, which starts any clock afresh.
        wild.filter(id=match.id).update(waiting_since=now, host_seen_at=now, deadline=None, due_at=now, sweeps=0)
