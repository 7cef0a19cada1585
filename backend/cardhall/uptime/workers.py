"""Processes check in through the database, so that the others know when one is missing or has lost messages."""

import logging
import time
from collections.abc import Sequence
from datetime import datetime, timedelta

from django.utils import timezone

from cardhall.live.bus import bus
from cardhall.uptime.models import CheckIn, Uptime

logger = logging.getLogger(__name__)

# What waits while no worker serves each queue.
QUEUES = {"play": "bots and clocks", "reviews": "reviews and mail"}
CHECK_IN_EVERY = timedelta(seconds=4)
MISSING_AFTER = timedelta(seconds=15)
# After an outage or a jump of the clock, a worker needs a moment to check in again.
CHECKS_TO_CONFIRM = 3
LOST_MESSAGES = "lost messages"
# Streams reread the database after lost messages. This limit stops that from overloading a busy process.
REREADS_A_SECOND = 100


def check_in(*names: str) -> None:
    rows = [CheckIn(name=name, at=timezone.now()) for name in names]
    CheckIn.objects.bulk_create(rows, update_conflicts=True, unique_fields=["name"], update_fields=["at"])


def report_lost_messages() -> None:
    """Reports through the database, since the other processes cannot tell that this one failed to publish."""
    if bus.has_dropped:
        bus.has_dropped = False
        check_in(LOST_MESSAGES)


class Worker:
    def __init__(self, queues: Sequence[str]) -> None:
        self.queues = queues
        self.checked_in_at: datetime | None = None

    def check_in_if_due(self) -> None:
        now = timezone.now()
        if not self.checked_in_at or abs(now - self.checked_in_at) >= CHECK_IN_EVERY:
            check_in(*self.queues)
            self.checked_in_at = now
        report_lost_messages()


class WorkerMonitor:
    """What a web process knows of the others. Reading it costs no query."""

    def __init__(self) -> None:
        self.absences = dict.fromkeys(QUEUES, 0)
        self.lost_at: datetime | None = None
        self.reread_after = 0.0

    def is_missing(self, queue: str) -> bool:
        return self.absences[queue] >= CHECKS_TO_CONFIRM

    def check(self) -> None:
        report_lost_messages()
        seen, now = dict(CheckIn.objects.values_list("name", "at")), timezone.now()
        for queue in QUEUES:
            if queue in seen and abs(now - seen[queue]) < MISSING_AFTER:
                self.mark(queue, 0)
            # While this process's own heartbeat cannot be stored, no worker could check in either.
            elif Uptime.objects.filter(next_at__gt=now - timedelta(seconds=2)).exists():
                self.mark(queue, self.absences[queue] + 1)
        if seen.get(LOST_MESSAGES) != self.lost_at and time.monotonic() >= self.reread_after:
            self.lost_at = seen.get(LOST_MESSAGES)
            self.reread_after = time.monotonic() + len(bus.inboxes) / REREADS_A_SECOND
            bus.wake_everyone_soon()

    def mark(self, queue: str, absences: int) -> None:
        was_missing, self.absences[queue] = self.is_missing(queue), absences
        if self.is_missing(queue) == was_missing:
            return
        if was_missing:
            logger.warning("A worker is serving the %s queue again", queue)
        else:
            logger.error("No worker is serving the %s queue, so %s wait. Run `cardhall worker`", queue, QUEUES[queue])
        if queue == "play":
            bus.wake_everyone_soon()


monitor = WorkerMonitor()
