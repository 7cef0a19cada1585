"""Detects a frozen or unreachable database, on which a query would otherwise wait forever.

A timeout on each query would also stop those that are merely slow. So one thread keeps running `SELECT 1`, and another
disconnects all of this process's connections once none has had a response for a while.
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
from psycopg.pq import TransactionStatus

logger = logging.getLogger(__name__)

PING_SECONDS = 0.5
# The timeout is counted in ticks, so that time during which this process was suspended does not count.
TICK_SECONDS, TIMEOUT_TICKS = 0.25, 14

Connection = psycopg.Connection[Any]


class Watchdog:
    def __init__(self) -> None:
        self.quiet_ticks = 0
        self.connections: WeakSet[Connection] = WeakSet()
        self.lock = Lock()

    @property
    def silent(self) -> bool:
        return self.quiet_ticks >= TIMEOUT_TICKS

    def register(self, connection: Connection) -> Connection:
        with self.lock:
            self.connections.add(connection)
        return connection

    def track_query(self, execute: Callable[..., Any], *query: Any) -> Any:
        """Wraps each of Django's queries, and resets the timeout when one succeeds."""
        result = execute(*query)
        self.quiet_ticks = 0
        return result

    def start(self, params: dict[str, Any]) -> None:
        Thread(target=self.ping_forever, args=[params], name="database watch", daemon=True).start()
        Thread(target=self.tick_forever, name="database watch's clock", daemon=True).start()

    def ping_forever(self, params: dict[str, Any]) -> None:
        logged = None
        while True:
            try:
                with self.register(psycopg.connect(**params, autocommit=True)) as connection:
                    while True:
                        connection.execute("SELECT 1", prepare=False)
                        self.quiet_ticks, logged = 0, None
                        time.sleep(PING_SECONDS)
            except psycopg.errors.ConnectionTimeout:
                pass
            except psycopg.Error as error:
                self.note_refusal()
                if logged != (cause := str(error).partition("\n")[0]):
                    logger.warning("The database cannot be reached: %s", logged := cause)
                time.sleep(PING_SECONDS)

    def note_refusal(self) -> None:
        """Resets the timeout, since a refused connection fails at once and the others may be sound.

        A query that is waiting keeps it running: a pooler may refuse new clients while it queues the old ones.
        """
        with self.lock:
            waiting = any(each.info.transaction_status == TransactionStatus.ACTIVE for each in self.connections)
        if not (waiting or self.silent):
            self.quiet_ticks = 0

    def tick_forever(self) -> None:
        while True:
            time.sleep(TICK_SECONDS)
            self.tick()

    def tick(self) -> None:
        self.quiet_ticks = ticks = self.quiet_ticks + 1
        if ticks == TIMEOUT_TICKS:
            logger.warning("The database has gone silent")
        # This repeats, since a pooler keeps accepting connections that it cannot serve.
        if ticks % TIMEOUT_TICKS == 0:
            self.disconnect_all()

    def disconnect_all(self) -> None:
        with self.lock:
            for connection in self.connections:
                # Closing a connection that another thread is using is unsafe. A shutdown only makes its query fail.
                with suppress(psycopg.Error, OSError), socket.socket(fileno=os.dup(connection.fileno())) as line:
                    line.shutdown(socket.SHUT_RDWR)


watchdog = Watchdog()
