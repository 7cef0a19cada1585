"""Rate-limited logging."""

import logging
import time

logger = logging.getLogger(__name__)

warned_at: dict[tuple[object, ...], float] = {}


def warn_throttled(message: str, *details: object) -> None:
    """Logs the same warning at most once a minute, so that whoever causes it cannot flood the log."""
    now, key = time.monotonic(), (message, *details)
    if key not in warned_at or now > warned_at[key] + 60:
        warned_at[key] = now
        logger.warning(message, *details)
