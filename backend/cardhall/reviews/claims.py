"""Claims work on a seat, from the queues of pricing, reviews and ratings."""

import logging
from datetime import timedelta
from typing import Any, TypeVar

from django.db.models import QuerySet

from cardhall.lib.database import lock_rows
from cardhall.lib.queues import Backoff
from cardhall.matches import damage
from cardhall.matches.models import Match, Seat
from cardhall.players.models import Player

logger = logging.getLogger(__name__)

RowT = TypeVar("RowT", bound=Any)

BACKOFF = Backoff(timedelta(seconds=8), longest=timedelta(seconds=2048))


def due_rows(queue: type[RowT]) -> QuerySet[RowT]:
    """Skips a damaged match's rows, which stay in the queue in case it is put back."""
    rows: QuerySet[RowT] = queue.objects.all()
    return rows.filter(BACKOFF.due(), seat__match__damaged=False)


def claim_first(rows: QuerySet[RowT]) -> RowT | None:
    """Claims the first row that is free. A claim expires, so a killed worker costs only seconds."""
    # Workers poll several times a second, and this query is far quicker to build than the next.
    if not rows.model.objects.filter(due_at__isnull=False).exists():
        return None
    while row := rows.select_related("seat__match").first():
        if BACKOFF.claim(row):
            return row
    return None


def report_failure(seat: Seat, work: str) -> None:
    """Sets the match aside if it is damaged, or else logs the exception that is being handled."""
    if not damage.set_aside(seat.match_id):
        logger.exception("Match %s cannot be %s, and is postponed", seat.match_id, work)


def lock_owners(seat: Seat) -> None:
    """Locks the seat's player and match, so that a concurrent erasure or purge cannot miss what is then stored."""
    lock_rows(Player.objects.filter(id__in=[seat.player_id]))
    lock_rows(Match.objects.filter(id=seat.match_id))
