"""Calls to Redis that fail fast. Redis is only an optimisation, so nothing waits for it while it is unreachable."""

import logging
import time
from collections.abc import Callable
from typing import Any, TypeVar

from celery import Task
from celery.canvas import Signature
from kombu.exceptions import OperationalError
from redis import RedisError
from redis.backoff import NoBackoff
from redis.exceptions import OutOfMemoryError, ResponseError
from redis.retry import Retry

logger = logging.getLogger(__name__)
T = TypeVar("T")

COOLDOWN_SECONDS = 2.0
SHORT_TIMEOUTS: dict[str, Any] = {
    "socket_timeout": 0.25,
    "socket_connect_timeout": 0.25,
    "retry": Retry(NoBackoff(), 0),
}


def describe_error(error: BaseException) -> str:
    """Describes the error without its message, which may quote the data that was sent."""
    cause = error.__cause__ or error
    if isinstance(cause, OutOfMemoryError):
        return "is full"
    return f"{'refuses a command' if isinstance(cause, ResponseError) else 'is not answering'}: {type(cause).__name__}"


class CircuitBreaker:
    """After a failure, skips calls for a moment, so that each request does not pay for a timeout."""

    def __init__(self) -> None:
        self.open_until = 0.0

    def attempt(self, call: Callable[[], T], otherwise: Callable[[], T]) -> T:
        if time.monotonic() >= self.open_until:
            try:
                return call()
            except (RedisError, OperationalError, OSError) as error:
                logger.warning("Redis %s", describe_error(error))
                self.open_until = time.monotonic() + COOLDOWN_SECONDS
        return otherwise()


redis_breaker = CircuitBreaker()


def queue(task: "Task[Any, Any] | Signature[Any]", *arguments: object) -> bool:
    """Sends a task to the broker, and returns whether it was accepted. The caller must tolerate its loss."""
    return redis_breaker.attempt(lambda: bool(task.delay(*arguments)), lambda: False)
