"""Checkpoints of SQLite's write-ahead log, made so that none ever overlaps a write.

SQLite 3.7.0 to 3.51.2 can lose commits if one connection writes while another starts a checkpoint: see "The WAL-Reset
Bug" in its manual. So automatic checkpoints are off, and ours run under the write lock. The blocking modes are no
substitute, since they go on without the lock when it is busy.
"""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path

LIMIT_BYTES = 4 * 2**20
PRAGMAS = [
    "journal_mode=WAL",
    "wal_autocheckpoint=0",
    # SQLite truncates the log to this size when it resets it, so a larger file needs a checkpoint.
    f"journal_size_limit={LIMIT_BYTES}",
]


def beside(database: Path, suffix: str) -> Path:
    return database.with_name(f"{database.name}-{suffix}")


def checkpoint(database: Path, timeout: float = 5) -> None:
    """A connection cannot checkpoint inside its own transaction, so a second one holds the lock."""
    with closing(sqlite3.connect(database, timeout)) as holder, closing(sqlite3.connect(database, timeout)) as copier:
        copier.execute("PRAGMA checkpoint_fullfsync=ON")
        holder.execute("BEGIN IMMEDIATE")
        copier.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()


def is_due(database: Path) -> bool:
    log = beside(database, "wal")
    return log.exists() and log.stat().st_size > LIMIT_BYTES


def final_checkpoint(database: Path) -> str | None:
    """Checkpoints, and returns a warning if the log remains. The last connection to close removes the log."""
    try:
        checkpoint(database)
        fault = beside(database, "wal").exists() and "another program has it open"
    except sqlite3.Error as error:
        fault = str(error)
    return f"cardhall: the latest moves are still in {database}-wal, so keep that file too: {fault}" if fault else None


if __name__ == "__main__":
    sys.exit(final_checkpoint(Path(sys.argv[1])))
