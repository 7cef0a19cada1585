from typing import Any

import psycopg
from django.db.backends.postgresql import base

from cardhall.server.postgres.watch import watch


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if watch.silent:
            raise psycopg.OperationalError("the database is not answering")
        return watch.include(super().get_new_connection(conn_params))
