"""Every stream's heartbeat. Messages may be lost, so each beat first checks the database, for many streams at once."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from cardhall.lib.database import outage_in
from cardhall.live.bus import REREAD, Inbox, Message, bus
from cardhall.live.feeds import Feed, Listener, Stream

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 10.0
TICKS = 10
BEAT = Message("beat")

PollResult = tuple[dict[type[Feed], Any], set[Listener | None]]


class Heartbeats:
    """At each tick, a tenth of the streams get a heartbeat. While Redis is unreachable, all of them are checked."""

    def __init__(self, in_thread: Callable[[Callable[[], PollResult]], Awaitable[PollResult]]) -> None:
        self.in_thread = in_thread
        self.groups: list[dict[Inbox, Stream]] = [{} for _ in range(TICKS)]
        self.ticking: asyncio.Task[None] | None = None

    @contextmanager
    def beating(self, stream: Stream, inbox: Inbox) -> Iterator[None]:
        group = self.groups[-1]
        group[inbox] = stream
        if not self.ticking or self.ticking.done():
            self.ticking = asyncio.create_task(self.tick())
        try:
            yield
        finally:
            del group[inbox]

    async def tick(self) -> None:
        loop = asyncio.get_running_loop()
        due = loop.time()
        while any(self.groups):
            due = max(due + HEARTBEAT_SECONDS / TICKS, loop.time())
            await asyncio.sleep(due - loop.time())
            self.groups.append(beating := self.groups.pop(0))
            checked = {
                inbox: stream
                for group in (self.groups if bus.degraded else [beating])
                for inbox, stream in group.items()
            }
            if checked:
                await self.check(checked)
            for inbox in checked.keys() & beating.keys():
                inbox.post(BEAT)

    async def check(self, streams: dict[Inbox, Stream]) -> None:
        try:
            found, valid = await self.in_thread(partial(poll_streams, list(streams.values())))
            stale = [
                inbox
                for inbox, stream in streams.items()
                if not (stream.listener in valid and stream.feed.is_current(found[type(stream.feed)]))
            ]
        except Exception as error:
            if not outage_in(error):
                logger.exception("The streams could not be checked together")
            stale = list(streams)
        for inbox in stale:
            inbox.post(REREAD)


def poll_streams(streams: list[Stream]) -> PollResult:
    feeds = defaultdict(list)
    for stream in streams:
        feeds[type(stream.feed)].append(stream.feed)
    listeners = [stream.listener for stream in streams if stream.listener]
    valid = type(listeners[0]).valid_among(listeners) if listeners else []
    return {kind: kind.poll(alike) for kind, alike in feeds.items()}, {None, *valid}
