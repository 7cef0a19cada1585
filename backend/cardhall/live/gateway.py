"""The ASGI application: Django answers every request, and whatever has to wait does so here."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.db import InterfaceError, OperationalError

from cardhall.live.bridge import Answer, Headers
from cardhall.live.bus import bus
from cardhall.live.feeds import HANDOVER, WAITED, Stream, Wait
from cardhall.live.waiting import Streaming, wait_until
from cardhall.problems import Malformed, Problem, problem

Packet = dict[str, Any]
Receive = Callable[[], Awaitable[Packet]]
Send = Callable[[Packet], Awaitable[None]]

BODY_SECONDS = 30
STREAMS_A_PLAYER = 32

TooManyStreams = problem(429, "too_many_streams", "You have too many streams and long polls open.")


class Gateway:
    def __init__(
        self, django: Callable[[Packet, bytes], Awaitable[Answer]], on_start: Callable[[], None] = lambda: None
    ) -> None:
        self.django, self.on_start = django, on_start
        self.open: Counter[str] = Counter()
        self.waiting: set[asyncio.Task[None]] = set()
        self.closing = False

    async def __call__(self, scope: Packet, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.lifespan(receive, send)
        if (body := await whole_body(scope, receive)) is None:
            return await reply(refusal(Malformed("The request's body did not arrive in time.")), send)
        answer = await self.django(scope, body)
        work: Stream | Wait | None = scope.pop(HANDOVER, None)
        if work is None:
            return await reply(answer, send)

        who = work.listener.channel if work.listener else str((scope.get("client") or [""])[0])
        if settings.RATE_LIMITS and self.open[who] >= STREAMS_A_PLAYER:
            return await reply(refusal(TooManyStreams(retry_after=5), answer.headers), send)
        self.open[who] += 1
        try:
            if isinstance(work, Stream):
                await self.stream(work, answer, receive, send)
            elif await self.while_connected(wait_until(work), receive):
                await reply(await self.django({**scope, WAITED: True}, body), send)
        finally:
            self.open[who] -= 1
            if not self.open[who]:
                del self.open[who]

    async def stream(self, stream: Stream, answer: Answer, receive: Receive, send: Send) -> None:
        async def write(chunk: bytes) -> None:
            await send({"type": "http.response.body", "body": chunk, "more_body": True})

        await send(
            {"type": "http.response.start", "status": 200, "headers": without(answer.headers, b"content-length")}
        )
        await self.while_connected(Streaming(stream, write).run(), receive)
        await send({"type": "http.response.body", "body": b""})

    async def while_connected(self, work: Coroutine[Any, Any, None], receive: Receive) -> bool:
        """Run until done, the server closes or the database fails. False if the client went away first."""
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
        if working in done:
            with suppress(asyncio.CancelledError, OperationalError, InterfaceError):
                working.result()
        return leaving not in done

    def close(self) -> None:
        """End every stream and long poll, for which the server would otherwise wait."""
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


async def whole_body(scope: Packet, receive: Receive) -> bytes | None:
    """Read here, so that a slow sender holds no thread, and no further than Django needs to refuse it as too large."""
    if int(dict(scope["headers"]).get(b"content-length", 0)) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        return b""
    body, more = b"", True
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while more and len(body) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
                packet = await receive()
                if packet["type"] == "http.disconnect":
                    return None
                body, more = body + packet.get("body", b""), packet.get("more_body", False)
    except TimeoutError:
        return None
    scope["headers"] = [*without(scope["headers"], b"content-length"), (b"content-length", b"%d" % len(body))]
    return body


async def reply(answer: Answer, send: Send) -> None:
    await send({"type": "http.response.start", "status": answer.status, "headers": answer.headers})
    await send({"type": "http.response.body", "body": answer.body})


def refusal(problem: Problem, headers: Sequence[tuple[bytes, bytes]] = ()) -> Answer:
    """Under any headers that Django gave the answer that this replaces, so that CORS and the rest still hold."""
    response = problem.response()
    own = [(name.lower().encode(), value.encode()) for name, value in response.items()]
    return Answer(problem.status, without(list(headers), b"content-length", b"content-type") + own, response.content)


def without(headers: Headers, *names: bytes) -> Headers:
    return [header for header in headers if header[0] not in names]
