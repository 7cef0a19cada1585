"""Database helpers: recognising and tolerating outages, locks and checkpoints."""

import logging
import math
import sqlite3
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import InterfaceError, OperationalError, connection
from django.db.backends.signals import connection_created
from django.db.models import QuerySet
from django.dispatch import receiver

from cardhall.lib import wal

logger = logging.getLogger(__name__)

# PostgreSQL's codes for a full disk, a failing one, and a replica that takes no writes.
STORAGE_STATES = {"53100", "58030", "25006"}
STORAGE_CODES = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CORRUPT}
REMEMBERED_SECONDS = 10

storage_failed_at = -math.inf


def outage_in(error: BaseException | None) -> str | None:
    """Returns the database's error message if an outage is anywhere in the exception's chain, or else None."""
    global storage_failed_at
    message = None
    while error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        in_storage = code in STORAGE_CODES or getattr(error, "sqlstate", None) in STORAGE_STATES
        if in_storage:
            storage_failed_at = time.monotonic()
        if in_storage or isinstance(error, OperationalError | InterfaceError):
            message = str(error).partition("\n")[0] or type(error).__name__
        error = error.__cause__ or error.__context__
    return message


def storage_is_failing() -> bool:
    """Returns whether a recent query hit a storage error. On a full disk, a small test write may still succeed."""
    return time.monotonic() < storage_failed_at + REMEMBERED_SECONDS


def close_on_failure(execute: Callable[..., Any], sql: str, params: Any, many: bool, context: dict[str, Any]) -> Any:
    """Closes a failed query's cursor, which a traceback would otherwise leave to the garbage collector.

    The collector may run on any thread, and closing waits for the cursor's connection. If that connection is waiting
    for the write lock, which the collecting thread holds, every write stalls until the wait times out.
    """
    try:
        return execute(sql, params, many, context)
    except Exception:
        context["cursor"].close()
        raise


@receiver(connection_created)
def guard_cursors(connection: Any, **_: Any) -> None:
    if connection.vendor == "sqlite" and close_on_failure not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, close_on_failure)


@contextmanager
def waiting_at_most(seconds: float) -> Iterator[None]:
    """Limits the wait for SQLite's write lock, which another program could hold indefinitely."""
    if connection.vendor != "sqlite":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute(f"PRAGMA busy_timeout={seconds * 1000:.0f}")
        try:
            yield
        finally:
            cursor.execute(f"PRAGMA busy_timeout={connection.settings_dict['OPTIONS']['timeout'] * 1000}")


@contextmanager
def if_writable() -> Iterator[None]:
    """Skips an optional write, such as a last-seen time, during an outage. In a transaction, errors propagate."""
    if connection.in_atomic_block:
        yield
        return
    try:
        with waiting_at_most(0.25):
            yield
    except Exception as error:
        if not outage_in(error):
            raise


@contextmanager
def suppress_outage() -> Iterator[None]:
    """Logs a database outage as one line, and suppresses it. It suits tasks that a sweeper will retry."""
    try:
        yield
    except Exception as error:
        if not (message := outage_in(error)):
            raise
        logger.warning("A task cannot use the database: %s", message)


def checkpoint_if_due() -> None:
    if wal.is_due(database := connection.settings_dict["NAME"]):
        with connection.wrap_database_errors:
            wal.checkpoint(database)


def lock_rows(rows: QuerySet[Any]) -> None:
    """Locks the rows until the transaction ends. Others may still insert rows that refer to them."""
    list(rows.select_for_update(no_key=True).values_list("pk"))


def advisory_lock(name: str) -> None:
    """Holds the named lock until the transaction ends. SQLite needs none, since it has one writer at a time."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [zlib.crc32(f"cardhall:{name}".encode())])


def keep_first(rows: QuerySet[Any], order: str, count: int) -> None:
    """Deletes all but the first `count` rows in that order."""
    rows.filter(id__in=list(rows.order_by(order).values_list("id", flat=True)[count:])).delete()
