"""The loops behind an open stream and a long poll."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from functools import partial
from typing import TypeVar

from django.db import close_old_connections
from django.utils import timezone

from cardhall.live.bus import LOOK_AGAIN, Inbox, Message, bus
from cardhall.live.feeds import Event, Heartbeat, Stream, Wait
from cardhall.live.presence import PresenceTracker
from cardhall.live.pulse import HEARTBEAT_SECONDS, Pulse

T = TypeVar("T")

DEAF_POLL_SECONDS = 1.0
# A stream that is further behind than this catches up among the heavy work, where no turn waits for it.
FAR_BEHIND = 20

readers = ThreadPoolExecutor(4, thread_name_prefix="live")
# Streams that may lag share one thread, so that a crowd of them holds up no other.
lagging_reader = ThreadPoolExecutor(1, thread_name_prefix="lagging")


def with_connection(work: Callable[[], T]) -> T:
    close_old_connections()
    return work()


async def in_thread(read: Callable[[], T], threads: ThreadPoolExecutor | None = None) -> T:
    return await asyncio.get_running_loop().run_in_executor(threads or readers, with_connection, read)


pulse = Pulse(in_thread)


async def next_message(inbox: Inbox, by: float) -> Message:
    """The next message or, since one may have been lost, a prompt to look again when the time comes."""
    seconds = by - time.monotonic()
    try:
        async with asyncio.timeout(min(seconds, DEAF_POLL_SECONDS) if bus.deaf else seconds):
            return await inbox.get()
    except TimeoutError:
        return LOOK_AGAIN


async def wait_until(wait: Wait) -> None:
    end = time.monotonic() + wait.seconds
    async with bus.subscribe([wait.channel]) as inbox:
        while time.monotonic() < end and not await in_thread(wait.ready):
            look_by = min(end, time.monotonic() + HEARTBEAT_SECONDS)
            while (await next_message(inbox, look_by)).topic != "changed":
                pass


class Streaming:
    def __init__(
        self,
        stream: Stream,
        write: Callable[[bytes], Awaitable[None]],
        catch_up: Callable[[Callable[[], bytes]], Awaitable[bytes]] = in_thread,
    ) -> None:
        self.feed, self.listener, self.write, self.catch_up = stream.feed, stream.listener, write, catch_up
        self.stream, self.presence = stream, PresenceTracker()
        self.greeted_as: int | None = None
        self.alarm: asyncio.TimerHandle | None = None
        self.alarm_at: datetime | None = None
        self.alarm_rang = False

    async def run(self) -> None:
        channels = [self.feed.channel, *([self.listener.channel] if self.listener else [])]
        async with bus.subscribe(channels) as inbox:
            try:
                with pulse.beating(self.stream, inbox):
                    await self.follow(inbox)
            finally:
                self.set_alarm(None, inbox)
                self.greet(None)
                readers.submit(with_connection, self.feed.close)

    async def follow(self, inbox: Inbox) -> None:
        feed = self.feed
        await self.handle(LOOK_AGAIN)
        while not feed.done:
            if feed.present_as != self.greeted_as:
                self.greet(feed.present_as, asking=True)
            if feed.changes_at != self.alarm_at or self.alarm_rang:
                self.set_alarm(feed.changes_at, inbox)
            was_idle = not inbox.messages
            message = LOOK_AGAIN if feed.behind else await inbox.get()
            if feed.lag and was_idle and not feed.behind:
                await asyncio.sleep(random.uniform(0, feed.lag))
            await self.handle(message)

    def set_alarm(self, at: datetime | None, inbox: Inbox) -> None:
        def ring() -> None:
            self.alarm_rang = True
            inbox.post(LOOK_AGAIN)

        if self.alarm:
            self.alarm.cancel()
        if at:
            self.alarm = asyncio.get_running_loop().call_later((at - timezone.now()).total_seconds(), ring)
        self.alarm_at, self.alarm_rang = at, False

    async def handle(self, message: Message) -> None:
        match message:
            case Message("changed"):
                if message.data is not None and (events := self.feed.hear(message)) is not None:
                    await self.send(events)
                elif self.feed.behind > FAR_BEHIND:
                    await self.write(await self.catch_up(partial(with_connection, self.read)))
                elif chunk := await in_thread(self.read, lagging_reader if self.feed.lag else None):
                    await self.write(chunk)
            case Message("beat"):
                await self.send([Event("heartbeat", Heartbeat(seq=self.feed.seq)), *self.presence_news()])
                self.greet(self.feed.present_as)
            case Message("passing", [name, data]):
                await self.send([Event(name, data)] if self.feed.passes_on(name) else [])
            case Message("presence", greeting):
                if self.presence.hear(*greeting):
                    self.greet(self.feed.present_as)
                await self.send(self.presence_news())

    def presence_news(self) -> list[Event]:
        return self.presence.news() if self.feed.passes_on("presence") else []

    def read(self) -> bytes:
        if self.listener and not self.listener.valid_among([self.listener]):
            self.feed.done = True
            return b""
        return b"".join(event.encode() for event in self.feed.read())

    async def send(self, events: Sequence[Event]) -> None:
        if events:
            await self.write(b"".join(event.encode() for event in events))

    def greet(self, seat: int | None, asking: bool = False) -> None:
        if seat is not None or self.greeted_as is not None:
            self.greeted_as = seat
            bus.spread(self.feed.channel, self.presence.greeting(seat, asking))
