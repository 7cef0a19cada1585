"""Every stream's heartbeat. Messages may be lost, so each beat first checks the database, for many streams at once."""

import asyncio
import logging
import random
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from cardhall.lib.database import outage_in
from cardhall.live.bus import LOOK_AGAIN, Inbox, Message, bus
from cardhall.live.feeds import Feed, Listener, Stream

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 10.0
TICKS = 10
BEAT = Message("beat")

Findings = tuple[dict[type[Feed], Any], set[Listener | None]]


class Pulse:
    """At each tick, a tenth of the streams beat. While the bus is deaf, all of them are checked."""

    def __init__(self, in_thread: Callable[[Callable[[], Findings]], Awaitable[Findings]]) -> None:
        self.in_thread = in_thread
        self.groups: list[dict[Inbox, Stream]] = [{} for _ in range(TICKS)]
        self.ticking: asyncio.Task[None] | None = None

    @contextmanager
    def beating(self, stream: Stream, inbox: Inbox) -> Iterator[None]:
        # A stream that may lag reads for itself at each beat, so a crowd that came together must not beat together.
        group = random.choice(self.groups) if stream.feed.lag else self.groups[-1]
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
                inbox: stream for group in (self.groups if bus.deaf else [beating]) for inbox, stream in group.items()
            }
            if checked:
                await self.check(checked)
            for inbox in checked.keys() & beating.keys():
                inbox.post(BEAT)

    async def check(self, streams: dict[Inbox, Stream]) -> None:
        try:
            found, valid = await self.in_thread(partial(survey, list(streams.values())))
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
            inbox.post(LOOK_AGAIN)


def survey(streams: list[Stream]) -> Findings:
    feeds = defaultdict(list)
    for stream in streams:
        feeds[type(stream.feed)].append(stream.feed)
    listeners = [stream.listener for stream in streams if stream.listener]
    valid = type(listeners[0]).valid_among(listeners) if listeners else []
    return {kind: kind.survey(alike) for kind, alike in feeds.items()}, {None, *valid}
