"""Every release must open the data of those before it. See "Releasing" in docs/contributors/working.md."""

import json
import lzma
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

import psycopg
import pytest

from cardhall.daily.stars import stars_for
from cardhall.games.match.verification import verify
from tests.conftest import POSTGRES_URL
from tests.people import ok
from tests.scenes import at_once
from tests.services import eventually
from tests.stack import BACKEND, running
from tests.stored.make import SECRET_KEY
from tests.stored.summary import accuracies_of, marks_of, summary_of, without_additions

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/sqlite.json"))


@contextmanager
def opened(release, kind, fill, **options):
    """The next day, when its Daily has closed."""
    stored = json.loads((release / f"{kind}.json").read_text(encoding="utf-8"))
    next_day = datetime.fromisoformat(stored["made_at"]) + timedelta(days=1)
    program = [sys.executable, "-m", "tests.stored.clock", next_day.isoformat()]
    options |= {"CARDHALL_SECRET_KEY": SECRET_KEY, "PYTHONPATH": str(BACKEND)}
    with running(POSTGRES_URL, program=program, fill=lambda stack: fill(release, stack), **options) as stack:
        yield stack, stored


def unpack_sqlite(release, stack):
    stack.data.mkdir()
    (stack.data / "cardhall.sqlite3").write_bytes(lzma.decompress((release / "cardhall.sqlite3.xz").read_bytes()))


def load_dump(release, stack):
    with psycopg.connect(stack.environment["DATABASE_URL"]) as database:
        database.execute(lzma.decompress((release / "cardhall.sql.xz").read_bytes()))


def come_back(stack, stored):
    """Signs in as the account and as the guest, and checks that all is as they left it."""
    account, program, guest = stack.visitor(), stack.visitor(), stack.visitor()
    ok(account.get("/session"))
    ok(account.post(account.origin + "/_allauth/browser/v1/auth/login", json=stored["account"]))
    assert ok(program.use_token(stored["token"], None).get("/me")) == ok(account.get("/me"))
    guest.cookies = stored["guest_cookies"]
    assert ok(guest.get(stored["table"]))["match_id"]

    assert {id: summary_of(ok(account.get(f"/matches/{id}/record"))) for id in stored["finished"]} == stored["finished"]
    assert [each["text"] for each in ok(guest.get(stored["table"] + "/messages"))] == stored.get("messages", [])
    for circle, names in stored.get("circles", {}).items():
        assert [member["name"] for member in ok(account.get(f"/circles/{circle}"))["members"]] == names
    assert ok(account.get(stored["review"]))["deals"]
    (ranked,) = account.all_of(stored["daily"] + "/leaderboard")
    assert (ranked["name"], ranked["score"]) == (stored["account"]["username"], stored["daily_score"])
    assert [row["rank"] for row in account.all_of(stored["daily"] + "/leaderboard", by="accuracy")] == [1]
    daily = ok(account.get(stored["daily"]))
    earned = stored.get("daily_stars") or {"stars": stars_for("sevens", ranked["score"]), "accuracy_percent": 0}
    assert without_additions(daily, earned) == earned
    day = stored["made_at"][:10]
    (total,) = account.all_of("/standings/sevens/month", date=day)
    assert (total["rank"], total["name"], total["stars"]) == (1, ranked["name"], earned["stars"])
    if "answers" in stored:
        check_what_came_with_1_2(stack, account, stored)
    return account, guest


def check_what_came_with_1_2(stack, account, stored):
    """`answers` has the ratings, the program and its ladder match, the orders, the seasons and a device's match."""
    answers = {path: ok(account.get(path)) for path in stored["answers"]}
    assert without_additions(answers, stored["answers"]) == stored["answers"]
    assert accuracies_of(account) == stored["accuracies"]
    assert marks_of(ok(account.get(stored["review"]))) == stored["marks"]
    program = stack.visitor().use_token(stored["program"]["token"], None)
    for id, summary in stored["program"]["finished"].items():
        verify(record := ok(program.get(f"/matches/{id}/record")))
        assert summary_of(record) == summary


@pytest.mark.parametrize(
    "release",
    [*(pytest.param(each, marks=pytest.mark.slow) for each in RELEASES[:-1]), RELEASES[-1]],
    ids=lambda release: release.name,
)
def test_stored_matches_can_be_finished_and_every_record_verifies(release):
    kind, fill = ("postgresql", load_dump) if POSTGRES_URL else ("sqlite", unpack_sqlite)
    with opened(release, kind, fill) as (stack, stored):
        account, guest = come_back(stack, stored)
        seats = [(person, match) for person in (account, guest) for match in person.all_of("/matches")]
        eventually(lambda: ok(account.get(stored["review"]))["accuracy"] is not None)
        assert len({match["id"] for _, match in seats if match["status"] == "playing"}) == stored["unfinished"]
        for orders in stored.get("orders", []):
            ok(account.put(orders, json={}))  # They would race with the moves below.
        with ThreadPoolExecutor(len(seats)) as threads:
            assert set(threads.map(lambda seat: seat[0].play_out(seat[1])["status"], seats)) == {"finished"}
        for person, match in seats:
            verify(ok(person.get(f"/matches/{match['id']}/record")))
        if "answers" in stored:
            eventually(lambda: [each["matches"] for each in account.all_of("/me/ratings")] == [2])
            assert [season["matches"] for season in ok(account.get(stored["by_day"] + "/seasons"))] == [2, 1]
        assert "Traceback" not in stack.log.read_text()


# A watcher who was also removed, a seat with nobody in it, and a table that was unlisted with no change of code.
FAULTS_OF_1_1 = """
    INSERT INTO tables_watcher (table_id, player_id, seen_at)
        SELECT t.id, p.id, t.created_at FROM tables_table t, players_player p WHERE p.name = 'Zoë';
    INSERT INTO tables_table_removed (table_id, player_id) SELECT table_id, player_id FROM tables_watcher;
    UPDATE tables_chair SET wins = 4 WHERE number = 1;
    DELETE FROM tables_chair WHERE number = 3;
    UPDATE matches_seat SET bot = '' WHERE number = 3 AND match_id IN (SELECT match_id FROM tables_table);
    UPDATE matches_match SET listed = true WHERE id IN (SELECT match_id FROM tables_table);
"""


def test_tables_that_release_1_1_left_unsafe_or_stuck_are_put_right():
    def fill(release, stack):
        if POSTGRES_URL:
            load_dump(release, stack)
            with psycopg.connect(stack.environment["DATABASE_URL"]) as database:
                database.execute(FAULTS_OF_1_1)
        else:
            unpack_sqlite(release, stack)
            with closing(sqlite3.connect(stack.data / "cardhall.sqlite3")) as database:
                database.executescript(FAULTS_OF_1_1)

    with opened(Path(__file__).parent / "1.1.0", "postgresql" if POSTGRES_URL else "sqlite", fill) as (stack, stored):
        people, zoe = come_back(stack, stored), stack.visitor()
        table = ok(people[0].get(stored["table"]))
        assert (table["role"], table["watchers"], table["removed"][0]["name"]) == ("host", [], "Zoë")
        assert [(seat["bot"], seat["wins"]) for seat in table["seats"][1::2]] == [(None, 4), ("medium", 0)]
        [season] = ok(people[0].get(f"{stored['table']}/seasons"))
        assert [season["standings"][0][key] for key in ("name", "wins", "points")] == [
            table["seats"][1]["name"],
            4,
            400,
        ]
        assert table["code"] not in stored["table"]
        assert stack.guest().get(stored["table"]).json()["params"] == {"reason": "replaced"}
        zoe.use_token(ok(zoe.post("/sign-in", json=stored["account"] | {"username": "Zoë"}), 201)["token"], None)
        assert ok(zoe.get(stored["table"]))["role"] == "removed"
        ends = at_once(*(partial(person.play_out, {"id": table["match_id"]}) for person in people))
        assert {end["status"] for end in ends} == {"finished"}


@pytest.mark.deployed
def test_a_self_contained_install_moves_to_postgresql_whole():
    """Of the latest release, which has the most kinds of rows. Any is migrated before it is moved."""

    def move(release, stack):
        unpack_sqlite(release, stack)
        (stack.data / "secret").write_text(SECRET_KEY)
        stack.run("env", "-u", "DATABASE_URL", "-u", "REDIS_URL", *stack.program, "migrate")
        assert "Imported" in stack.run(*stack.program, "import", stack.data)
        with (
            closing(sqlite3.connect(stack.data / "cardhall.sqlite3")) as old,
            psycopg.connect(stack.environment["DATABASE_URL"]) as new,
        ):
            tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'sqlite_sequence'"
            for (table,) in old.execute(tables):
                count = f"SELECT count(*) FROM {table}"
                assert new.execute(count).fetchone() == old.execute(count).fetchone(), table
            times = "SELECT at FROM matches_move ORDER BY id"
            written = [(datetime.fromisoformat(at).replace(tzinfo=UTC),) for (at,) in old.execute(times)]
            assert new.execute(times).fetchall() == written

    with opened(RELEASES[-1], "sqlite", move, workers=0) as (stack, stored):
        account, _ = come_back(stack, stored)
        started = account.start(replace=True)
        again = subprocess.run([*stack.program, "import", stack.data], env=stack.environment, capture_output=True)
        assert (again.returncode, b"has players already" in again.stderr) == (1, True)
        assert account.look(started)["status"] == "playing"
