# ruff: noqa: E402
from django.core.wsgi import get_wsgi_application
from prometheus_client import Gauge

# This sets Django up, and models can be imported only after that.
django = get_wsgi_application()

from cardhall.gateway.application import Gateway
from cardhall.gateway.bridge import Bridge
from cardhall.lib.jobs import start_repeating
from cardhall.matches.outages import beat, repair_future_times
from cardhall.server.lanes import HEAVY, lane_for
from cardhall.server.shortcut import Shortcut
from cardhall.server.versions import stop_if_too_new
from cardhall.uptime.workers import monitor


def start_heartbeat() -> None:
    start_repeating("heartbeat", {beat: 1, monitor.check: 1, repair_future_times: 30, stop_if_too_new: 10})


application = Gateway(Shortcut(Bridge(django, lane_for)), on_start=start_heartbeat, catching_up=HEAVY)

OPEN_STREAMS = Gauge("cardhall_open_streams", "Event streams and long polls held open by this process.")
OPEN_STREAMS.set_function(lambda: len(application.waiting))
