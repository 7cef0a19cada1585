"""`cardhall backup`, `restore` and `import`: copies of a self-contained server's data."""

import os
import shutil
import sqlite3
import sys
import tempfile
from argparse import ArgumentParser, Namespace, _SubParsersAction
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from cardhall.cli.failure import Failure
from cardhall.cli.folder import lock_folder, make_private, open_folder
from cardhall.cli.setup import is_deployed, set_up
from cardhall.cli.sqlite import back_up, damage_in, flush
from cardhall.lib.wal import beside


def register(commands: "_SubParsersAction[ArgumentParser]") -> None:
    backup = commands.add_parser("backup", help="copy a self-contained server's data, even while it runs")
    backup.add_argument("copy", metavar="COPY", type=Path, help="a new folder, which `serve --data` can open")
    backup.add_argument("--data", metavar="DIR", help="the server's data folder")
    backup.set_defaults(run=run_backup)

    restore = commands.add_parser("restore", help="put a backup in place of a stopped self-contained server's data")
    restore.add_argument("backup", metavar="DIR", type=Path, help="the backup, which is left as it is")
    restore.add_argument("--data", metavar="DIR", help="the server's data folder")
    restore.set_defaults(run=run_restore)

    move = commands.add_parser("import", help="copy a self-contained server's data into an empty PostgreSQL database")
    move.add_argument("folder", metavar="DIR", type=Path, help="its data folder, or a backup")
    move.set_defaults(run=run_import)


def database_in(folder: Path) -> Path:
    from cardhall.server.environment import SQLITE_FILE

    if not os.access(folder / SQLITE_FILE, os.R_OK):
        raise Failure(f"{folder} holds no Cardhall database that this user can read")
    return folder / SQLITE_FILE


def run_backup(arguments: Namespace) -> None:
    from cardhall.server.environment import data_folder

    if is_deployed():
        raise Failure("DATABASE_URL is set: back PostgreSQL up with pg_dump")
    folder, copy = Path(arguments.data or data_folder()).expanduser(), arguments.copy
    database = database_in(folder)
    if os.path.lexists(copy):
        raise Failure(f"{copy} exists already: name a new folder")
    make_private(folder)
    back_up(database, copy)
    print(f"Backed up to {copy}")


def run_restore(arguments: Namespace) -> None:
    from cardhall.server.environment import data_folder

    if is_deployed():
        raise Failure("DATABASE_URL is set: restore PostgreSQL with pg_restore")
    folder, backup = Path(arguments.data or data_folder()).expanduser(), arguments.backup.expanduser()
    database = database_in(backup)
    if folder.resolve() == backup.resolve():
        raise Failure(f"{backup} is the data folder itself: name a backup")
    is_new = not any(folder.glob(f"{database.name}*")) and not (folder / "secret").exists()
    open_folder(folder)
    lock_folder(folder)
    try:
        with tempfile.TemporaryDirectory(dir=folder) as draft:
            files = copy_for_restoring(database, Path(draft))
            kept = None if is_new else set_aside(folder / database.name)
            for file in files:
                file.replace(folder / file.name)
        flush(folder)
    except (OSError, sqlite3.Error) as error:
        raise Failure(f"cannot restore {backup} to {folder}: {error}") from None
    print(f"Restored {backup}" + (f". What it replaced is in {kept}" if kept else ""))


def copy_for_restoring(database: Path, draft: Path) -> list[Path]:
    """Copies the database, and any secret key, into `draft`. Checks the copy, and returns the files."""
    for file in (database, beside(database, "wal"), database.with_name("secret")):
        if file.exists():
            (draft / file.name).touch(mode=0o600)
            shutil.copyfile(file, draft / file.name)
    copy = draft / database.name
    if damage := damage_in(copy):
        raise Failure(f"{database} is damaged ({damage}), so nothing was restored")
    with closing(sqlite3.connect(copy)) as connection:  # Closing checkpoints any write-ahead log.
        if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'matches_match'").fetchone():
            raise Failure(f"{database} is not a Cardhall database, so nothing was restored")
    files = list(draft.iterdir())
    flush(*files)
    return files


def set_aside(database: Path) -> Path:
    """Moves the data into a folder of its own, which is itself a backup."""
    kept = Path(tempfile.mkdtemp(prefix=f"replaced-{datetime.now(UTC):%Y-%m-%d-%H%M%S}-", dir=database.parent))
    shutil.copy(database.with_name("secret"), kept)
    for file in (database, beside(database, "wal"), beside(database, "shm")):
        if file.exists():
            file.rename(kept / file.name)
    flush(kept / "secret", kept)
    return kept


def run_import(arguments: Namespace) -> None:
    if not is_deployed():
        raise Failure("DATABASE_URL and REDIS_URL are not set: they name the deployment to import into")
    database = database_in(arguments.folder)
    secret = open_folder(arguments.folder)
    lock_folder(arguments.folder)
    set_up()

    from django.conf import settings

    from cardhall.cli.importing import import_database

    print(f"Imported {import_database(database):,} rows")
    if secret != settings.SECRET_KEY:
        kept = arguments.folder / "secret"
        print(f"cardhall: CARDHALL_SECRET_KEY is not the key in {kept}, so browsers may be signed out", file=sys.stderr)
