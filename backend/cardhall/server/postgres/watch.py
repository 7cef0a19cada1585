"""Notices a database that is frozen or cut off, for which a query would otherwise wait without end.

A time limit on each query would also stop those that are only slow. So one thread keeps asking a trivial question,
and once no connection of this process has had any answer for a while, another hangs them all up.
"""

import logging
import os
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from threading import Lock, Thread
from typing import Any
from weakref import WeakSet

import psycopg

logger = logging.getLogger(__name__)

ASK_SECONDS = 0.5
# Silence is counted in ticks, so that time for which this process could not run is not held against the database.
TICK_SECONDS, PATIENCE_TICKS = 0.25, 14

Connection = psycopg.Connection[Any]


class Watch:
    def __init__(self) -> None:
        self.quiet_ticks = 0
        self.connections: WeakSet[Connection] = WeakSet()
        self.lock = Lock()

    @property
    def silent(self) -> bool:
        return self.quiet_ticks >= PATIENCE_TICKS

    def include(self, connection: Connection) -> Connection:
        with self.lock:
            self.connections.add(connection)
        return connection

    def overhear(self, execute: Callable[..., Any], *query: Any) -> Any:
        """Wraps each of Django's queries."""
        result = execute(*query)
        self.quiet_ticks = 0
        return result

    def start(self, params: dict[str, Any]) -> None:
        Thread(target=self.keep_asking, args=[params], name="database watch", daemon=True).start()
        Thread(target=self.keep_time, name="database watch's clock", daemon=True).start()

    def keep_asking(self, params: dict[str, Any]) -> None:
        told = None
        while True:
            try:
                with self.include(psycopg.connect(**params, autocommit=True)) as connection:
                    while True:
                        connection.execute("SELECT 1", prepare=False)
                        self.quiet_ticks, told = 0, None
                        time.sleep(ASK_SECONDS)
            except psycopg.errors.ConnectionTimeout:
                pass
            except psycopg.Error as error:
                # A refusal is prompt, so each caller can be left to meet it. Only the operator needs its cause.
                if not self.silent:
                    self.quiet_ticks = 0
                if told != (cause := str(error).partition("\n")[0]):
                    logger.warning("The database cannot be reached: %s", told := cause)
                time.sleep(ASK_SECONDS)

    def keep_time(self) -> None:
        while True:
            time.sleep(TICK_SECONDS)
            self.tick()

    def tick(self) -> None:
        self.quiet_ticks = ticks = self.quiet_ticks + 1
        if ticks == PATIENCE_TICKS:
            logger.warning("The database has gone silent")
        # Again and again, since a pooler goes on accepting connections that it cannot serve.
        if ticks % PATIENCE_TICKS == 0:
            self.hang_up()

    def hang_up(self) -> None:
        with self.lock:
            for connection in self.connections:
                # Closing it under the thread that uses it is not safe. This only makes that thread's wait fail.
                with suppress(psycopg.Error, OSError), socket.socket(fileno=os.dup(connection.fileno())) as line:
                    line.shutdown(socket.SHUT_RDWR)


watch = Watch()
