"""Rates, counted in the cache that all processes share."""

import math
import time
from typing import NamedTuple

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

from cardhall.networks import network_of
from cardhall.problems import TooOften


class Rate(NamedTuple):
    name: str
    times: int
    seconds: int

    def spend(self, who: object) -> None:
        """Count one use, and refuse it if it is one too many."""
        if settings.RATE_LIMITS:
            key = self.key(who)
            try:
                used = cache.incr(key)
            except ValueError:
                used = 1 if cache.add(key, 1, self.seconds) else cache.get(key, 0) + 1
            self.refuse_if(used > self.times)

    def check(self, who: object) -> None:
        """Refuse if the rate is used up, without counting: for rates that count only failures."""
        if settings.RATE_LIMITS:
            self.refuse_if(cache.get(self.key(who), 0) >= self.times)

    def key(self, who: object) -> str:
        return f"rate:{self.name}:{who}:{int(time.time() // self.seconds)}"

    def refuse_if(self, spent: bool) -> None:
        if spent:
            raise TooOften(retry_after=math.ceil(self.seconds - time.time() % self.seconds))


def address(request: HttpRequest) -> str:
    """The server has already applied any trusted proxy's headers."""
    return network_of(request.META.get("REMOTE_ADDR", ""))
