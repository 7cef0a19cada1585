"""Notices a database that is frozen or cut off, for which a query would otherwise wait without end.

A time limit on each query would also stop those that are only slow. So one thread keeps asking a
trivial question, and when that goes unanswered it hangs up every connection of this process.
"""

import logging
import os
import socket
import time
from contextlib import suppress
from threading import Lock, Thread, Timer
from typing import Any
from weakref import WeakSet

import psycopg

logger = logging.getLogger(__name__)

EVERY_SECONDS = 0.5
PATIENCE_SECONDS = 3.0

Connection = psycopg.Connection[Any]


class Watch:
    def __init__(self) -> None:
        self.silent = False
        self.connections: WeakSet[Connection] = WeakSet()
        self.lock = Lock()

    def include(self, connection: Connection) -> Connection:
        with self.lock:
            self.connections.add(connection)
        return connection

    def start(self, params: dict[str, Any]) -> None:
        Thread(target=self.run, args=[params], name="database watch", daemon=True).start()

    def run(self, params: dict[str, Any]) -> None:
        told = None
        while True:
            try:
                with self.include(psycopg.connect(**params, autocommit=True)) as connection:
                    self.silent, told = False, None
                    while True:
                        self.ask(connection)
                        time.sleep(EVERY_SECONDS)
            except psycopg.errors.ConnectionTimeout:
                self.give_up()
            except psycopg.Error as error:
                # A refusal is prompt, so each caller can be left to meet it. Only the operator needs its cause.
                if told != (cause := str(error).partition("\n")[0]):
                    logger.warning("The database cannot be reached: %s", told := cause)
                time.sleep(EVERY_SECONDS)

    def ask(self, connection: Connection) -> None:
        alarm = Timer(PATIENCE_SECONDS, self.give_up)
        alarm.start()
        try:
            connection.execute("SELECT 1")
        finally:
            alarm.cancel()

    def give_up(self) -> None:
        if not self.silent:
            logger.warning("The database has gone silent")
        self.silent = True
        with self.lock:
            for connection in self.connections:
                # Closing it under the thread that uses it is not safe. This only makes that thread's wait fail.
                with suppress(psycopg.Error, OSError), socket.socket(fileno=os.dup(connection.fileno())) as line:
                    line.shutdown(socket.SHUT_RDWR)


watch = Watch()
