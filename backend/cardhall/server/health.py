"""Whether a process is alive, and whether it can do its work."""

import math
import time
from functools import cache

from django.conf import settings
from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse, JsonResponse

from cardhall.lib.database import outage_in, storage_is_failing, waiting_at_most
from cardhall.lib.problems import Unavailable
from cardhall.lib.redis import redis_breaker
from cardhall.live.bus import bus
from cardhall.server import versions
from cardhall.uptime import workers
from cardhall.uptime.models import CheckIn

TIMEOUT_SECONDS = 2
# The check is public, so a successful write is not repeated within this time.
TRUSTED_SECONDS = 0.5

wrote_at = -math.inf


def liveness(request: HttpRequest | None = None) -> HttpResponse:
    return JsonResponse({"status": "ok"})


def readiness(request: HttpRequest | None = None) -> HttpResponse:
    try:
        require_migrations()
        require_writes()
    except (DatabaseError, InterfaceError) as error:
        if not outage_in(error):
            require_migrations.cache_clear()  # An older release's dump may have been restored.
        return Unavailable("The database is not answering, or is refusing writes.", retry_after=1).response()
    except Unavailable as refusal:
        return refusal.response()
    # Every web process would lack these too, so they do not make this one unready.
    lacking = [f"{queue} worker" for queue in workers.QUEUES if workers.monitor.is_missing(queue)]
    if settings.REDIS_URL and not redis_breaker.attempt(lambda: bus.redis.set("cardhall:ready", 1, ex=1), lambda: None):
        lacking.append("redis")
    return JsonResponse({"status": "degraded", "without": lacking} if lacking else {"status": "ok"})


@cache
def require_migrations() -> None:
    """`cache` does not store exceptions, so this checks again until it passes."""
    if versions.pending():
        raise Unavailable("The database is behind this release. Run `cardhall migrate`.")


def require_writes() -> None:
    global wrote_at
    if storage_is_failing():
        raise Unavailable("The database cannot store anything. Its disk may be full.", retry_after=1)
    if time.monotonic() < wrote_at + TRUSTED_SECONDS:
        CheckIn.objects.exists()
        return
    with waiting_at_most(TIMEOUT_SECONDS):
        workers.check_in("readiness")
    wrote_at = time.monotonic()
