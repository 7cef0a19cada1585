"""The worker and the scheduler, as processes of their own or as threads of a self-contained server."""

import logging
import sys
from collections.abc import Sequence
from threading import Thread
from typing import Any

from celery.beat import Scheduler, Service
from celery.worker.consumer import Consumer
from celery.worker.state import maybe_shutdown
from kombu import Connection

from cardhall.accounts import mail
from cardhall.lib.jobs import start_repeating
from cardhall.matches import sweeper
from cardhall.push import notifying
from cardhall.ratings import results, seeking
from cardhall.reviews import pricing
from cardhall.reviews.tasks import work_on_reviews
from cardhall.server.celery import app
from cardhall.server.versions import stop_if_too_new
from cardhall.uptime import workers

logger = logging.getLogger(__name__)

QUEUES = tuple(workers.QUEUES)
THREADS = 3


class ReconnectingConsumer(Consumer):
    """Retries a lost broker every second. Celery's own backoff grows to 30 seconds, during which bots are slow."""

    def ensure_connected(self, conn: Connection) -> Connection:
        def complain(error: Exception, interval: float) -> None:
            logger.warning("Redis is not answering: %s", type(error).__name__)

        return conn.ensure_connection(complain, interval_start=1, interval_max=1, callback=maybe_shutdown)


def worker_options(queues: Sequence[str]) -> dict[str, Any]:
    # A bot's thread should release the GIL quickly to a thread that serves a move.
    sys.setswitchinterval(0.0005)
    quiet = dict.fromkeys(["without_gossip", "without_mingle", "without_heartbeat"], True)
    return {
        "pool": "threads",
        "concurrency": THREADS,
        "queues": list(queues),
        "consumer_cls": ReconnectingConsumer,
        **quiet,
    }


def start_sweepers(queues: Sequence[str]) -> None:
    """All pending work is recorded in the database, where these threads find it if its task is lost."""
    start_repeating("check-in", {workers.Worker(queues).check_in_if_due: 1, stop_if_too_new: 10})
    if "play" in queues:
        start_repeating("sweeper", {sweeper.sweep: sweeper.EVERY_SECONDS, seeking.pair_due: seeking.EVERY_SECONDS})
    if "reviews" in queues:
        start_repeating("sweeper of reviews", {work_on_reviews.run: 2})
        start_repeating("pricer", {pricing.price_due: pricing.EVERY_SECONDS})
        start_repeating("rater", {results.count_due: results.EVERY_SECONDS})
        start_repeating("mailer", {mail.send_due: 2})
        start_repeating("notifier", {notifying.sweep: notifying.EVERY_SECONDS})


def run_worker(queues: Sequence[str]) -> None:
    start_sweepers(queues)
    app.Worker(quiet=True, redirect_stdouts=False, **worker_options(queues)).start()


def run_beat() -> None:
    # Every scheduled task is safe to repeat or to miss, so the schedule needs no file.
    Service(app, scheduler_cls=Scheduler).start()


def start_embedded() -> None:
    """These threads need no graceful shutdown, since the sweepers find any unfinished work in the database."""
    worker = app.WorkController(**worker_options(QUEUES))
    Thread(target=worker.start, name="worker", daemon=True).start()
    Thread(target=run_beat, name="beat", daemon=True).start()
    start_sweepers(QUEUES)
