"""Calls Django from the event loop, in one hop to a thread and one back.

Django's own ASGI handler starts a thread for each request, and a streaming adapter crosses between
threads five times for each answer. Ours are small, so they are gathered whole, and a slow reader
holds no thread either.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from contextvars import Context
from io import BytesIO
from typing import Any, NamedTuple

from a2wsgi.wsgi import build_environ

Headers = list[tuple[bytes, bytes]]


class Answer(NamedTuple):
    status: int
    headers: Headers
    body: bytes


class Bridge:
    def __init__(self, wsgi: Callable[..., Any], threads: int) -> None:
        self.wsgi = wsgi
        self.threads = ThreadPoolExecutor(threads, thread_name_prefix="django")

    async def __call__(self, scope: dict[str, Any], body: bytes) -> Answer:
        # A context of its own, so that nothing of one request is left in the thread for the next.
        return await asyncio.get_running_loop().run_in_executor(self.threads, Context().run, self.ask, scope, body)

    def ask(self, scope: Any, body: bytes) -> Answer:
        started: list[Any] = []
        stream: Any = BytesIO(body)
        with closing(self.wsgi(build_environ(scope, stream), lambda *start: started.extend(start))) as chunks:
            content = b"".join(chunks)
        status, headers = started[:2]
        encoded = [(name.lower().encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
        return Answer(int(status[:3]), encoded, content)
