"""Migrates the database. A self-contained server's is backed up first, and restored if migrating fails."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from django.core.management import call_command
from django.db import DatabaseError, OperationalError, connection, connections

from cardhall.cli.failure import Failure
from cardhall.cli.folder import lock_folder
from cardhall.cli.sqlite import back_up, flush
from cardhall.lib.wal import beside
from cardhall.server import versions

COPIES_KEPT = 3


def migrate(verbosity: int = 0) -> None:
    try:
        refuse_later_release()
        if not (pending := versions.pending()) and not verbosity:
            return  # Django would take half a second to find nothing to do.
        with ExitStack() as exits:
            if connection.vendor == "sqlite" and pending and versions.applied():
                exits.enter_context(backed_up(Path(connection.settings_dict["NAME"])))
            call_command("migrate", interactive=False, verbosity=verbosity, skip_checks=not verbosity)
    except DatabaseError as error:
        raise Failure(f"cannot prepare the database: {str(error).strip().splitlines()[0]}") from None
    finally:
        connections.close_all()


def refuse_later_release() -> None:
    if reason := versions.too_new():
        raise Failure(reason)


def refuse_later_release_if_reachable() -> None:
    """A deployed process may start while PostgreSQL is down. It repeats this check as it runs."""
    with suppress(OperationalError):
        refuse_later_release()
    connections.close_all()


@contextmanager
def backed_up(database: Path) -> Iterator[None]:
    lock_folder(database.parent)  # An earlier release may still be serving it.
    copies = database.with_name("backups")
    copy = copies / f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}-before-{version('cardhall')}"
    try:
        back_up(database, copy)
    except Failure as failure:
        raise Failure(f"{failure}. An upgrade needs that copy first, so nothing was changed") from None
    print(f"cardhall: upgrading the database. It is first backed up to {copy}", file=sys.stderr)
    try:
        yield
    except BaseException:
        put_back(copy, database)
        print("cardhall: the upgrade failed, so the database is back as it was", file=sys.stderr)
        raise
    # The new backup is never deleted, even if a wrong clock makes it sort as the oldest.
    earlier = sorted((each for each in copies.glob("*-before-*") if each != copy), reverse=True)
    for old in earlier[COPIES_KEPT - 1 :]:
        shutil.rmtree(old)


def put_back(copy: Path, database: Path) -> None:
    """Restores the backup by renaming it, since the disk may be too full for a copy."""
    connections.close_all()
    for suffix in ("wal", "shm"):
        beside(database, suffix).unlink(missing_ok=True)
    (copy / database.name).replace(database)
    flush(database.parent)
    shutil.rmtree(copy)
