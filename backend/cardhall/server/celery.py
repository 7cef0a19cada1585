import os
import time
from datetime import UTC, datetime
from typing import Any

from celery import Celery, signals
from celery.schedules import schedule
from django.db import close_old_connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardhall.server.settings")
# `cardhall migrate` runs Django's checks. A worker would run them again each time it starts.
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

app = Celery("cardhall")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()

STARTED_AT = time.time() - time.monotonic()


def every(seconds: int) -> schedule:
    """Returns a schedule on the monotonic clock. If the system clock jumped ahead and back, Celery would stall."""
    return schedule(seconds, nowfun=lambda: datetime.fromtimestamp(STARTED_AT + time.monotonic(), UTC))


@signals.setup_logging.connect
def keep_our_logging(**_: Any) -> None:
    """With a receiver here, Celery leaves the handlers and levels of the settings alone."""


@signals.task_prerun.connect
def drop_broken_connections(**_: Any) -> None:
    close_old_connections()
