"""`python -m tests.stored.clock TIME COMMAND…` is `cardhall COMMAND…` with Django's clock set to that time.

Stored matches would otherwise be abandoned, and stored sessions expire, as the real date moves on.
"""

import sys
from datetime import UTC, datetime

from django.utils import timezone

from cardhall.cli import main


def set_clock(to):
    """Call before Django is set up, since models keep the function that they find."""
    offset = to - datetime.now(UTC)
    timezone.now = lambda: datetime.now(UTC) + offset


if __name__ == "__main__":
    set_clock(datetime.fromisoformat(sys.argv[1]))
    sys.exit(main(sys.argv[2:]))
