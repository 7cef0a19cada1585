"""A web process's connections to Redis, on the event loop."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from redis import RedisError
from redis.asyncio import ConnectionPool

from cardhall.lib.outages import REST_SECONDS, trouble_with, warn_now_and_then

PING_SECONDS = 1.0
SILENT_PINGS = 3
# A stream opens after this long even if Redis has not confirmed its subscription.
CONFIRM_SECONDS = 0.25

Hear = Callable[[bytes, bytes], None]


class Line:
    """One connection, on which nobody waits for an answer. All that is sent at one moment goes in one write."""

    def __init__(self, pool: ConnectionPool, hear: Hear) -> None:
        self.connection: Any = pool.make_connection()  # type: ignore[no-untyped-call]
        self.hear = hear
        self.outbox: list[tuple[Any, ...]] = []
        self.has_mail = asyncio.Event()
        self.pings: deque[asyncio.Future[None]] = deque()

    def send(self, *command: Any) -> None:
        self.outbox.append(command)
        self.has_mail.set()

    async def ping(self, seconds: float) -> bool:
        """Whether Redis carries out, in that time, all that has been sent."""
        self.pings.append(asyncio.get_running_loop().create_future())
        self.send("PING")
        answered, _ = await asyncio.wait([self.pings[-1]], timeout=seconds)
        return bool(answered)

    async def run(self) -> None:
        """Until Redis fails, or freezes."""
        try:
            async with asyncio.timeout(PING_SECONDS):
                await self.connection.connect()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self.write())
                tasks.create_task(self.read())
                while await self.ping(SILENT_PINGS * PING_SECONDS):
                    await asyncio.sleep(PING_SECONDS)
                raise TimeoutError
        finally:
            await self.connection.disconnect(nowait=True)

    async def write(self) -> None:
        while await self.has_mail.wait():
            self.has_mail.clear()
            commands, self.outbox = self.outbox, []
            await self.connection.send_packed_command(self.connection.pack_commands(commands), check_health=False)

    async def read(self) -> None:
        while True:
            match await self.connection.read_response(push_request=True):
                case [b"message", channel, wire]:
                    self.hear(channel, wire)
                case b"PONG" | [b"pong", _]:
                    self.pings.popleft().set_result(None)


class Relay:
    """Publishes on one line and listens on another, and opens both afresh when either fails."""

    def __init__(self, url: str, hear: Hear, dropped: Callable[[], None], gone_deaf: Callable[[], None]) -> None:
        self.pool = ConnectionPool.from_url(url, socket_timeout=None)
        self.hear, self.dropped, self.gone_deaf = hear, dropped, gone_deaf
        self.channels: set[str] = set()
        self.deaf_until = 0.0
        self.new_lines()

    @property
    def deaf(self) -> bool:
        return time.monotonic() < self.deaf_until

    def new_lines(self) -> None:
        self.speaking, self.listening = Line(self.pool, self.hear), Line(self.pool, self.hear)
        if self.channels:
            self.listening.send("SUBSCRIBE", *self.channels)

    def publish(self, channel: str, wire: bytes) -> None:
        self.speaking.send("PUBLISH", channel, wire)

    async def subscribe(self, channels: Iterable[str]) -> None:
        """Returns once it has taken effect, so that a read of the database then misses nothing."""
        if new := set(channels) - self.channels:
            self.channels |= new
            self.listening.send("SUBSCRIBE", *new)
        if not self.deaf:
            await self.listening.ping(CONFIRM_SECONDS)

    def unsubscribe(self, channel: str) -> None:
        self.channels.discard(channel)
        self.listening.send("UNSUBSCRIBE", channel)

    async def run(self) -> None:
        while True:
            try:
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self.speaking.run())
                    tasks.create_task(self.listening.run())
            except* (RedisError, OSError) as errors:
                warn_now_and_then("Redis %s", trouble_with(first_of(errors)))
            was_deaf = self.deaf
            # Workers go on resting for a moment after Redis is back.
            self.deaf_until = time.monotonic() + SILENT_PINGS * PING_SECONDS + 2 * REST_SECONDS
            self.new_lines()
            self.dropped()
            if not was_deaf:
                self.gone_deaf()
            await asyncio.sleep(PING_SECONDS / 2)


def first_of(error: BaseException) -> BaseException:
    return first_of(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error
