from typing import Any

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application
from prometheus_client import Gauge

from cardhall.live.gateway import Gateway

# Django's own ASGI handler costs a third more CPU a move, and starts a thread for each request.
THREADS = 6

wsgi: Any = get_wsgi_application()
django: Any = WSGIMiddleware(wsgi, workers=THREADS)
application = Gateway(django)

OPEN_STREAMS = Gauge("cardhall_open_streams", "Event streams and long polls held open by this process.")
OPEN_STREAMS.set_function(lambda: len(application.waiting))
