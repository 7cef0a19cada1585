from contextlib import contextmanager
from datetime import datetime
from unittest.mock import patch

from django.utils import timezone


@contextmanager
def stopped_clock(at):
    """Yields the clock, whose `at` may be set. Replacing `timezone.now` would miss model defaults, which hold it."""

    class Clock(datetime):
        @classmethod
        def now(cls, tz=None):
            return cls.at

    Clock.at = at
    with patch.object(timezone, "datetime", Clock):
        yield Clock
