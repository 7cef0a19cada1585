"""Care of the SQLite file while no server has it open."""

import os
import signal
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from typing import NoReturn

from cardhall.cli.failure import Failure

CHECKPOINT = """
import sqlite3, sys
try:
    database = sqlite3.connect(sys.argv[1])
    database.execute("PRAGMA checkpoint_fullfsync=ON")
    fault = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0] and "another program has it open"
    database.close()
except sqlite3.Error as error:
    fault = error
if fault:
    sys.exit(f"cardhall: the latest moves are still in {sys.argv[1]}-wal, so keep that file too: {fault}")
"""


def beside(database: Path, suffix: str) -> Path:
    return database.with_name(f"{database.name}-{suffix}")


def damage_in(database: Path) -> str | None:
    """What is wrong with the file, if anything. Looking changes nothing."""
    # A write-ahead log may be another database's, which only the slower check can tell. Without one,
    # `immutable` keeps SQLite from making it.
    logged = beside(database, "wal").exists()
    option, check = ("mode=ro", "integrity_check") if logged else ("immutable=1", "quick_check")
    try:
        with closing(sqlite3.connect(f"{database.absolute().as_uri()}?{option}", uri=True)) as connection:
            verdict: str = connection.execute(f"PRAGMA {check}(1)").fetchone()[0]
    except sqlite3.OperationalError as error:
        raise Failure(f"cannot read {database}: {error}") from None
    except sqlite3.DatabaseError as error:
        return str(error)
    return None if verdict == "ok" else verdict.splitlines()[-1]


def flush(*paths: Path) -> None:
    """Have these files, or these folders' lists of names, reach the disk."""
    for path in paths:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def exit_with_checkpoint(database: Path) -> NoReturn:
    """End this process, leaving all of the data in the one file.

    SQLite removes its write-ahead log when the last connection closes, and threads that cannot be stopped hold
    some. Becoming another program ends them all, and keeps this process's id and its claim on the folder.
    """
    for each in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(each, signal.SIG_IGN)
    os.execv(sys.executable, [sys.executable, "-I", "-c", CHECKPOINT, str(database)])
