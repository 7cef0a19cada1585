"""Opening a database that another release made. `test_stored.py` migrates the data of each one."""

import lzma
import resource
import sqlite3
import stat
import subprocess
from contextlib import closing

import psycopg
import pytest

from tests.conftest import POSTGRES_URL
from tests.hosting.test_backup import DATABASE, cardhall
from tests.services import eventually
from tests.stack import CARDHALL, clean_environment, running
from tests.stored.test_stored import RELEASES

FROM_THE_FUTURE = "INSERT INTO django_migrations (app, name, applied) VALUES ('seasons', '0001_initial', '2030-01-01')"


def unpacked(release, folder):
    """As readable as an earlier release may have left it."""
    folder.mkdir()
    (folder / DATABASE).write_bytes(lzma.decompress((release / "cardhall.sqlite3.xz").read_bytes()))
    (folder / DATABASE).chmod(0o644)
    return folder


def contents(folder):
    with closing(sqlite3.connect(folder / DATABASE)) as database:
        return list(database.iterdump())


def execute(folder, script):
    with closing(sqlite3.connect(folder / DATABASE)) as database:
        database.executescript(script)


@pytest.mark.once
def test_an_upgrade_first_makes_a_private_copy_that_restores(tmp_path):
    stored = contents(data := unpacked(RELEASES[0], tmp_path / "data"))
    for year in range(2020, 2024):
        (data / f"backups/{year}-before-1.0.0").mkdir(mode=0o700, parents=True)
    code, said = cardhall("migrate", "--data", data)
    *earlier, copy = sorted(data.glob("backups/*"))
    assert (code, str(copy) in said, [each.name[:4] for each in earlier]) == (0, True, ["2022", "2023"])
    assert contents(data) != stored
    assert {stat.S_IMODE(file.stat().st_mode) for file in data.rglob("*") if file.is_file()} == {0o600}

    assert cardhall("restore", copy, "--data", data)[0] == 0
    assert contents(data) == stored


@pytest.mark.once
def test_a_disk_too_full_for_the_copy_stops_the_upgrade(tmp_path):
    stored = contents(data := unpacked(RELEASES[0], tmp_path / "data"))
    done = subprocess.run(
        [*CARDHALL, "serve", "--port", "0", "--data", data],
        env=clean_environment(),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000)),
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert done.stderr.endswith("An upgrade needs that copy first, so nothing was changed\n")
    assert (contents(data), list(data.glob("backups/*"))) == (stored, [])


@pytest.mark.once
@pytest.mark.slow
def test_an_upgrade_that_fails_half_way_is_undone(tmp_path):
    execute(data := unpacked(RELEASES[0], tmp_path / "data"), "CREATE TABLE tables_member (in_the_way)")
    stored = contents(data)
    code, said = cardhall("manage", "--data", data, "check")
    assert (code, "back as it was" in said, "cannot prepare the database" in said) == (1, True, True)
    assert (contents(data), list(data.glob("backups/*"))) == (stored, [])


@pytest.mark.once
def test_a_later_releases_folder_is_refused_untouched(tmp_path):
    execute(data := unpacked(RELEASES[-1], tmp_path / "data"), FROM_THE_FUTURE)
    stored = contents(data)
    code, said = cardhall("serve", "--port", "0", "--data", data)
    assert (code, "later release of Cardhall (migration seasons.0001_initial)" in said) == (1, True)
    assert contents(data) == stored


@pytest.mark.deployed
def test_a_deployment_stops_when_a_later_release_migrates_and_does_not_start_again():
    with running(POSTGRES_URL) as stack:
        with psycopg.connect(stack.environment["DATABASE_URL"]) as database:
            database.execute(FROM_THE_FUTURE)
        for command in ("migrate", "worker"):
            done = subprocess.run([*CARDHALL, command], env=stack.environment, capture_output=True, timeout=120)
            assert (done.returncode, b"later release" in done.stderr) == (1, True)
        eventually(lambda: [each.process.poll() for each in stack.webs + stack.workers] == [1, 1])
        assert "later release" in stack.log.read_text()


@pytest.mark.once
def test_a_running_servers_files_are_its_owners_alone(stack):
    stack.guest()
    modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in stack.data.iterdir()}
    assert modes == dict.fromkeys(["lock", "secret", DATABASE, f"{DATABASE}-wal", f"{DATABASE}-shm"], 0o600)
