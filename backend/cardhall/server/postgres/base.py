import select
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import psycopg
from django.conf import settings
from django.db.backends.postgresql import base

from cardhall.server.postgres.watchdog import watchdog

# psycopg's timestamp loader is compiled, and Django's is not. They agree, since Django keeps connections in UTC.
TIME_LOADER: Any = psycopg.adapters.get_loader(psycopg.adapters.types["timestamptz"].oid, psycopg.pq.Format.TEXT)


def is_pooled(connection: psycopg.Connection[Any]) -> bool:
    """Detects a connection pooler, which reports a process id that differs from the backend's."""
    answer = connection.execute("SELECT pg_backend_pid()", prepare=False).fetchone()
    connection.commit()
    return answer != (connection.info.backend_pid,)


@lru_cache(1024)
def numbered(statement: str) -> str:
    """Replaces each `%s` with `$1`, `$2` and so on. psycopg would parse a long statement again on every call."""
    return statement % tuple(f"${number + 1}" for number in range(statement.count("%s")))


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(watchdog.track_query)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if watchdog.silent:
            raise psycopg.OperationalError("the database is not answering")
        self.kept_cursors: dict[str, psycopg.Cursor[Any]] = {}
        connection = watchdog.register(super().get_new_connection(conn_params))
        if settings.PREPARED_STATEMENTS == "off" or (settings.PREPARED_STATEMENTS == "auto" and is_pooled(connection)):
            connection.prepare_threshold = None
        return connection

    def run_prepared(self, statement: str, values: Sequence[object]) -> Any:
        """Uses one raw cursor per statement, so that the server reuses its plan and psycopg its converters."""
        self.close_if_health_check_failed()
        self.ensure_connection()
        if statement not in self.kept_cursors:
            cursor = self.kept_cursors[statement] = psycopg.RawCursor(self.connection)
            cursor.adapters.register_loader("timestamptz", TIME_LOADER)
        wrapped = self._prepare_cursor(self.kept_cursors[statement])  # type: ignore[attr-defined]
        wrapped.execute(numbered(statement), values)
        return wrapped

    def is_usable(self) -> bool:
        """Runs before each request. A socket that the server has closed is readable, so no query is needed."""
        if self.connection is None or self.connection.closed:
            return False
        poller = select.poll()
        poller.register(self.connection, select.POLLIN)
        return not poller.poll(0)
