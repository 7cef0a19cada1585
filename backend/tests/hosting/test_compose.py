"""The deployment, as docker-compose.yml and docs/operators/hosting.md describe it."""

import json
import re
import subprocess
import sys

import httpx
import pytest

from cardhall.games.match.verification import verify
from tests.hosting.compose import DOT_ENV, FILE, ROOT, Container, composed, interpolate
from tests.people import Person, ok
from tests.scenes import next_named
from tests.services import eventually
from tests.stack import BACKEND


class Hall:
    """A deployment on which someone has played the last deal of a match."""

    def __init__(self, log, postgres, containers):
        self.log, self.postgres, self.containers = log, postgres, containers
        self.webs = containers["web"]
        self.me = Person(self.webs[0].url).become_guest()
        self.elsewhere = Person(self.webs[1].url, headers=self.me.headers)
        scene = {"game": "sevens", "seats": [self.me.id, *["medium"] * 3], "play_until": {"deal": 8}, "seed": "5e" * 32}
        rig = {"input": json.dumps(scene), "env": self.webs[0].environment, "cwd": BACKEND, "text": True}
        self.match = {"id": subprocess.check_output([sys.executable, "-m", "tests.rig"], **rig).strip()}
        self.path, self.moves = f"/matches/{self.match['id']}", 0
        while (now := self.me.turn(self.match))["status"] == "playing":
            (self.me, self.elsewhere)[self.moves % 2].move(now)
            self.moves += 1

    def in_postgres(self, script, folder):
        subprocess.run(["sh", "-ec", script], cwd=folder, env=self.postgres.environment, check=True)


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    log = tmp_path_factory.mktemp("compose") / "log"
    with composed(log) as (postgres, containers):
        yield Hall(log, postgres, containers)


@pytest.mark.deployed
def test_it_plays_and_reviews_a_match(hall):
    verify(ok(hall.me.get(hall.path + "/record")))
    eventually(lambda: hall.elsewhere.get(hall.path + "/review").status_code == 200, seconds=120)


@pytest.mark.deployed
def test_each_process_counts_its_own_work(hall):
    assert [web.metric("cardhall_move_seconds_count") for web in hall.webs] == [(hall.moves + 1) // 2, hall.moves // 2]
    assert hall.containers["worker"][0].metric("cardhall_bot_lag_seconds_count") >= hall.moves - 1
    assert hall.containers["reviews"][0].metric("cardhall_bot_lag_seconds_count") == 0

    with hall.elsewhere.events(f"/matches/{hall.me.start(replace=True)['id']}/events") as events:
        next_named(events, "match")
        assert [web.metric("cardhall_open_streams") for web in hall.webs] == [0, 1]
    eventually(lambda: hall.webs[1].metric("cardhall_open_streams") == 0)


@pytest.mark.deployed
def test_its_logs_are_json_and_hold_no_secret(hall):
    request_id = hall.me.get("/me").headers["X-Request-ID"]
    text = hall.log.read_text()
    (line,) = (line for line in map(json.loads, text.splitlines()) if line["request_id"] == request_id)
    assert (line["route"], line["status"]) == ("/api/v1/me", 200)
    secrets = ["5e" * 8, hall.me.headers["Authorization"][-20:], DOT_ENV["POSTGRES_PASSWORD"]]
    assert not [secret for secret in (*secrets, DOT_ENV["CARDHALL_SECRET_KEY"]) if secret in text]


@pytest.mark.deployed
def test_running_processes_carry_on_from_a_restored_dump(hall, tmp_path):
    record, log = ok(hall.me.get(hall.path + "/record")), hall.me.all_of(hall.path + "/log")
    hall.in_postgres("pg_dump -U cardhall --format=custom cardhall > dump", tmp_path)
    latecomer = Person(hall.webs[0].url).become_guest()
    afresh = "dropdb -U cardhall --force cardhall; createdb -U cardhall cardhall"
    hall.in_postgres(f"{afresh}; pg_restore -U cardhall --dbname=cardhall --single-transaction dump", tmp_path)

    def restored():
        assert latecomer.get("/me").status_code == 401
        assert (ok(hall.me.get(hall.path + "/record")), hall.me.all_of(hall.path + "/log")) == (record, log)
        return hall.me.turn(hall.me.start(replace=True))["to_act"] == [0]

    eventually(restored, ignoring=(AssertionError, httpx.TransportError))


@pytest.mark.once
def test_djangos_deployment_checks_pass_on_its_settings(tmp_path):
    web = Container(FILE["services"]["web"], {"postgres:5432": "127.0.0.1:1", "redis:6379": "127.0.0.1:1"}, None)
    settings = {**web.environment, "CARDHALL_PUBLIC_URL": "https://cards.example.org"}
    check = [sys.executable, "manage.py", "check", "--deploy", "--fail-level", "WARNING"]
    assert "no issues" in subprocess.check_output(check, cwd=ROOT, env=settings, text=True)


@pytest.mark.once
def test_it_has_no_default_secret_and_opens_no_port_but_caddys():
    text = (ROOT / "docker-compose.yml").read_text()
    assert set(re.findall(r"\$\{\w*(?:SECRET|PASSWORD)\w*(..)", text)) == {":?"}
    published = {name: service["ports"] for name, service in FILE["services"].items() if "ports" in service}
    assert set(published) == {"web", "caddy"}
    assert all(ports.startswith("127.0.0.1:") for ports in published["web"])


@pytest.mark.once
def test_the_image_keeps_its_data_and_ipv6_players_keep_their_addresses():
    assert re.search(r"CARDHALL_DATA=(\S+)\n.*^VOLUME \1$", (ROOT / "Dockerfile").read_text(), re.MULTILINE | re.DOTALL)
    assert interpolate(FILE["networks"]["default"]["enable_ipv6"]) == "true"


@pytest.mark.once
def test_the_docs_list_every_setting():
    source = "".join(file.read_text() for file in (BACKEND / "cardhall").rglob("*.py"))
    listed = re.findall(r"^\| `(CARDHALL_\w+)`", (ROOT / "docs/operators/settings.md").read_text(), re.MULTILINE)
    # The token is read by `cardhall bot`, which is a client.
    assert {*listed, "CARDHALL_TOKEN"} == set(re.findall(r'"(CARDHALL_[A-Z_]+)"', source))
