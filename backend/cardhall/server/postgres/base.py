import select
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import psycopg
from django.conf import settings
from django.db.backends.postgresql import base

from cardhall.server.postgres.watch import watch

# psycopg's own is compiled, and Django's is not. They agree, since Django keeps each connection in UTC.
TIME_LOADER: Any = psycopg.adapters.get_loader(psycopg.adapters.types["timestamptz"].oid, psycopg.pq.Format.TEXT)


def is_pooled(connection: psycopg.Connection[Any]) -> bool:
    """A pooler greets its clients with a process id of its own, and may give each transaction to another server."""
    answer = connection.execute("SELECT pg_backend_pid()", prepare=False).fetchone()
    connection.commit()
    return answer != (connection.info.backend_pid,)


@lru_cache(1024)
def numbered(statement: str) -> str:
    """With PostgreSQL's own marks for parameters. psycopg would parse a long statement again each time."""
    return statement % tuple(f"${number + 1}" for number in range(statement.count("%s")))


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(watch.overhear)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if watch.silent:
            raise psycopg.OperationalError("the database is not answering")
        self.kept_cursors: dict[str, psycopg.Cursor[Any]] = {}
        connection = watch.include(super().get_new_connection(conn_params))
        if settings.PREPARED_STATEMENTS == "off" or (settings.PREPARED_STATEMENTS == "auto" and is_pooled(connection)):
            connection.prepare_threshold = None
        return connection

    def run_prepared(self, statement: str, values: Sequence[object]) -> Any:
        """psycopg's raw cursor lets the server keep the statement's plan, and keeps its converters if used again."""
        self.close_if_health_check_failed()
        self.ensure_connection()
        if statement not in self.kept_cursors:
            cursor = self.kept_cursors[statement] = psycopg.RawCursor(self.connection)
            cursor.adapters.register_loader("timestamptz", TIME_LOADER)
        wrapped = self._prepare_cursor(self.kept_cursors[statement])  # type: ignore[attr-defined]
        wrapped.execute(numbered(statement), values)
        return wrapped

    def is_usable(self) -> bool:
        """Asked before each request. A server that has hung up leaves word on the socket, so no query is needed."""
        if self.connection is None or self.connection.closed:
            return False
        word = select.poll()
        word.register(self.connection, select.POLLIN)
        return not word.poll(0)
