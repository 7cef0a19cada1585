import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import connection

from cardhall.lib import wal

pytestmark = pytest.mark.once


def connect(file, timeout=60):
    database = sqlite3.connect(file, timeout, isolation_level=None)
    database.executescript(";".join(f"PRAGMA {each}" for each in [*wal.PRAGMAS, "synchronous=OFF"]))
    return database


@pytest.fixture
def file(tmp_path):
    with closing(connect(file := tmp_path / "database")) as kept_open:
        kept_open.execute("CREATE TABLE moves (data)")
        yield file


def test_no_commit_sets_off_a_checkpoint(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA wal_autocheckpoint").fetchone() == (0,)


def test_a_checkpoint_does_not_start_during_a_write(file):
    before = file.read_bytes()
    with closing(connect(file)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        with pytest.raises(sqlite3.OperationalError, match="locked"):
            wal.checkpoint(file, timeout=0)
    assert file.read_bytes() == before
    wal.checkpoint(file)
    assert file.read_bytes() != before


def test_a_write_does_not_start_during_a_checkpoint(file, monkeypatch):
    refusals, real = [], sqlite3.connect

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            try:
                writer.execute("INSERT INTO moves VALUES (1)")
            except sqlite3.OperationalError as error:
                refusals.append(str(error))

    def traced(*arguments):
        (database := real(*arguments)).set_trace_callback(try_to_write)
        return database

    with closing(connect(file, timeout=0)) as writer:
        monkeypatch.setattr(sqlite3, "connect", traced)
        wal.checkpoint(file)
    assert refusals == ["database is locked"]


def test_the_log_shrinks_again_and_several_writers_lose_nothing(file):
    def write(_):
        with closing(connect(file)) as database:
            for _ in range(100):
                database.execute("INSERT INTO moves VALUES (zeroblob(50000))")
                if wal.is_due(file):
                    wal.checkpoint(file, timeout=60)

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(write, range(4)))
    wal.checkpoint(file)
    with closing(connect(file)) as database:
        database.execute("INSERT INTO moves VALUES (1)")
        assert database.execute("SELECT count(*) FROM moves").fetchone() == (401,)
    assert not wal.is_due(file)
