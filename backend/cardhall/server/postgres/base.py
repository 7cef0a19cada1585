import select
from typing import Any

import psycopg
from django.db.backends.postgresql import base

from cardhall.server.postgres.watch import watch


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if watch.silent:
            raise psycopg.OperationalError("the database is not answering")
        self.kept_cursors: dict[str, psycopg.Cursor[Any]] = {}
        return watch.include(super().get_new_connection(conn_params))

    def cursor_for(self, statement: str) -> Any:
        """psycopg's own cursor lets the server keep the statement's plan, and keeps its converters if used again."""
        self.close_if_health_check_failed()
        self.ensure_connection()
        if statement not in self.kept_cursors:
            self.kept_cursors[statement] = psycopg.Cursor(self.connection)
        return self._prepare_cursor(self.kept_cursors[statement])  # type: ignore[attr-defined]

    def is_usable(self) -> bool:
        """Asked before each request. A server that has hung up leaves word on the socket, so no query is needed."""
        if self.connection is None or self.connection.closed:
            return False
        word = select.poll()
        word.register(self.connection, select.POLLIN)
        return not word.poll(0)
