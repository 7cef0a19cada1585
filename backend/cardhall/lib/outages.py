"""Redis only ever speeds things up, so while it is away nothing waits for it."""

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

REST_SECONDS = 2.0
IMPATIENT: dict[str, Any] = {"socket_timeout": 0.25, "socket_connect_timeout": 0.25, "retry": Retry(NoBackoff(), 0)}


def trouble_with(error: BaseException) -> str:
    """Not in its own words, which may quote a message."""
    cause = error.__cause__ or error
    if isinstance(cause, OutOfMemoryError):
        return "is full"
    return f"{'refuses a command' if isinstance(cause, ResponseError) else 'is not answering'}: {type(cause).__name__}"


class Breaker:
    """After a failure, skips calls for a moment, so that each request does not pay for a timeout."""

    def __init__(self) -> None:
        self.resting_until = 0.0

    def attempt(self, call: Callable[[], T], otherwise: Callable[[], T]) -> T:
        if time.monotonic() >= self.resting_until:
            try:
                return call()
            except (RedisError, OperationalError, OSError) as error:
                logger.warning("Redis %s", trouble_with(error))
                self.resting_until = time.monotonic() + REST_SECONDS
        return otherwise()


redis_breaker = Breaker()


def queue(task: "Task[Any, Any] | Signature[Any]", *arguments: object) -> bool:
    """Offer a task to the broker, and say whether it was taken. The caller must survive its loss."""
    return redis_breaker.attempt(lambda: bool(task.delay(*arguments)), lambda: False)


warned_at: dict[tuple[object, ...], float] = {}


def warn_now_and_then(message: str, *details: object) -> None:
    """At most once a minute for the same words, so that whoever causes the trouble cannot fill the log too."""
    now, words = time.monotonic(), (message, *details)
    if words not in warned_at or now > warned_at[words] + 60:
        warned_at[words] = now
        logger.warning(message, *details)
