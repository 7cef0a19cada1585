"""Both are safe to repeat and to miss."""

import logging
from threading import Lock

from celery import shared_task

from cardhall.daily import days, yardsticks
from cardhall.games.registry import games

logger = logging.getLogger(__name__)

# A worker's few threads also play the bots, so this gets only one of them.
measuring = Lock()


@shared_task
def make_dailies() -> None:
    for game in games().values():
        for day in (days.today(), days.today() + days.DAY):
            days.make(game, day)


@shared_task(name=days.SET_YARDSTICKS)
def set_yardsticks() -> None:
    """A task that finds another at work can leave, since that one goes on until none is left."""
    if not measuring.acquire(blocking=False):
        return
    try:
        tried: list[int] = []
        while daily := yardsticks.next_due(tried):
            tried.append(daily.id)
            try:
                yardsticks.work_out(daily)
            except Exception:
                logger.exception("Par for %s cannot be worked out, and is postponed", daily)
    finally:
        measuring.release()
