"""Publishes changes to the streams of every web process. Delivery is best effort, so a message may be lost."""

import asyncio
import json
import uuid
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal
from urllib.parse import urlsplit

import redis
from django.conf import settings
from django.db import transaction
from pydantic_core import to_json

from cardhall.lib.redis import SHORT_TIMEOUTS, CircuitBreaker
from cardhall.live.relay import Relay

INBOX_SIZE = 64


@dataclass(frozen=True, slots=True)
class Message:
    topic: Literal["changed", "transient", "presence", "beat"]
    data: Any = None
    shared: dict[Any, Any] = field(default_factory=dict, compare=False)
    """A cache of what this process's streams compute from the message. It is never sent to Redis."""


REREAD = Message("changed")


class Inbox:
    """One reader's messages. An `asyncio.Queue` would be a tenth of an idle stream's memory."""

    __slots__ = ("arrival", "messages")

    def __init__(self) -> None:
        self.messages: list[Message] = []
        self.arrival: asyncio.Future[None] | None = None

    def post(self, message: Message) -> None:
        if len(self.messages) >= INBOX_SIZE:
            self.messages = [REREAD]  # A reader this far behind starts again from the database.
        self.messages.append(message)
        if self.arrival and not self.arrival.done():
            self.arrival.set_result(None)

    async def get(self) -> Message:
        if not self.messages:
            self.arrival = asyncio.get_running_loop().create_future()
            await self.arrival
        return self.messages.pop(0)


class Bus:
    def __init__(self) -> None:
        self.name = uuid.uuid4().hex.encode()
        self.loop: asyncio.AbstractEventLoop | None = None
        self.inboxes: defaultdict[str, set[Inbox]] = defaultdict(set)
        self.relay: Relay | None = None
        # The bus has its own breaker, since a full Redis rejects tasks and counters but still delivers messages.
        self.breaker = CircuitBreaker()
        self.has_dropped = False

    @property
    def degraded(self) -> bool:
        """Whether Redis is, or just was, unreachable. Messages may then be lost, so streams must poll."""
        return self.relay is not None and self.relay.degraded

    @cached_property
    def redis(self) -> redis.Redis:
        return redis.Redis.from_url(settings.REDIS_URL, **SHORT_TIMEOUTS)

    @cached_property
    def prefix(self) -> str:
        # Redis's channels are shared by all of its numbered databases, and so by every install on it.
        return f"cardhall:live:{urlsplit(settings.REDIS_URL).path}:"

    async def listen(self) -> None:
        """Relays messages to and from other processes through Redis, for as long as this web process runs."""
        if settings.REDIS_URL:
            self.loop = asyncio.get_running_loop()
            self.relay = Relay(settings.REDIS_URL, self.receive, self.note_drop, self.wake_everyone)
            await self.relay.run()

    def publish(self, channel: str, message: Message = REREAD) -> None:
        """Call it from any thread, after the change is committed. A web process does not wait for Redis."""
        if self.loop and (self.relay or channel in self.inboxes):
            self.loop.call_soon_threadsafe(self.publish_on_loop, channel, message)
        if settings.REDIS_URL and not self.relay:
            payload = self.encode(message)
            self.breaker.attempt(lambda: self.redis.publish(self.prefix + channel, payload), self.note_drop)

    def publish_on_commit(self, channel: str) -> None:
        transaction.on_commit(lambda: self.publish(channel), robust=True)

    def publish_on_loop(self, channel: str, message: Message) -> None:
        """Does the same as `publish`, for a caller that is on the event loop."""
        self.deliver(channel, message)
        if self.relay:
            self.relay.publish(self.prefix + channel, self.encode(message))

    def encode(self, message: Message) -> bytes:
        return self.name + to_json([message.topic, message.data])

    def receive(self, channel: bytes, payload: bytes) -> None:
        if not payload.startswith(self.name):
            self.deliver(channel.decode().removeprefix(self.prefix), Message(*json.loads(payload[len(self.name) :])))

    def note_drop(self) -> None:
        self.has_dropped = True

    @asynccontextmanager
    async def subscribe(self, channels: Iterable[str]) -> AsyncIterator[Inbox]:
        """Redis sends a process only the channels that it has a stream for."""
        self.loop = asyncio.get_running_loop()
        inbox, channels = Inbox(), set(channels)
        for channel in channels:
            self.inboxes[channel].add(inbox)
        try:
            if self.relay:
                await self.relay.subscribe(self.prefix + channel for channel in channels)
            yield inbox
        finally:
            for channel in channels:
                self.inboxes[channel].discard(inbox)
                if not self.inboxes[channel]:
                    del self.inboxes[channel]
                    if self.relay:
                        self.relay.unsubscribe(self.prefix + channel)

    def deliver(self, channel: str, message: Message) -> None:
        for inbox in self.inboxes.get(channel, ()):
            inbox.post(message)

    def wake_everyone(self) -> None:
        for channel in list(self.inboxes):
            self.deliver(channel, REREAD)

    def wake_everyone_soon(self) -> None:
        """Schedules `wake_everyone` on the event loop. It is thread-safe."""
        if self.loop and self.inboxes:
            self.loop.call_soon_threadsafe(self.wake_everyone)


bus = Bus()
