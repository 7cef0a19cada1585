"""Gives each request an id, a line in the log and a place in the metrics."""

import logging
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import ResolverMatch

from cardhall.lib import metrics
from cardhall.live.feeds import HANDOVER, Wait
from cardhall.server.headers import View
from cardhall.server.logs import request_id

logger = logging.getLogger("cardhall.requests")

ID_FROM_PROXY = re.compile(r"[0-9a-fA-F-]{16,36}")
PROBES = {"/healthz", "/readyz"}


@contextmanager
def identified(offered: str) -> Iterator[str]:
    """Yields the request's id, which every line that is logged meanwhile includes."""
    name = offered if ID_FROM_PROXY.fullmatch(offered) else secrets.token_hex(8)
    outer = request_id.set(name)
    try:
        yield name
    finally:
        request_id.reset(outer)


def trace_requests(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        with identified(request.META.get("HTTP_X_REQUEST_ID", "")) as name:
            started, response = time.perf_counter(), get_response(request)
            response["X-Request-ID"] = name
            # A long poll that must wait is logged on its second pass, which produces the response that is sent.
            if request.path not in PROBES and not isinstance(request.META.get("asgi.scope", {}).get(HANDOVER), Wait):
                report(request.method, request.resolver_match, response.status_code, time.perf_counter() - started)
            return response

    return middleware


def report(method: str | None, found: ResolverMatch | None, status: int, seconds: float) -> None:
    # The log has the route and not the path, which may hold an invitation or a reset key.
    route = f"/{found.route}" if found else "(none)"
    metrics.RESPONSES.labels(status).inc()
    if status == 200 and found and found.view_name == "matches:moves":
        metrics.MOVE_SECONDS.observe(seconds)
    if logger.isEnabledFor(logging.INFO):
        subject = found.kwargs.get("id") if found else None
        fields = {
            "method": method,
            "route": route,
            "id": subject if isinstance(subject, UUID) else None,
            "status": status,
            "ms": round(seconds * 1000, 1),
        }
        logger.info("%s %s %d", method, route, status, extra={"fields": fields})
