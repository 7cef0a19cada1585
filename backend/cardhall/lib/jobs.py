"""Runs background jobs."""

import logging
import math
import time
from collections.abc import Callable, Mapping
from functools import wraps
from threading import Lock, Thread

from django.db import close_old_connections

from cardhall.lib.database import outage_in

logger = logging.getLogger(__name__)


def one_at_a_time(job: Callable[[], bool | None]) -> Callable[[], bool | None]:
    """Skips a call while another is running, since a worker's few threads must also play the bots.

    It suits a job that goes on until its queue is empty, so that a skipped call loses nothing.
    """
    running = Lock()

    @wraps(job)
    def run() -> bool | None:
        if not running.acquire(blocking=False):
            return None
        try:
            return job()
        finally:
            running.release()

    return run


def start_repeating(name: str, jobs: Mapping[Callable[[], object], float]) -> None:
    """Repeats each job at its interval in seconds, all on one new thread. A database outage is logged once."""

    def repeat() -> None:
        due, logged = dict.fromkeys(jobs, -math.inf), dict[object, str | None]()
        while True:
            job = min(due, key=due.__getitem__)
            time.sleep(max(0, due[job] - time.monotonic()))
            message = None
            try:
                close_old_connections()
                job()
            except Exception as error:
                if not (message := outage_in(error)):
                    logger.exception("The %s failed", name)
                elif message not in logged.values():
                    logger.warning("The %s cannot use the database: %s", name, message)
            due[job], logged[job] = time.monotonic() + jobs[job], message

    Thread(target=repeat, name=name, daemon=True).start()
