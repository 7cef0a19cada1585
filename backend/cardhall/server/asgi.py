from django.core.wsgi import get_wsgi_application
from prometheus_client import Gauge

from cardhall.database import start_repeating
from cardhall.live.bridge import Bridge
from cardhall.live.gateway import Gateway
from cardhall.server.lanes import HEAVY, lane_for
from cardhall.server.versions import stop_if_too_new


def start_heartbeat() -> None:
    from cardhall.matches import uptime, workers  # Models can be imported only once Django is set up.

    start_repeating("heartbeat", {uptime.beat: 1, workers.monitor.check: 1, uptime.pull_back: 30, stop_if_too_new: 10})


application = Gateway(Bridge(get_wsgi_application(), lane_for), on_start=start_heartbeat, catching_up=HEAVY)

OPEN_STREAMS = Gauge("cardhall_open_streams", "Event streams and long polls held open by this process.")
OPEN_STREAMS.set_function(lambda: len(application.waiting))
