"""`python -m tests.stored.make` stores a small database of each kind, in a folder named after this release."""

import lzma
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.services import Postgres
from tests.stack import Stack

FOLDER = Path(__file__).parent / version("cardhall")
SECRET_KEY = "the stored databases' key, which guards nothing"


def fill(folder, kind, **settings):
    stack = Stack(folder, {"CARDHALL_SECRET_KEY": SECRET_KEY, **settings})
    stack.data.mkdir(exist_ok=True)
    (folder / f"{kind}.json").write_text(stack.run(sys.executable, "-m", "tests.stored.evening"), encoding="utf-8")
    return stack.data


def sqlite_file(folder):
    file = fill(folder, "sqlite") / "cardhall.sqlite3"
    with closing(sqlite3.connect(file)) as database:
        database.execute("VACUUM")
    return file.read_bytes()


def postgres_dump(folder):
    with Postgres() as postgres:
        fill(folder, "postgresql", DATABASE_URL=postgres.url)
        dump = subprocess.check_output([postgres.bin / "pg_dump", "--no-owner", "--rows-per-insert=500", postgres.url])
    # Plain SQL with no psql commands and no newer server's timeouts, so that any version loads it.
    return re.sub(rb"(?m)^(\\(un)?restrict |SET \w+_timeout ).*\n", b"", dump)


if __name__ == "__main__":
    if FOLDER.exists():
        sys.exit(f"{FOLDER} exists. A release's data is made once: raise the version first.")
    with tempfile.TemporaryDirectory() as name:
        draft = Path(name)
        (draft / "cardhall.sqlite3.xz").write_bytes(lzma.compress(sqlite_file(draft)))
        (draft / "cardhall.sql.xz").write_bytes(lzma.compress(postgres_dump(draft)))
        shutil.copytree(draft, FOLDER, ignore=shutil.ignore_patterns("data"))
    print(f"Made {FOLDER}")
