"""The cache that rate limits are counted in."""

from collections.abc import Callable
from functools import cache
from typing import Any

from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache

from cardhall.lib.redis import SHORT_TIMEOUTS, redis_breaker


@cache
def shared(url: str) -> RedisCache:
    """Django makes a cache object for each request's context. They all use this one pool of connections."""
    return RedisCache(url, {"OPTIONS": SHORT_TIMEOUTS, "KEY_PREFIX": "cardhall"})


def either(name: str) -> Callable[..., Any]:
    def call(self: "RedisOrMemory", *args: Any, **kwargs: Any) -> Any:
        return redis_breaker.attempt(
            lambda: getattr(self.redis, name)(*args, **kwargs), lambda: getattr(self.memory, name)(*args, **kwargs)
        )

    return call


class RedisOrMemory(BaseCache):
    """While Redis is unreachable, each process counts in its own memory, so play continues and limits apply."""

    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self.redis = shared(url)
        self.memory = LocMemCache("cardhall", params)

    add = either("add")
    get = either("get")
    set = either("set")
    touch = either("touch")
    delete = either("delete")
    incr = either("incr")
    clear = either("clear")
