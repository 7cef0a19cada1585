"""The HTTP server."""

import json
from socket import socket

import uvicorn
from django.conf import settings
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from cardhall.problems import MEDIA_TYPE, Malformed, Problem, TooLarge
from cardhall.server.asgi import application

LONGEST_HEAD = 64 * 1024


class Protocol(HttpToolsProtocol):
    """uvicorn's own would gather headers without end, and refuses in plain text."""

    head_length: int | None = 0

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self.head_length is not None and not self.transport.is_closing():
            self.head_length += len(data)
            if self.head_length > LONGEST_HEAD:
                self.refuse(TooLarge("The request's address and headers are too large.", limit=LONGEST_HEAD))

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self.head_length = 0

    def on_headers_complete(self) -> None:
        self.head_length = None
        super().on_headers_complete()

    def send_400_response(self, msg: str) -> None:
        self.refuse(Malformed("That is not a valid HTTP request."))

    def refuse(self, problem: Problem) -> None:
        body = problem.body()
        text = json.dumps(body)
        head = f"HTTP/1.1 {problem.status} {body['title']}\r\ncontent-type: {MEDIA_TYPE}\r\nconnection: close"
        self.transport.write(f"{head}\r\ncontent-length: {len(text)}\r\n\r\n{text}".encode())
        self.transport.close()


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket] | None = None) -> None:
        application.close()
        await super().shutdown(sockets)


def run_web(listening: socket) -> None:
    config = uvicorn.Config(
        application,
        http=Protocol,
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
