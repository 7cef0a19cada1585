from django.core.wsgi import get_wsgi_application
from prometheus_client import Gauge

from cardhall.gateway.application import Gateway
from cardhall.gateway.bridge import Bridge
from cardhall.lib.jobs import start_repeating
from cardhall.server.lanes import HEAVY, lane_for
from cardhall.server.versions import stop_if_too_new


def start_heartbeat() -> None:
    # Models can be imported only once Django is set up.
    from cardhall.matches.outages import beat, repair_future_times
    from cardhall.uptime.workers import monitor

    start_repeating("heartbeat", {beat: 1, monitor.check: 1, repair_future_times: 30, stop_if_too_new: 10})


application = Gateway(Bridge(get_wsgi_application(), lane_for), on_start=start_heartbeat, catching_up=HEAVY)

OPEN_STREAMS = Gauge("cardhall_open_streams", "Event streams and long polls held open by this process.")
OPEN_STREAMS.set_function(lambda: len(application.waiting))
