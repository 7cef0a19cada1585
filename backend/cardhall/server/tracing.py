"""Gives each request an id, a line in the log and a place in the metrics."""

import logging
import re
import secrets
import time
from uuid import UUID

from django.http import HttpRequest, HttpResponse

from cardhall.lib import metrics
from cardhall.live.feeds import HANDOVER, Wait
from cardhall.server.headers import View
from cardhall.server.logs import request_id

logger = logging.getLogger("cardhall.requests")

PROXYS_ID = re.compile(r"[0-9a-fA-F-]{16,36}")
PROBES = {"/healthz", "/readyz"}


def trace_requests(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        offered = request.META.get("HTTP_X_REQUEST_ID", "")
        name = offered if PROXYS_ID.fullmatch(offered) else secrets.token_hex(8)
        outer, started = request_id.set(name), time.perf_counter()
        try:
            response = get_response(request)
            response["X-Request-ID"] = name
            # A long poll that must wait is logged on its second pass, which produces the response that is sent.
            if request.path not in PROBES and not isinstance(request.META.get("asgi.scope", {}).get(HANDOVER), Wait):
                report(request, response.status_code, time.perf_counter() - started)
            return response
        finally:
            request_id.reset(outer)

    return middleware


def report(request: HttpRequest, status: int, seconds: float) -> None:
    # The log has the route and not the path, which may hold an invitation or a reset key.
    found = request.resolver_match
    route = f"/{found.route}" if found else "(none)"
    metrics.RESPONSES.labels(status).inc()
    if status == 200 and found and found.view_name == "matches:moves":
        metrics.MOVE_SECONDS.observe(seconds)
    if logger.isEnabledFor(logging.INFO):
        subject = found.kwargs.get("id") if found else None
        fields = {
            "method": request.method,
            "route": route,
            "id": subject if isinstance(subject, UUID) else None,
            "status": status,
            "ms": round(seconds * 1000, 1),
        }
        logger.info("%s %s %d", request.method, route, status, extra={"fields": fields})
