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

from cardhall.live.bus import REREAD, Inbox, Message, bus
from cardhall.live.feeds import Event, Heartbeat, Stream, Wait
from cardhall.live.heartbeats import HEARTBEAT_SECONDS, Heartbeats
from cardhall.live.presence import PresenceTracker

T = TypeVar("T")

DEGRADED_POLL_SECONDS = 1.0
# A stream that is further behind than this catches up in the heavy lane, so that it delays no move.
FAR_BEHIND = 20

readers = ThreadPoolExecutor(4, thread_name_prefix="live")
# Streams that may lag share one thread, so that a crowd of them holds up no other.
lagging_reader = ThreadPoolExecutor(1, thread_name_prefix="lagging")


def with_connection(work: Callable[[], T]) -> T:
    close_old_connections()
    return work()


async def in_thread(read: Callable[[], T], threads: ThreadPoolExecutor | None = None) -> T:
    return await asyncio.get_running_loop().run_in_executor(threads or readers, with_connection, read)


heartbeats = Heartbeats(in_thread)


async def next_message(inbox: Inbox, by: float) -> Message:
    """Returns the next message, or `REREAD` at the deadline in case one was lost."""
    seconds = by - time.monotonic()
    try:
        async with asyncio.timeout(min(seconds, DEGRADED_POLL_SECONDS) if bus.degraded else seconds):
            return await inbox.get()
    except TimeoutError:
        return REREAD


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
        self.announced_seat: int | None = None
        self.alarm: asyncio.TimerHandle | None = None
        self.alarm_at: datetime | None = None
        self.alarm_rang = False

    async def run(self) -> None:
        channels = [self.feed.channel, *([self.listener.channel] if self.listener else [])]
        async with bus.subscribe(channels) as inbox:
            try:
                with heartbeats.beating(self.stream, inbox):
                    await self.follow(inbox)
            finally:
                self.set_alarm(None, inbox)
                self.announce_presence(None)
                readers.submit(with_connection, self.feed.close)

    async def follow(self, inbox: Inbox) -> None:
        feed = self.feed
        await self.handle(REREAD)
        while not feed.done:
            if feed.present_as != self.announced_seat:
                self.announce_presence(feed.present_as, asking=True)
            if feed.changes_at != self.alarm_at or self.alarm_rang:
                self.set_alarm(feed.changes_at, inbox)
            was_idle = not inbox.messages
            message = REREAD if feed.behind else await inbox.get()
            if feed.lag and was_idle and not feed.behind:
                await asyncio.sleep(random.uniform(0, feed.lag))
            await self.handle(message)

    def set_alarm(self, at: datetime | None, inbox: Inbox) -> None:
        def ring() -> None:
            self.alarm_rang = True
            inbox.post(REREAD)

        if self.alarm:
            self.alarm.cancel()
        if at:
            self.alarm = asyncio.get_running_loop().call_later((at - timezone.now()).total_seconds(), ring)
        self.alarm_at, self.alarm_rang = at, False

    async def handle(self, message: Message) -> None:
        match message:
            case Message("changed"):
                if message.data is not None and (events := self.feed.events_for(message)) is not None:
                    await self.send(events)
                elif self.feed.behind > FAR_BEHIND:
                    await self.write(await self.catch_up(partial(with_connection, self.read)))
                elif chunk := await in_thread(self.read, lagging_reader if self.feed.lag else None):
                    await self.write(chunk)
            case Message("beat"):
                await self.send([Event("heartbeat", Heartbeat(seq=self.feed.seq)), *self.presence_events()])
                self.announce_presence(self.feed.present_as)
            case Message("transient", [name, data]):
                await self.send([Event(name, data)] if self.feed.accepts_transient(name) else [])
            case Message("presence", [name, seat, asking]):
                if asking and name != self.presence.name:
                    self.announce_presence(self.feed.present_as)
                if self.presence.receive(name, seat):
                    await self.send(self.presence_events())

    def presence_events(self) -> list[Event]:
        return self.presence.changes() if self.feed.accepts_transient("presence") else []

    def read(self) -> bytes:
        if self.listener and not self.listener.valid_among([self.listener]):
            self.feed.done = True
            return b""
        return b"".join(event.encode() for event in self.feed.read())

    async def send(self, events: Sequence[Event]) -> None:
        if events:
            await self.write(b"".join(event.encode() for event in events))

    def announce_presence(self, seat: int | None, asking: bool = False) -> None:
        """The seat is None once the stream has closed. `asking` has the other streams announce theirs."""
        if seat is not None or self.announced_seat is not None:
            self.announced_seat = seat
            bus.publish_on_loop(self.feed.channel, Message("presence", [self.presence.name, seat, asking]))
