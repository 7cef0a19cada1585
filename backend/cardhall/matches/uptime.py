"""Time for which players could not reach the server is charged to nobody.

Web processes keep a heartbeat in the database. No wait runs out past the last one, and the first one after
a gap moves every table's waits on by that gap. A jump of the machine's clock, either way, is such a gap too.
"""

import logging
import time
from datetime import datetime, timedelta
from typing import Any

from django.db import DatabaseError, InterfaceError, close_old_connections, transaction
from django.db.models import F, Value
from django.db.models.functions import Least
from django.dispatch import Signal
from django.utils import timezone

from cardhall.live.bus import bus
from cardhall.matches.models import Heartbeat, Match

logger = logging.getLogger(__name__)

SECOND = timedelta(seconds=1)
# With no turn clock running, a few seconds matter to nobody, and the disk can rest.
AT_REST = 10 * SECOND
SHORTEST_GAP = 3 * SECOND
# Longer than the web client's pause between attempts to connect.
TIME_TO_RECONNECT = 7 * SECOND

outage_ended = Signal()
"""Sent with `gap` and `now`, inside the transaction that moves the matches' waits on."""


def served_until() -> datetime:
    """Now or, while no web process answers, the time at which the last one stopped."""
    promised = Heartbeat.objects.values_list("next_at", flat=True).first()
    return min(timezone.now(), promised) if promised else timezone.now()


def beat() -> None:
    clocks_run = Match.objects.filter(deadline__isnull=False).exists()
    pace = SECOND if clocks_run else AT_REST
    last = Heartbeat.objects.first()
    # Another process may have just done it.
    if last and last.at <= (now := timezone.now()) < min(last.at + pace, last.next_at) - SECOND / 2:
        return
    with transaction.atomic():
        last, now = Heartbeat.objects.select_for_update().first(), timezone.now()
        if last and not last.at - SHORTEST_GAP < now < last.next_at + SHORTEST_GAP:
            give_back(now - last.at, now)
        Heartbeat(id=1, at=now, next_at=now + pace).save()


def give_back(gap: timedelta, now: datetime) -> None:
    tables = Match.objects.filter(due_at__isnull=False, host__isnull=False)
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
    return Least(F(field) + gap, Value(latest)) + TIME_TO_RECONNECT


def keep_beating() -> None:
    while True:
        try:
            close_old_connections()
            beat()
        except (DatabaseError, InterfaceError) as error:
            logger.info("The heartbeat cannot reach the database: %s", type(error).__name__)
        time.sleep(SECOND.total_seconds())
