"""The HTTP server."""

from socket import socket

import uvicorn
from django.conf import settings

from cardhall.server.asgi import application


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket] | None = None) -> None:
        application.close()
        await super().shutdown(sockets)


def run_web(listening: socket) -> None:
    config = uvicorn.Config(
        application,
        ws="none",
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.TRUSTED_PROXIES),
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
    )
    Server(config).run([listening])
