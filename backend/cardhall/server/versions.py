"""How the database's migrations compare with this release's."""

import logging
import os
from functools import cache

from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

logger = logging.getLogger(__name__)

Names = set[tuple[str, str]]


@cache
def known() -> Names:
    return set(MigrationLoader(None).disk_migrations)


def applied(database: BaseDatabaseWrapper = connection) -> Names:
    return set(MigrationRecorder(database).applied_migrations())


def pending() -> Names:
    return known() - applied()


def too_new() -> str | None:
    """Returns an error message if a later release has migrated the database, which this one could damage."""
    if unknown := applied() - known():
        return (
            f"the database has been upgraded by a later release of Cardhall (migration {'.'.join(min(unknown))}):"
            " install that release, or restore a backup from before it"
        )
    return None


def stop_if_too_new() -> None:
    if reason := too_new():
        logger.error("Stopping, since %s", reason)
        os._exit(1)
