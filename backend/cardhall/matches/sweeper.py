"""Finds the matches that need the server, so that a lost message or a killed worker costs only seconds.

It runs inside every worker rather than as a scheduled task, because it must work without the broker.
"""

import logging
from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from cardhall.lib.redis import queue
from cardhall.matches.models import Match
from cardhall.matches.tasks import take_turns
from cardhall.uptime.heartbeat import served_until

logger = logging.getLogger(__name__)

EVERY_SECONDS = 0.5
BATCH = 200
MOST_DOUBLINGS = 8


def sweep() -> None:
    overdue = Match.objects.filter(due_at__lte=timezone.now())
    overdue = overdue.exclude(deadline__gt=served_until(), due_at=F("deadline"))
    for match_id, sweeps in overdue.order_by("due_at").values_list("id", "sweeps")[:BATCH]:
        # Postponing claims the match from other sweepers, and gives one that keeps failing an exponential backoff.
        later = timezone.now() + timedelta(seconds=2 * 2**sweeps)
        if not overdue.filter(id=match_id).update(due_at=later, sweeps=min(sweeps + 1, MOST_DOUBLINGS)):
            continue
        if sweeps or not queue(take_turns, str(match_id)):
            try:
                take_turns(str(match_id))
            except Exception:
                logger.exception("Match %s cannot go on, and is postponed until %s", match_id, later)
