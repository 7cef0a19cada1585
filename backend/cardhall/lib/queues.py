"""Tables that serve as work queues. Each row has a `due_at` and a count of `attempts`."""

from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import Q
from django.utils import timezone

# Counting stops here, so that a row that never succeeds overflows neither its column nor a `timedelta`.
MOST_COUNTED = 16


class Backoff(NamedTuple):
    """The pause between attempts at a row, which doubles from `first` up to `longest`."""

    first: timedelta
    longest: timedelta

    def due(self) -> Q:
        """Matches the rows that are due, including any that a wrong system clock postponed beyond `longest`."""
        now = timezone.now()
        return Q(due_at__isnull=False) & (Q(attempts=0) | Q(due_at__lte=now) | Q(due_at__gt=now + self.longest))

    def claim(self, row: Any) -> bool:
        """Claims the row by postponing it, which also schedules its retry. Returns False if another worker has it."""
        unclaimed = type(row).objects.filter(pk=row.pk, due_at=row.due_at, attempts=row.attempts)
        row.due_at = timezone.now() + min(self.first * 2 ** min(row.attempts, MOST_COUNTED), self.longest)
        row.attempts = min(row.attempts + 1, MOST_COUNTED)
        return bool(unclaimed.update(due_at=row.due_at, attempts=row.attempts))
