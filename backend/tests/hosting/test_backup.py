"""A self-contained server's data folder: stopping, backing up and restoring."""

import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest
from django.db import connection

from cardhall.cli import main
from tests.people import ok
from tests.scenes import table_on
from tests.stack import CARDHALL, clean_environment

pytestmark = pytest.mark.once

DATABASE = "cardhall.sqlite3"


def guests_in(folder):
    """By the one file alone."""
    with closing(sqlite3.connect(f"file:{folder / DATABASE}?immutable=1", uri=True)) as database:
        return {name for (name,) in database.execute("SELECT name FROM players_player")}


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


def command(capsys, *words):
    return main(list(map(str, words))), "".join(capsys.readouterr())


def cardhall(*words):
    """In a process of its own, since a claim on a folder lasts as long as that."""
    done = subprocess.run([*CARDHALL, *words], env=clean_environment(), capture_output=True, text=True, timeout=120)
    return done.returncode, done.stdout + done.stderr


@pytest.fixture(scope="module")
def backup(stack, tmp_path_factory):
    copy = tmp_path_factory.mktemp("backups") / "monday"
    stack.guest("Backed up")
    assert main(["backup", "--data", str(stack.data), str(copy)]) == 0
    return copy


def test_a_backup_of_a_running_server_is_restored_after_a_crash_and_what_it_replaces_is_kept(own_stack, tmp_path):
    stack, server, copy = own_stack, own_stack.webs[0], tmp_path / "backups" / "first"
    me = stack.visitor().open_session("Early")
    path = f"/matches/{table_on(stack, me, *['easy'] * 3, play_until={'deal': 99})['id']}/record"
    record, unfinished = ok(me.get(path)), me.turn(me.start())
    stack.run(*CARDHALL, "backup", copy)
    me.move(unfinished)
    stack.guest("Late")
    assert "another Cardhall is using" in cardhall("restore", copy, "--data", stack.data)[1]

    server.stop()
    backed_up, said = files_in(copy), stack.run(*CARDHALL, "restore", copy)
    (replaced,) = stack.data.glob("replaced-*")
    assert str(replaced) in said
    assert files_in(copy) == backed_up
    server.start()
    assert (ok(me.get(path)), me.look(unfinished)) == (record, unfinished)
    me.move(unfinished)

    # Closing the terminal leaves one whole file, as Ctrl-C does.
    stack.guest("Last")
    server.process.send_signal(signal.SIGHUP)
    assert server.process.wait(timeout=30) == 0
    assert files_in(stack.data).keys() == {DATABASE, "lock", "secret"}
    assert guests_in(stack.data) == {"Early", "Last"}
    assert cardhall("restore", replaced, "--data", tmp_path / "undone")[0] == 0
    assert guests_in(tmp_path / "undone") == {"Early", "Late"}


def test_a_backup_needs_a_database_and_overwrites_nothing(stack, tmp_path, capsys):
    assert "holds no Cardhall database" in command(capsys, "backup", "--data", tmp_path, tmp_path / "copy")[1]
    assert "exists already" in command(capsys, "backup", "--data", stack.data, tmp_path)[1]
    assert not list(tmp_path.iterdir())


def cut_short(database):
    database.write_bytes(database.read_bytes()[:100_000])


def overwrite_a_page(database):
    with database.open("r+b") as file:
        file.seek(20 * 4096)
        file.write(b"\xff" * 4096)


def replace_with_another_programs(database):
    database.unlink()
    with closing(sqlite3.connect(database)) as other:
        other.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("harm", "cause"),
    [(cut_short, "is damaged"), (overwrite_a_page, "is damaged"), (replace_with_another_programs, "not a Cardhall")],
)
def test_a_bad_backup_replaces_nothing(backup, tmp_path, capsys, harm, cause):
    bad, data = (shutil.copytree(backup, tmp_path / name) for name in ("bad", "data"))
    harm(bad / DATABASE)
    code, said = command(capsys, "restore", bad, "--data", data)
    assert (code, cause in said, "nothing was restored" in said) == (1, True, True)
    assert {file.name for file in data.iterdir()} == {DATABASE, "lock", "secret"}
    assert "Backed up" in guests_in(data)


def test_a_damaged_database_is_not_backed_up(backup, tmp_path, capsys):
    overwrite_a_page(shutil.copytree(backup, tmp_path / "data") / DATABASE)
    assert "no backup was made" in command(capsys, "backup", "--data", tmp_path / "data", tmp_path / "copy")[1]
    assert not (tmp_path / "copy").exists()


def test_a_server_does_not_start_on_a_backup_copied_over_a_crashed_ones_files(backup, tmp_path):
    data, crashed = shutil.copytree(backup, tmp_path / "data"), tmp_path / "crashed"
    with closing(sqlite3.connect(data / DATABASE, isolation_level=None)) as database:
        grow = "INSERT INTO django_session VALUES (hex(randomblob(16)), hex(randomblob(2000)), '2100-01-01')"
        for statement in [*[grow] * 50, "PRAGMA wal_checkpoint(TRUNCATE)", grow]:
            database.execute(statement)
        shutil.copytree(data, crashed)
    shutil.copytree(backup, crashed, dirs_exist_ok=True)
    code, said = cardhall("serve", "--port", "0", "--data", crashed)
    assert (code, "is damaged" in said, "cardhall restore" in said) == (1, True, True)
    assert (crashed / DATABASE).read_bytes() == (backup / DATABASE).read_bytes()


def test_a_commit_is_flushed_past_the_drives_cache(db):
    with connection.cursor() as cursor:
        assert [cursor.execute(f"PRAGMA {name}").fetchone() for name in ("synchronous", "fullfsync")] == [(2,), (1,)]
