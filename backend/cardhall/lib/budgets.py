"""Threads share the GIL, so work that could delay play is limited to a share of the time."""

import time
from dataclasses import dataclass

# A process counts as serving play for this long after it last did.
PLAYING_SECONDS = 2.0


@dataclass(slots=True)
class Budget:
    """A token bucket of CPU time."""

    share: float
    burst_seconds: float = 1.0
    paid_until: float = 0.0

    def spend(self, cpu_seconds: float) -> float:
        """Returns how long to pause, in seconds."""
        now = time.monotonic()
        self.paid_until = max(self.paid_until, now - self.burst_seconds / self.share) + cpu_seconds / self.share
        return max(0, self.paid_until - now)
