"""The HTTP server. Plain uvicorn has no header timeout, and at its limit it refuses new clients but keeps idle ones."""

import gc
import resource
import socket
import sys
from contextlib import suppress
from typing import Any, ClassVar, Literal

import uvicorn
from django.conf import settings
from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from cardhall.gateway.application import LONGEST_HEAD, Gateway, HeadTooLarge, refusal, without
from cardhall.gateway.bridge import HAS_GONE
from cardhall.lib.logs import warn_throttled
from cardhall.lib.problems import Malformed, Problem, TooLarge, Unavailable, problem
from cardhall.server.asgi import application

MOST_CONNECTIONS = 10_000
# These file descriptors are reserved for the database, Redis, and connections that are not yet counted.
OTHER_FILES = 128
HEAD_SECONDS, BODY_SECONDS = 15, 30
# Each header and each chunk is parsed on the event loop, however small it is.
MOST_LINES = 4096
# Closing on unread input would reset the connection, and the client might never see why.
LINGER_SECONDS = 2
# A stream's heartbeat is at most ten seconds off, so a peer that has vanished is noticed within thirty.
UNACKNOWLEDGED_SECONDS = 20
# Without this limit, the kernel would buffer megabytes of frames for a stream that nobody reads.
MOST_UNSENT = 64 * 1024

HeadTooSlow = problem(408, "too_slow", "The request's headers did not arrive in time.")


class Protocol(HttpToolsProtocol):
    cap: ClassVar[int] = MOST_CONNECTIONS
    idle: ClassVar[dict["Protocol", None]] = {}
    """The connections with no complete request to answer, longest idle first."""

    lines = bytes_outside_body = 0
    has_begun = ignores_input = False

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self.app_state = {**self.app_state, HAS_GONE: transport.is_closing}
        self.idle[self] = None
        self.set_deadline(HEAD_SECONDS, transport.close)
        if len(self.connections) > self.cap:
            warn_throttled("All %d connections are in use, so idle ones are being closed", self.cap)
            if (idlest := next(iter(self.idle))) is self:
                self.refuse(Unavailable("The server has too many connections.", retry_after=5))
            else:
                del self.idle[idlest]
                idlest.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self.idle.pop(self, None)
        self._unset_keepalive_if_required()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self.ignores_input:
            return
        is_first, self.has_begun, earlier = not self.has_begun, True, self.cycle
        self.lines += data.count(b"\n")
        self.bytes_outside_body += len(data)
        if self.lines > MOST_LINES:
            self.refuse(TooLarge("The request has too many lines or chunks.", limit=MOST_LINES))
            return
        is_valid = self.parse(data)
        # Once the head is complete, the chunks' sizes and the trailers have as much room again.
        if self.bytes_outside_body > (2 if self.is_answering else 1) * LONGEST_HEAD:
            self.refuse(HeadTooLarge(limit=LONGEST_HEAD))
        elif not is_valid:
            self.refuse(Malformed("That is not a valid HTTP request."))
        elif self.is_answering and not self.cycle.more_body:
            self._unset_keepalive_if_required()
            self.idle.pop(self, None)
        elif self.cycle is not earlier:
            self.set_deadline(BODY_SECONDS, self.refuse, Malformed("The request's body did not arrive in time."))
        elif is_first:
            self.set_deadline(HEAD_SECONDS, self.refuse, HeadTooSlow())

    def parse(self, data: bytes) -> bool:
        with suppress(HttpParserError, HttpParserUpgrade):
            try:
                self.parser.feed_data(data)
            except HttpParserUpgrade as offer:
                # The parser stops at an offer of another protocol, so a new one is given the request without it.
                head = [b"%s %s HTTP/1.1" % (self.parser.get_method(), self.url)]
                head += [b"%s: %s" % header for header in without(self.headers, b"upgrade")]
                self.parser = HttpRequestParser(self)
                self.parser.feed_data(b"\r\n".join([*head, b"", data[offer.args[0] :]]))
            return True
        return self.ignores_input

    def _should_upgrade(self) -> bool:
        return True  # uvicorn would otherwise answer the request that `parse` is about to repeat.

    def on_message_begin(self) -> None:
        if self.is_answering:
            # uvicorn would no longer tell the first request of a disconnect. HTTP has the client send this one again.
            self.cycle.keep_alive, self.ignores_input = False, True
            raise HttpParserError("Requests may not be pipelined.")
        super().on_message_begin()

    def on_body(self, body: bytes) -> None:
        self.bytes_outside_body -= len(body)
        super().on_body(body)

    def on_chunk_header(self) -> None:
        self.headers = []  # Trailers would otherwise join the headers, where a proxy has not checked them.

    @property
    def is_answering(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    def on_response_complete(self) -> None:
        self.lines, self.bytes_outside_body, self.has_begun = 0, 0, False
        if not self.transport.is_closing():
            self.idle[self] = None
        super().on_response_complete()

    def set_deadline(self, seconds: float, then: Any, *arguments: Any) -> None:
        """A connection has one timer, which uvicorn sets only between requests."""
        self._unset_keepalive_if_required()
        self.timeout_keep_alive_task = self.loop.call_later(seconds, then, *arguments)

    def refuse(self, problem: Problem) -> None:
        """Sends a problem response and closes the connection. uvicorn's own errors are plain text."""
        self.ignores_input = True
        if self.transport.is_closing() or (self.is_answering and self.cycle.response_started):
            self.transport.abort()
            return
        if self.is_answering:
            self.cycle.disconnected, self.cycle.waiting_for_100_continue = True, False
            self.cycle.message_event.set()
        status, headers, body = refusal(problem)
        head = b"".join(b"%s: %s\r\n" % header for header in [*headers, (b"connection", b"close")])
        self.transport.write(b"%s%s\r\n%s" % (STATUS_LINE[status], head, body))
        self.transport.write_eof()
        self.idle[self] = None
        self.set_deadline(LINGER_SECONDS, self.transport.abort)


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        application.close()
        await super().shutdown(sockets)


def room_for_connections() -> int:
    """Raises the soft limit on open files, which is 256 on macOS and 1,024 on most of Linux."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_CONNECTIONS + OTHER_FILES
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, hard) if hard >= 0 else wanted, hard))
    files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return max(files // 2, files - OTHER_FILES) if 0 <= files < wanted else MOST_CONNECTIONS


def configure(gateway: Gateway, listening: socket.socket, lifespan: Literal["on", "off"] = "on") -> uvicorn.Config:
    # Connections inherit these.
    for name, value in [("TCP_USER_TIMEOUT", UNACKNOWLEDGED_SECONDS * 1000), ("TCP_NOTSENT_LOWAT", MOST_UNSENT)]:
        if hasattr(socket, name):
            with suppress(OSError):  # Some sandboxes know the name and refuse the option.
                listening.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
    return uvicorn.Config(
        gateway,
        http=Protocol,
        ws="none",
        lifespan=lifespan,
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.TRUSTED_PROXIES),
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
    )


def run_web(listening: socket.socket) -> None:
    # A busy thread would otherwise hold the GIL for 5 ms each time that a move's thread needs it.
    sys.setswitchinterval(min(sys.getswitchinterval(), 0.001))
    # Objects created at start-up are never freed, so the garbage collector need not scan them again.
    gc.collect()
    gc.freeze()
    Protocol.cap = room_for_connections()
    application.streams_an_address = Protocol.cap // 2
    Server(configure(application, listening)).run([listening])
