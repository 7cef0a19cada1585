"""Carries word of changes to the streams of every web process. A message is a hint, and may be lost."""

import asyncio
import json
import time
import uuid
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any, Literal, NamedTuple
from urllib.parse import urlsplit

import redis
import redis.asyncio
from django.conf import settings
from django.db import transaction
from pydantic_core import to_json

from cardhall.outages import IMPATIENT, REST_SECONDS, Breaker

INBOX_SIZE = 64
PING_SECONDS = 1.0


class Message(NamedTuple):
    topic: Literal["changed", "passing", "presence"]
    data: Any = None


LOOK_AGAIN = Message("changed")
Inbox = asyncio.Queue[Message]


class Bus:
    def __init__(self) -> None:
        self.name = uuid.uuid4().hex
        self.loop: asyncio.AbstractEventLoop | None = None
        self.inboxes: defaultdict[str, set[Inbox]] = defaultdict(set)
        self.deaf_until = 0.0
        # Its own, since a full Redis refuses tasks and counts, but still passes messages on.
        self.breaker = Breaker()
        self.has_dropped = False

    @property
    def deaf(self) -> bool:
        """Whether other processes' messages may be going astray, so that streams had better poll."""
        return time.monotonic() < self.deaf_until

    @cached_property
    def redis(self) -> redis.Redis:
        return redis.Redis.from_url(settings.REDIS_URL, **IMPATIENT)

    @cached_property
    def redis_channel(self) -> str:
        # Redis's channels are shared by all of its numbered databases, and so by every install on it.
        return f"cardhall:live:{urlsplit(settings.REDIS_URL).path}"

    def publish(self, channel: str, message: Message = LOOK_AGAIN) -> None:
        """From any thread but the event loop's, once the change is committed."""
        wire = to_json([self.name, channel, *message])
        if self.loop and channel in self.inboxes:
            self.loop.call_soon_threadsafe(self.deliver, channel, Message(*json.loads(wire)[2:]))
        if settings.REDIS_URL:
            self.breaker.attempt(lambda: self.redis.publish(self.redis_channel, wire), self.note_drop)

    def note_drop(self) -> None:
        self.has_dropped = True

    def publish_on_commit(self, channel: str, message: Message = LOOK_AGAIN) -> None:
        transaction.on_commit(lambda: self.publish(channel, message), robust=True)

    @contextmanager
    def subscribe(self, channels: Iterable[str]) -> Iterator[Inbox]:
        self.loop = asyncio.get_running_loop()
        inbox, channels = Inbox(INBOX_SIZE), set(channels)
        for channel in channels:
            self.inboxes[channel].add(inbox)
        try:
            yield inbox
        finally:
            for channel in channels:
                self.inboxes[channel].discard(inbox)
                if not self.inboxes[channel]:
                    del self.inboxes[channel]

    def deliver(self, channel: str, message: Message) -> None:
        for inbox in self.inboxes.get(channel, ()):
            if inbox.full():
                # A reader this far behind starts again from the database.
                while not inbox.empty():
                    inbox.get_nowait()
                inbox.put_nowait(LOOK_AGAIN)
            inbox.put_nowait(message)

    def wake_everyone(self) -> None:
        for channel in list(self.inboxes):
            self.deliver(channel, LOOK_AGAIN)

    def wake_everyone_soon(self) -> None:
        """From any thread."""
        if self.loop and self.inboxes:
            self.loop.call_soon_threadsafe(self.wake_everyone)

    async def listen(self) -> None:
        """Hold this process's one subscription, for as long as it runs."""
        while settings.REDIS_URL:
            with suppress(redis.RedisError, OSError):
                await self.relay()
            was_deaf = self.deaf
            # Publishers go on resting for a moment after Redis is back.
            self.deaf_until = time.monotonic() + 3 * PING_SECONDS + 2 * REST_SECONDS
            if not was_deaf:
                self.wake_everyone()
            await asyncio.sleep(PING_SECONDS / 2)

    async def relay(self) -> None:
        """Deliver other processes' messages until Redis fails, or freezes and lets a ping go unanswered."""
        client = redis.asyncio.Redis.from_url(settings.REDIS_URL)
        async with client, client.pubsub() as subscription:
            async with asyncio.timeout(PING_SECONDS):
                await subscription.subscribe(self.redis_channel)
            while True:
                async with asyncio.timeout(3 * PING_SECONDS):
                    while not (heard := await subscription.get_message(timeout=PING_SECONDS)):
                        await subscription.ping()
                if heard["type"] == "message":
                    sender, channel, *message = json.loads(heard["data"])
                    if sender != self.name:
                        self.deliver(channel, Message(*message))


bus = Bus()
