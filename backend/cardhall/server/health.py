"""Whether a process is alive, and whether it can do its work."""

from functools import cache

from django.conf import settings
from django.db import DatabaseError, InterfaceError, connection
from django.db.migrations.executor import MigrationExecutor
from django.http import HttpRequest, HttpResponse, JsonResponse

from cardhall.live.bus import bus
from cardhall.outages import redis_breaker
from cardhall.problems import Unavailable


def liveness(request: HttpRequest | None = None) -> HttpResponse:
    return JsonResponse({"status": "ok"})


def readiness(request: HttpRequest | None = None) -> HttpResponse:
    try:
        require_migrations()
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except (DatabaseError, InterfaceError):
        return Unavailable("The database is not answering.", retry_after=1).response()
    except Unavailable as behind:
        return behind.response()
    # Play goes on without Redis, so its absence is no reason to turn players away.
    slowed = settings.REDIS_URL and not redis_breaker.attempt(lambda: bool(bus.redis.ping()), lambda: False)
    return JsonResponse({"status": "degraded" if slowed else "ok"})


@cache
def require_migrations() -> None:
    """An exception is not cached, so this looks again until it passes."""
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        raise Unavailable("The database is behind this release. Run `cardhall migrate`.")
