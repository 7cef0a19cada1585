"""Rate limits, counted in the cache that all processes share."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

from cardhall.lib.networks import network_of
from cardhall.lib.problems import Problem, TooOften


class Rate(NamedTuple):
    name: str
    times: int
    seconds: int

    def spend(self, who: object) -> None:
        """Counts one use, and raises `TooOften` if it exceeds the limit."""
        if settings.RATE_LIMITS:
            self.refuse_if(self.count(who) > self.times)

    def count(self, who: object, uses: int = 1) -> int:
        """Counts uses without refusing any, and returns the total so far."""
        key = self.key(who)
        try:
            return cache.incr(key, uses)
        except ValueError:
            return uses if cache.add(key, uses, self.seconds) else int(cache.get(key, 0)) + uses

    def check(self, who: object) -> None:
        """Raises `TooOften` at the limit, without counting a use. It suits rates that count only failures."""
        if settings.RATE_LIMITS:
            self.refuse_if(cache.get(self.key(who), 0) >= self.times)

    def key(self, who: object) -> str:
        return f"rate:{self.name}:{who}:{int(time.time() // self.seconds)}"

    def refuse_if(self, spent: bool) -> None:
        if spent:
            raise TooOften(retry_after=math.ceil(self.seconds - time.time() % self.seconds))


@contextmanager
def guessing(*limits: tuple[Rate, object]) -> Iterator[None]:
    """Counts a `Problem` raised in the block as a wrong guess, against each rate whose guesser is not None.

    Past a limit even a right guess is refused, since guessing could otherwise continue.
    """
    applying = [(rate, who) for rate, who in limits if who is not None]
    for rate, who in applying:
        rate.check(who)
    try:
        yield
    except Problem:
        for rate, who in applying:
            rate.spend(who)
        raise


class BatchedRate:
    """A high rate limit. Each process adds its uses to the shared count in batches of a hundredth of the limit.

    Ordinary use therefore makes no call to Redis, but each process may allow one batch too many.
    """

    def __init__(self, rate: Rate) -> None:
        self.rate, self.batch = rate, max(1, rate.times // 100)
        self.window = ""
        self.unshared: Counter[object] = Counter()
        self.shared: Counter[object] = Counter()

    def spend(self, who: object) -> None:
        self.check(who)
        self.count(who)

    def check(self, who: object) -> None:
        if self.window != (window := self.rate.key("")):
            self.window, self.unshared, self.shared = window, Counter(), Counter()
        self.rate.refuse_if(settings.RATE_LIMITS and self.shared[who] >= self.rate.times)

    def count(self, who: object) -> None:
        self.unshared[who] += 1
        if self.unshared[who] >= self.batch and settings.RATE_LIMITS:
            self.shared[who] = self.rate.count(who, self.unshared.pop(who, 0))


def address(request: HttpRequest) -> str:
    """Returns the client's address for rate limits. uvicorn has already applied any trusted proxy's headers."""
    return network_of(request.META.get("REMOTE_ADDR", ""))
