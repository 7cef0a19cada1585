"""A web process's connections to Redis, on the event loop."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from redis import RedisError
from redis.asyncio import ConnectionPool

from cardhall.lib.logs import warn_throttled
from cardhall.lib.redis import COOLDOWN_SECONDS, describe_error

PING_SECONDS = 1.0
SILENT_PINGS = 3
# A stream opens after this long even if Redis has not confirmed its subscription.
CONFIRM_SECONDS = 0.25

OnMessage = Callable[[bytes, bytes], None]


class RedisConnection:
    """One pipelined connection: senders do not wait for replies, and queued commands go out in one write."""

    def __init__(self, pool: ConnectionPool, on_message: OnMessage) -> None:
        self.connection: Any = pool.make_connection()  # type: ignore[no-untyped-call]
        self.on_message = on_message
        self.outbox: list[tuple[Any, ...]] = []
        self.has_commands = asyncio.Event()
        self.pings: deque[asyncio.Future[None]] = deque()

    def send(self, *command: Any) -> None:
        self.outbox.append(command)
        self.has_commands.set()

    async def ping(self, seconds: float) -> bool:
        """Returns whether Redis executes everything sent so far within that time."""
        self.pings.append(asyncio.get_running_loop().create_future())
        self.send("PING")
        answered, _ = await asyncio.wait([self.pings[-1]], timeout=seconds)
        return bool(answered)

    async def run(self) -> None:
        """Runs until Redis fails or stops answering pings, and then raises."""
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
        while await self.has_commands.wait():
            self.has_commands.clear()
            commands, self.outbox = self.outbox, []
            await self.connection.send_packed_command(self.connection.pack_commands(commands), check_health=False)

    async def read(self) -> None:
        while True:
            match await self.connection.read_response(push_request=True):
                case [b"message", channel, payload]:
                    self.on_message(channel, payload)
                case b"PONG" | [b"pong", _]:
                    self.pings.popleft().set_result(None)


class Relay:
    """Publishes on one connection and subscribes on another, and reopens both when either fails."""

    def __init__(
        self, url: str, on_message: OnMessage, on_drop: Callable[[], None], on_degraded: Callable[[], None]
    ) -> None:
        self.pool = ConnectionPool.from_url(url, socket_timeout=None)
        self.on_message, self.on_drop, self.on_degraded = on_message, on_drop, on_degraded
        self.channels: set[str] = set()
        self.degraded_until = 0.0
        self.new_connections()

    @property
    def degraded(self) -> bool:
        return time.monotonic() < self.degraded_until

    def new_connections(self) -> None:
        self.publisher = RedisConnection(self.pool, self.on_message)
        self.subscriber = RedisConnection(self.pool, self.on_message)
        if self.channels:
            self.subscriber.send("SUBSCRIBE", *self.channels)

    def publish(self, channel: str, payload: bytes) -> None:
        self.publisher.send("PUBLISH", channel, payload)

    async def subscribe(self, channels: Iterable[str]) -> None:
        """Waits for the subscription to take effect, so that no change after the next database read is missed."""
        if new := set(channels) - self.channels:
            self.channels |= new
            self.subscriber.send("SUBSCRIBE", *new)
        if not self.degraded:
            await self.subscriber.ping(CONFIRM_SECONDS)

    def unsubscribe(self, channel: str) -> None:
        self.channels.discard(channel)
        self.subscriber.send("UNSUBSCRIBE", channel)

    async def run(self) -> None:
        while True:
            try:
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self.publisher.run())
                    tasks.create_task(self.subscriber.run())
            except* (RedisError, OSError) as errors:
                warn_throttled("Redis %s", describe_error(first_of(errors)))
            was_degraded = self.degraded
            # Workers' circuit breakers stay open for a moment after Redis is back.
            self.degraded_until = time.monotonic() + SILENT_PINGS * PING_SECONDS + 2 * COOLDOWN_SECONDS
            self.new_connections()
            self.on_drop()
            if not was_degraded:
                self.on_degraded()
            await asyncio.sleep(PING_SECONDS / 2)


def first_of(error: BaseException) -> BaseException:
    return first_of(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error
