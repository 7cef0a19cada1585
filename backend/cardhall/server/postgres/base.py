import select
from typing import Any

import psycopg
from django.db.backends.postgresql import base

from cardhall.server.postgres.watch import watch


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if watch.silent:
            raise psycopg.OperationalError("the database is not answering")
        return watch.include(super().get_new_connection(conn_params))

    def is_usable(self) -> bool:
        """Asked before each request. A server that has hung up leaves word on the socket, so no query is needed."""
        if self.connection is None or self.connection.closed:
            return False
        word = select.poll()
        word.register(self.connection, select.POLLIN)
        return not word.poll(0)
