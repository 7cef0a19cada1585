"""How a worker takes a row from a queue whose rows have a `seat`, a `due_at` and `attempts`."""

from datetime import timedelta
from typing import Any, TypeVar

from django.db.models import QuerySet
from django.utils import timezone

from cardhall.matches.models import Match, Seat
from cardhall.players.models import Player
from cardhall.uptime.heartbeat import is_due

RowT = TypeVar("RowT", bound=Any)

CLAIM_SECONDS = 8
MOST_DOUBLINGS = 8
LONGEST_CLAIM = timedelta(seconds=CLAIM_SECONDS * 2**MOST_DOUBLINGS)


def due_rows(queue: type[RowT]) -> QuerySet[RowT]:
    """A damaged match's rows stay in the queue, in case it is put back."""
    rows: QuerySet[RowT] = queue.objects.all()
    return rows.filter(is_due(LONGEST_CLAIM), seat__match__damaged=False)


def claim_first(rows: QuerySet[RowT]) -> RowT | None:
    """A claim expires, so a killed worker costs only seconds. A row that keeps failing backs off."""
    # Workers poll several times a second, and this query is far quicker to build than the next.
    if not rows.model.objects.filter(due_at__isnull=False).exists():
        return None
    while row := rows.select_related("seat__match").first():
        lapses = timezone.now() + timedelta(seconds=CLAIM_SECONDS * 2**row.attempts)
        unclaimed = rows.model.objects.filter(pk=row.pk, due_at=row.due_at, attempts=row.attempts)
        if unclaimed.update(due_at=lapses, attempts=min(row.attempts + 1, MOST_DOUBLINGS)):
            return row
    return None


def lock_owners(seat: Seat) -> None:
    """Locks the seat's player and match, so that a concurrent erasure or purge cannot miss what is then stored."""
    Player.objects.select_for_update(no_key=True).filter(id__in=[seat.player_id]).values("id").first()
    Match.objects.select_for_update(no_key=True).filter(id=seat.match_id).values("id").first()
