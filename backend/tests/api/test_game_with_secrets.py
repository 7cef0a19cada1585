"""A toy with masked moves, options, uneven hands and deals that depend on the last, played through the API."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from cardhall.games import registry
from cardhall.games.match.verification import verify
from cardhall.matches.log import recent
from cardhall.matches.turns import advance
from cardhall.matches.updates import UPDATE_ADAPTER, MatchUpdate, parse_update
from tests.games import fib
from tests.games.fib import FIB, FibRules
from tests.games.fib.leaky import CARD_LEAKS
from tests.people import ok
from tests.positions import random_play, seed_of
from tests.secrecy import entitlements, replayed, unseen
from tests.stack import clean_environment
from tests.tables.scenes import gather

DOCUMENT = """
from cardhall.games.registry import PACKAGES
PACKAGES["fib"] = "tests.games.fib"
from cardhall.cli.setup import set_up
set_up()
from django.core.management import call_command
call_command("spectacular", "--format", "openapi-json", "--validate", "--fail-on-warn")
"""


@pytest.fixture
def register(monkeypatch):
    monkeypatch.setattr("cardhall.matches.actions.new_seed", lambda: seed_of("fib"))
    monkeypatch.setitem(registry.PACKAGES, "fib", "tests.games.fib")
    return lambda rules=FibRules: monkeypatch.setattr(fib, "EDITIONS", [replace(FIB, rules=rules(FIB.rules.options))])


def play_out(match, *people):
    """Everything that each person is sent, but for their hints."""
    sent, path = [[] for _ in people], f"/matches/{match['id']}"
    while not sent[0] or sent[0][-1]["status"] == "playing":
        advance(match["id"])
        for person, seen in zip(people, sent, strict=True):
            seen.append(person.look(match))
            if moves := seen[-1]["legal_moves"]:
                seen.append(person.move(seen[-1], moves[seen[-1]["step"] % 3 % len(moves)]))
    recent.forget(match["id"])
    for person, seen in zip(people, sent, strict=True):
        seen += person.all_of(path + "/log")
        seen += [frame[part] for frame in person.all_of(path + "/frames") for part in ("entry", "match")]
    return sent


def at_a_table(people, bots=0, **rules):
    table = gather(*people, game="fib", size=len(people) + bots, **rules)
    for _ in range(bots):
        ok(people[0].post(f"{table}/bots", json={"level": "medium"}))
    return {"id": ok(people[0].post(f"{table}/start"))["match_id"]}


def leaks(match, people):
    sent = play_out(match, *people)
    line = replayed(ok(people[0].get(f"/matches/{match['id']}/record")))
    entitled = [entitlements(line, seat) for seat in range(len(people))]
    return {card for seat, seen in enumerate(sent) for each in seen for card in unseen(each, entitled[seat])}


def test_each_seat_sees_its_own_part_of_the_log(register, guest):
    register()
    people = [guest() for _ in range(3)]
    match = at_a_table(people, bots=3, options={"stake": 5, "deals": 2})
    assert people[0].look(match)["view"]["hand_sizes"] == [4, 4, 3, 3, 3, 3]
    assert not leaks(match, people)

    path = f"/matches/{match['id']}"
    logs = [person.all_of(path + "/log") for person in people]
    assert [log[1]["move"]["type"] for log in logs] == ["fib_give", "fib_give", "fib_gave"]
    claims = [next(entry["move"] for entry in log if "rank" in (entry["move"] or ())) for log in logs]
    assert [claim["type"] for claim in claims] == ["fib_claim", "fib_claimed", "fib_claimed"]

    record = ok(people[0].get(path + "/record"))
    verify(record)
    paid = record["deals"][0]["scores"]
    assert (record["options"], len(record["deals"]), max(paid) % 5) == ({"deals": 2, "stake": 5}, 2, 0)
    peeks = [next(entry for entry in log if entry["kind"] == "fib_peek") for log in logs]
    assert {peek["seat"] for peek in peeks} == {paid.index(max(paid))}
    assert [len(peek["cards"]) for peek in peeks] == [seat == peeks[0]["seat"] for seat in range(3)]


@pytest.mark.once
@pytest.mark.parametrize("leaky", CARD_LEAKS)
def test_a_planted_leak_is_caught(register, guest, leaky):
    register(leaky)
    people = [guest() for _ in range(3)]
    assert leaks(at_a_table(people, options={"deals": 2}), people)


def test_secrets_survive_the_trip_to_another_process():
    line = list(random_play(FIB, seed_of(0)))
    news = MatchUpdate([position.entry for position in line], None, "2030-01-01T00:00:00Z", None)
    assert (
        parse_update(line[0].game, json.loads(UPDATE_ADAPTER.dump_json(news, warnings=False))).entries == news.entries
    )


def test_solo_for_two_and_as_a_daily(register, me):
    register()
    assert not leaks(me.start("fib", ["hard"]), [me])
    path = f"/daily/fib/{ok(me.get('/daily/fib'))['date']}"
    play_out(ok(me.post(path + "/attempt"), 201), me)
    assert ok(me.get(path + "/leaderboard?clients=all"))["me"]["rank"] == 1


def test_it_is_listed_with_its_options(register, visitor):
    register()
    fib = ok(visitor().get("/games"))[-1]
    assert (fib["game"], fib["seat_counts"], fib["presets"]) == ("fib", [2, 3, 4, 5, 6], {"high_stakes": {"stake": 5}})
    assert fib["options"]["properties"]["stake"] == {"default": 1, "enum": [1, 2, 5], "type": "integer"}


@pytest.mark.once
@pytest.mark.slow
def test_it_reaches_the_document(tmp_path):
    environment, backend = {**clean_environment(), "CARDHALL_DATA": str(tmp_path)}, Path(__file__).parents[2]
    printed = subprocess.check_output([sys.executable, "-c", DOCUMENT], cwd=backend, env=environment)
    schemas = json.loads(printed)["components"]["schemas"]
    assert "fib" in schemas["Match"]["discriminator"]["mapping"]
    assert "FibClaimed" in json.dumps(schemas["MoveEntry"])
    assert "fib_peek" in schemas["AnnouncementEntry"]["properties"]["kind"]["enum"]
