"""Calls Django from the event loop, in one hop to a thread and one back.

Django's own ASGI handler starts a thread for each request, and a streaming adapter switches threads five times for each
response. Our responses are small, so each is buffered whole, which also means that a slow reader holds no thread.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from io import BytesIO
from typing import Any, NamedTuple, TypeVar

from django.conf import settings
from django.http import HttpRequest

from cardhall.gateway.lanes import Lane, Who
from cardhall.lib.networks import network_of
from cardhall.lib.problems import Unavailable

T = TypeVar("T")
Headers = list[tuple[bytes, bytes]]

HAS_GONE = "cardhall.has_gone"
"""The key, in a scope's `state`, of a function that returns whether the connection has closed."""


class Answer(NamedTuple):
    status: int
    headers: Headers
    body: bytes


class Bridge:
    def __init__(self, wsgi: Callable[..., Any], lane_for: Callable[[str, Who], Lane]) -> None:
        self.wsgi, self.lane_for = wsgi, lane_for

    async def __call__(self, scope: dict[str, Any], body: bytes) -> Answer:
        who = who_is(scope)
        lane = self.lane_for(scope["path"], who)
        answer: Answer = await lane.submit(who, partial(self.ask, scope, body), gone_test(scope))
        return answer

    def ask(self, scope: Any, body: bytes) -> Answer:
        started: list[Any] = []
        with closing(self.wsgi(environ_of(scope, body), lambda *start: started.extend(start))) as chunks:
            content = b"".join(chunks)
        status, headers = started[:2]
        encoded = [(name.lower().encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
        return Answer(int(status[:3]), encoded, content)


def environ_of(scope: dict[str, Any], body: bytes) -> dict[str, Any]:
    environ = {"asgi.scope": scope, "wsgi.input": BytesIO(body), "wsgi.url_scheme": scope["scheme"]}
    environ |= {"REQUEST_METHOD": scope["method"], "REMOTE_ADDR": (scope["client"] or [""])[0]}
    environ |= {"SERVER_NAME": scope["server"][0], "SERVER_PORT": str(scope["server"][1])}
    environ |= {"PATH_INFO": scope["path"].encode().decode("latin-1"), "QUERY_STRING": scope["query_string"].decode()}
    for name, value in scope["headers"]:
        if b"_" not in name:  # It would pass for the header that has a hyphen there.
            key = name.decode().upper().replace("-", "_")
            key = key if key in ("CONTENT_LENGTH", "CONTENT_TYPE") else f"HTTP_{key}"
            earlier = environ[key] + ("; " if name == b"cookie" else ",") if key in environ else ""
            environ[key] = earlier + value.decode("latin-1")
    return environ


def who_is(scope: dict[str, Any]) -> Who:
    headers = dict(scope["headers"])
    address = network_of((scope.get("client") or [""])[0])
    scheme, _, token = headers.get(b"authorization", b"").partition(b" ")
    if scheme.lower() == b"bearer":
        return Who(address, token.strip())
    for name in (settings.SESSION_COOKIE_NAME.encode(), b"sessionid"):
        if session := re.search(name + rb"=(\w+)", headers.get(b"cookie", b"")):
            return Who(address, session[1])
    return Who(address)


def gone_test(scope: dict[str, Any]) -> Callable[[], bool]:
    has_gone: Callable[[], bool] = scope.get("state", {}).get(HAS_GONE, lambda: False)
    return has_gone


def until_disconnected(request: HttpRequest, items: Iterable[T]) -> Iterator[T]:
    """Yields the items, and raises `Unavailable` if the client disconnects, so that long work stops early."""
    has_gone = gone_test(request.META.get("asgi.scope", {}))
    for item in items:
        if has_gone():
            raise Unavailable("The connection has closed.")
        yield item
