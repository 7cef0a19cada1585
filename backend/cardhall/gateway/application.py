"""The ASGI application. Django answers every request, and streams and long polls then wait here."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from django.conf import settings

from cardhall.gateway.bridge import Answer, Headers, who_is
from cardhall.gateway.lanes import CallerGone, Lane, Who, count_down
from cardhall.lib import metrics
from cardhall.lib.database import outage_in
from cardhall.lib.logs import warn_throttled
from cardhall.lib.problems import Problem, TooLarge, problem
from cardhall.live.bus import bus
from cardhall.live.feeds import HANDOVER, WAITED, Stream, Wait
from cardhall.live.loops import Streaming, in_thread, wait_until

Packet = dict[str, Any]
Receive = Callable[[], Awaitable[Packet]]
Send = Callable[[Packet], Awaitable[None]]

LONGEST_HEAD = 64 * 1024
LONGEST_CONTENT_TYPE = 1024
STREAMS_A_PLAYER = 32

# Django would have added these headers to an error response, had the request reached it.
BARE_HEADERS = [
    (b"access-control-allow-origin", b"*"),
    (b"access-control-expose-headers", b"date, retry-after"),
    (b"cache-control", b"no-store"),
    (b"x-content-type-options", b"nosniff"),
]

HeadTooLarge = problem(413, "too_large", "The request's address and headers are too large.")
TooManyStreams = problem(429, "too_many_streams", "You have too many streams and long polls open.")


class Gateway:
    def __init__(
        self,
        django: Callable[[Packet, bytes], Awaitable[Answer]],
        on_start: Callable[[], None] = lambda: None,
        catching_up: Lane | None = None,
    ) -> None:
        self.django, self.on_start, self.catching_up = django, on_start, catching_up
        self.streams_an_address = 5000
        self.open: Counter[str] = Counter()
        self.waiting: set[asyncio.Task[None]] = set()
        self.closing = False

    async def __call__(self, scope: Packet, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.lifespan(receive, send)
        try:
            await self.answer(scope, receive, send)
        except Problem as refused:
            metrics.RESPONSES.labels(refused.status).inc()
            if "retry_after" in refused.params:
                warn_throttled("Requests are being refused: %s", refused.detail)
            await reply(refusal(refused), send)
        except CallerGone:
            pass

    async def answer(self, scope: Packet, receive: Receive, send: Send) -> None:
        check_head(scope)
        body = await whole_body(scope, receive)
        answer = await self.django(scope, body)
        work: Stream | Wait | None = scope.pop(HANDOVER, None)
        if work is None:
            return await reply(answer, send)

        who = who_is(scope)
        caller = work.listener.channel if work.listener else f"visitor:{who.address}"
        too_many = self.open[caller] >= STREAMS_A_PLAYER or self.open[who.address] >= self.streams_an_address
        if too_many and settings.RATE_LIMITS:
            return await reply(refusal(TooManyStreams(retry_after=5), answer.headers), send)
        self.open.update([caller, who.address])
        try:
            if isinstance(work, Stream):
                await self.stream(work, who, answer, receive, send)
            elif await self.while_connected(wait_until(work), receive):
                await reply(await self.django({**scope, WAITED: True}, body), send)
        finally:
            count_down(self.open, caller)
            count_down(self.open, who.address)

    async def stream(self, stream: Stream, who: Who, answer: Answer, receive: Receive, send: Send) -> None:
        async def write(chunk: bytes) -> None:
            await send({"type": "http.response.body", "body": chunk, "more_body": True})

        await send(
            {"type": "http.response.start", "status": 200, "headers": without(answer.headers, b"content-length")}
        )
        answer.headers.clear()  # The headers would otherwise stay in memory while the stream is open.
        # Catching up is never refused: the number of streams is limited already, and the response has begun.
        catch_up: Any = partial(self.catching_up.submit, who, may_refuse=False) if self.catching_up else in_thread
        await self.while_connected(Streaming(stream, write, catch_up).run(), receive)
        await send({"type": "http.response.body", "body": b""})

    async def while_connected(self, work: Coroutine[Any, Any, None], receive: Receive) -> bool:
        """Runs `work` until it ends, the server closes or the database fails. Returns False on a disconnect."""
        working, leaving = asyncio.create_task(work), asyncio.ensure_future(receive())
        self.waiting.add(working)
        if self.closing:
            working.cancel()
        try:
            done, _ = await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        finally:
            self.waiting.discard(working)
            working.cancel()
            leaving.cancel()
        if working in done and not working.cancelled() and not outage_in(working.exception()):
            working.result()
        return leaving not in done

    def close(self) -> None:
        """Ends every stream and long poll, which would otherwise delay shutdown."""
        self.closing = True
        for task in self.waiting:
            task.cancel()

    async def lifespan(self, receive: Receive, send: Send) -> None:
        await receive()
        self.on_start()
        listening = asyncio.create_task(bus.listen())
        await send({"type": "lifespan.startup.complete"})
        with suppress(asyncio.CancelledError):  # A second Ctrl-C skips the orderly end.
            await receive()
        listening.cancel()
        await send({"type": "lifespan.shutdown.complete"})


def check_head(scope: Packet) -> None:
    """Python takes quadratic time over a Content-Type's semicolons and, before 3.11.10, a cookie's backslashes."""
    headers = scope["headers"]
    address = len(scope.get("raw_path", b"")) + len(scope.get("query_string", b""))
    if address + sum(len(name) + len(value) for name, value in headers) > LONGEST_HEAD:
        raise HeadTooLarge(limit=LONGEST_HEAD)
    if sum(len(value) for name, value in headers if name == b"content-type") > LONGEST_CONTENT_TYPE:
        raise TooLarge("The Content-Type header is too long.", limit=LONGEST_CONTENT_TYPE)
    # None of our cookies contains a backslash.
    scope["headers"] = [(name, value.replace(b"\\", b"") if name == b"cookie" else value) for name, value in headers]


async def whole_body(scope: Packet, receive: Receive) -> bytes:
    """Reads the body on the event loop, so that a slow sender holds no thread. Stops once it is too large."""
    limit = settings.LARGER_BODIES.get(scope["path"], settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
    if float(dict(scope["headers"]).get(b"content-length", 0)) > limit:  # `int` refuses thousands of leading zeros.
        return b""
    body, more = b"", True
    while more and len(body) <= limit:
        packet = await receive()
        if packet["type"] == "http.disconnect":
            raise CallerGone
        body, more = body + packet.get("body", b""), packet.get("more_body", False)
    scope["headers"] = [*without(scope["headers"], b"content-length"), (b"content-length", b"%d" % len(body))]
    return body


async def reply(answer: Answer, send: Send) -> None:
    await send({"type": "http.response.start", "status": answer.status, "headers": answer.headers})
    await send({"type": "http.response.body", "body": answer.body})


def refusal(problem: Problem, headers: Sequence[tuple[bytes, bytes]] = BARE_HEADERS) -> Answer:
    """Builds an error response that keeps the headers of the response that it replaces, such as CORS."""
    response = problem.response()
    response["Content-Length"] = len(response.content)
    own = [(name.lower().encode(), value.encode()) for name, value in response.items()]
    return Answer(problem.status, without(list(headers), b"content-length", b"content-type") + own, response.content)


def without(headers: Headers, *names: bytes) -> Headers:
    return [header for header in headers if header[0] not in names]
