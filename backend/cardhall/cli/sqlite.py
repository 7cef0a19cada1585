"""Checks, backs up and checkpoints the SQLite file without Django."""

import os
import shutil
import signal
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import NoReturn

from cardhall.cli.failure import Failure
from cardhall.lib import wal


def damage_in(database: Path) -> str | None:
    """Returns a description of any corruption in the file, without modifying it."""
    # A write-ahead log may belong to another database, which only the slower check detects. If there is no log,
    # `immutable` stops SQLite from creating one.
    logged = wal.beside(database, "wal").exists()
    option, check = ("mode=ro", "integrity_check") if logged else ("immutable=1", "quick_check")
    try:
        with closing(sqlite3.connect(f"{database.absolute().as_uri()}?{option}", uri=True)) as connection:
            verdict: str = connection.execute(f"PRAGMA {check}(1)").fetchone()[0]
    except sqlite3.OperationalError as error:
        raise Failure(f"cannot read {database}: {error}") from None
    except sqlite3.DatabaseError as error:
        return str(error)
    return None if verdict == "ok" else verdict.splitlines()[-1]


def back_up(database: Path, copy: Path) -> None:
    """Copies the data to a temporary folder, which is renamed to `copy` once it is complete and checked."""
    try:
        copy.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=copy.parent) as draft, closing(sqlite3.connect(database)) as source:
            (file := Path(draft, database.name)).touch(mode=0o600)
            with closing(sqlite3.connect(file)) as target:
                source.backup(target)
            if damage := damage_in(file):
                raise Failure(f"{database} is damaged ({damage}), so no backup was made: keep your earlier ones")
            shutil.copy(database.with_name("secret"), draft)
            flush(*Path(draft).iterdir(), Path(draft))
            Path(draft).rename(copy)
            flush(copy.parent)
    except (OSError, sqlite3.Error) as error:
        raise Failure(f"cannot back {database.parent} up to {copy}: {error}") from None


def flush(*paths: Path) -> None:
    """Calls fsync on each file or directory."""
    for path in paths:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def exit_with_checkpoint(database: Path) -> NoReturn:
    """Ends this process, and leaves all of the data in the main database file.

    SQLite removes its write-ahead log when the last connection closes, but threads that cannot be stopped hold
    connections. `execv` ends those threads, and keeps this process's id and its lock on the folder.
    """
    for each in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(each, signal.SIG_IGN)
    os.execv(sys.executable, [sys.executable, "-I", wal.__file__, str(database)])
