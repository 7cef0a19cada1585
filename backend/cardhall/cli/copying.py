"""`cardhall backup` and `cardhall import`: copies of a self-contained server's data."""

import os
import shutil
import sqlite3
import sys
import tempfile
from argparse import ArgumentParser, Namespace, _SubParsersAction
from contextlib import closing
from pathlib import Path

from cardhall.cli.failure import Failure
from cardhall.cli.setup import is_deployed, open_folder, set_up


def register(commands: "_SubParsersAction[ArgumentParser]") -> None:
    backup = commands.add_parser("backup", help="copy a self-contained server's data, even while it runs")
    backup.add_argument("copy", metavar="COPY", type=Path, help="a new folder, which `serve --data` can open")
    backup.add_argument("--data", metavar="DIR", help="the server's data folder")
    backup.set_defaults(run=run_backup)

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
    try:
        copy.parent.mkdir(parents=True, exist_ok=True)
        # It gets its name only once it is whole.
        with tempfile.TemporaryDirectory(dir=copy.parent) as draft, closing(sqlite3.connect(database)) as source:
            with closing(sqlite3.connect(Path(draft, database.name))) as target:
                source.backup(target)
            shutil.copy(folder / "secret", draft)
            Path(draft).rename(copy)
    except (OSError, sqlite3.Error) as error:
        raise Failure(f"cannot back {folder} up to {copy}: {error}") from None
    print(f"Backed up to {copy}")


def run_import(arguments: Namespace) -> None:
    if not is_deployed():
        raise Failure("DATABASE_URL and REDIS_URL are not set: they name the deployment to import into")
    database = database_in(arguments.folder)
    secret = open_folder(arguments.folder, claim=True)
    set_up()

    from django.conf import settings

    from cardhall.cli.importing import import_database

    print(f"Imported {import_database(database):,} rows")
    if secret != settings.SECRET_KEY:
        kept = arguments.folder / "secret"
        print(f"cardhall: CARDHALL_SECRET_KEY is not the key in {kept}, so browsers may be signed out", file=sys.stderr)
