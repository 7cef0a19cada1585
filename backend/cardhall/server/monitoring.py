"""A process's private port, with its metrics and health checks. Nothing on the public port leads here."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from socket import socket
from threading import Thread

from django.db import DatabaseError, InterfaceError, close_old_connections
from django.db.models import Q
from django.http import HttpResponse
from django.utils import timezone
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from cardhall.lib.problems import NotFound
from cardhall.matches.models import Match
from cardhall.server import health
from cardhall.uptime.workers import QUEUES, monitor


class DatabaseCollector(Collector):
    """A collector that reads the database, so that every process reports the same values."""

    def describe(self) -> list[GaugeMetricFamily]:
        return []

    def collect(self) -> Iterator[GaugeMetricFamily]:
        # The sweeper postpones `due_at` when it claims a match, and only progress resets `sweeps`.
        overdue = Match.objects.filter(Q(due_at__lte=timezone.now()) | Q(sweeps__gt=0), due_at__isnull=False)
        with suppress(DatabaseError, InterfaceError):
            yield GaugeMetricFamily("cardhall_overdue_matches", "Matches kept waiting by the server.", overdue.count())

        missing = GaugeMetricFamily("cardhall_worker_missing", "1 if no worker serves the queue.", labels=["queue"])
        for queue in QUEUES:
            missing.add_metric([queue], monitor.is_missing(queue))
        yield missing
        with suppress(DatabaseError, InterfaceError):
            damaged = Match.objects.filter(damaged=True).count()
            yield GaugeMetricFamily("cardhall_damaged_matches", "Matches set aside as damaged.", damaged)


def metrics() -> HttpResponse:
    return HttpResponse(generate_latest(), content_type=CONTENT_TYPE_LATEST)


PAGES: dict[str, Callable[[], HttpResponse]] = {
    "/metrics": metrics,
    "/healthz": health.liveness,
    "/readyz": health.readiness,
}


class Handler(BaseHTTPRequestHandler):
    timeout = 5

    def do_GET(self) -> None:
        close_old_connections()
        page = PAGES.get(self.path.partition("?")[0])
        response = page() if page else NotFound().response()
        with suppress(ConnectionError):
            self.send_response(response.status_code)
            self.send_header("Content-Type", response["Content-Type"])
            self.end_headers()
            self.wfile.write(response.content)

    def log_message(self, format: str, *args: object) -> None:
        pass


def start_monitoring(listening: socket) -> None:
    REGISTRY.register(DatabaseCollector())
    server = HTTPServer(listening.getsockname()[:2], Handler, bind_and_activate=False)
    server.socket.close()
    server.socket = listening
    Thread(target=server.serve_forever, name="monitoring", daemon=True).start()
