"""The scripts in deploy/. Docker is a stand-in that notes each call, and runs what a container would."""

import lzma
import re
import shutil
import stat
import subprocess
import sys

import psycopg
import pytest

from tests.hosting.compose import FILE, ROOT
from tests.services import Postgres
from tests.stack import clean_environment
from tests.stored.test_stored import RELEASES

DOCKER = f"""#!/bin/sh
echo "$*" >>calls
case "$*" in
version*) echo "${{ENGINE:-28.2.2}}" ;;
*pg_dump*) if [ "$FULL" ]; then echo half; exit 1; fi ;;
esac
[ "$DATABASE_URL" ] || exit 0
case "$*" in
"compose exec -T postgres "*) shift 4; exec "$@" ;;
"compose run --rm migrate "*) shift 4; exec {sys.executable} -m "$@" ;;
"compose up --detach --wait") exec {sys.executable} -m cardhall migrate ;;
esac
"""


class Checkout:
    def __init__(self, folder):
        self.folder, self.environment = folder, clean_environment()
        shutil.copytree(ROOT / "deploy", folder / "deploy")
        (folder / "docker").write_text(DOCKER)
        (folder / "docker").chmod(0o755)

    def run(self, script, *arguments, **more):
        (self.folder / "calls").write_text("")
        environment = self.environment | {"PATH": f"{self.folder}:{self.environment['PATH']}", **more}
        command = [self.folder / "deploy" / script, *arguments]
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)

    def read(self, name):
        return (self.folder / name).read_text()

    @property
    def dumps(self):
        return sorted(self.folder.glob("backups/*"))


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.once
def test_hosting_takes_one_command_whose_secrets_are_made_once(checkout):
    (old_dump := checkout.folder / "cardhall.dump").touch(mode=0o644)
    assert checkout.run("up").returncode == 0
    assert re.search("pull --ignore-buildable\n.*build --pull\n.*up --detach --wait\n", checkout.read("calls"))
    secrets = re.match("CARDHALL_SECRET_KEY=[0-9a-f]{64}\nPOSTGRES_PASSWORD=[0-9a-f]{64}\n", checkout.read(".env"))[0]

    checkout.run("up", "old.example.org")
    assert checkout.run("up", "cards.example.org").stdout.endswith("Cardhall is open at https://cards.example.org\n")
    assert checkout.run("up", "https://cards.example.org/").returncode == 2
    settings = "CARDHALL_PUBLIC_URL=https://cards.example.org\nCOMPOSE_PROFILES=https\n"
    assert checkout.read(".env").startswith(secrets + settings)
    assert (mode_of(checkout.folder / ".env"), mode_of(old_dump), checkout.dumps) == (0o600, 0o600, [])


@pytest.mark.once
def test_an_engine_that_cannot_make_the_network_is_named(checkout):
    refused = checkout.run("up", ENGINE="26.1.4")
    assert (refused.returncode, "Engine 26.1.4" in refused.stderr, "compose" in checkout.read("calls")) == (
        1,
        True,
        False,
    )
    (checkout.folder / ".env").write_text("IPV6=false\n")
    assert checkout.run("up", ENGINE="26.1.4").returncode == 0


@pytest.mark.once
def test_a_changed_caddyfile_changes_what_compose_starts_caddy_with(checkout):
    checkout.run("up")
    before = checkout.read(".env")
    (checkout.folder / "deploy/Caddyfile").write_text("# Changed\n")
    checkout.run("up")
    [change] = set(checkout.read(".env").split()) - set(before.split())
    assert f"${{{change.partition('=')[0]}:-}}" in FILE["services"]["caddy"]["environment"].values()


@pytest.mark.once
def test_git_ignores_dumps():
    assert {"/backups/", "*.dump"} <= set((ROOT / ".gitignore").read_text().split())


@pytest.mark.deployed
def test_an_upgrade_dumps_first_or_changes_nothing_and_the_dump_restores(checkout):
    def contents():
        with psycopg.connect(url) as database:
            queries = ["SELECT app, name FROM django_migrations ORDER BY id", "SELECT * FROM matches_move ORDER BY id"]
            return [database.execute(query).fetchall() for query in queries]

    with Postgres() as postgres:
        url = postgres.url.removesuffix("postgres") + "cardhall"
        with psycopg.connect(postgres.url, autocommit=True) as server:
            server.execute("CREATE DATABASE cardhall")
        with psycopg.connect(url) as database:
            database.execute(lzma.decompress((RELEASES[0] / "cardhall.sql.xz").read_bytes()))
        checkout.environment |= postgres.environment | {"DATABASE_URL": url, "REDIS_URL": "redis://127.0.0.1:1"}
        checkout.environment["CARDHALL_SECRET_KEY"] = "k" * 50
        (checkout.folder / ".env").write_text("POSTGRES_PASSWORD=old\n")
        stored = contents()

        stopped = checkout.run("up", FULL="yes")
        assert (stopped.returncode, "nothing was changed" in stopped.stderr) == (1, True)
        assert checkout.read("calls").endswith("compose start web worker reviews beat\n")
        assert (contents(), checkout.dumps) == (stored, [])

        for year in range(2020, 2024):
            (checkout.folder / f"backups/{year}-before-upgrade.dump").touch()
        said, (*earlier, dump) = checkout.run("up").stdout, checkout.dumps
        assert (dump.name in said, mode_of(dump), [each.name[:4] for each in earlier]) == (
            True,
            0o600,
            ["2022", "2023"],
        )
        assert (upgraded := contents()) != stored

        assert (checkout.run("restore", earlier[0]).returncode, contents()) == (1, upgraded)
        assert (checkout.run("restore", dump).returncode, contents()) == (0, stored)
