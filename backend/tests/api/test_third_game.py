"""A game needs its own folder and a line in the registry, and nothing else."""

import pytest

from cardhall.games import registry
from cardhall.games.match.verification import verify
from cardhall.matches.turns import advance
from tests.people import ok, refusal


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(registry.PACKAGES, "high_card", "tests.games.high_card")


def play_out(match, *people):
    advance(match["id"])
    while people[0].look(match)["status"] == "playing":
        for person in people:
            if (mine := person.look(match))["legal_moves"]:
                person.move(mine)
        advance(match["id"])
    return people[0].look(match)


def test_solo(me):
    match = me.start("high_card", ["hard"])
    path = f"/matches/{match['id']}"
    assert len(match["view"]["hand"]) == 2
    assert refusal(me.send_move(match, {"type": "show", "card": "JK"})) == (422, "card_not_held")
    assert refusal(me.send_move(match, {"type": "knock"})) == (400, "malformed")
    assert ok(me.get(path + "/hint"))["move"] in match["legal_moves"]

    assert sum(play_out(match, me)["totals"]) == 3
    assert me.all_of(path + "/frames", reveal=True)[-1]["match"]["status"] == "finished"
    verify(ok(me.get(path + "/record")))


def test_at_a_table(me, guest):
    friend, code = guest(), ok(me.post("/tables", json={"game": "high_card"}), 201)["code"]
    ok(friend.post(f"/tables/{code}/join"))
    play_out({"id": ok(me.post(f"/tables/{code}/start"))["match_id"]}, me, friend)
    assert sum(seat["wins"] for seat in ok(me.get(f"/tables/{code}"))["seats"]) == 1


def test_as_a_daily(me):
    path = f"/daily/high_card/{ok(me.get('/daily/high_card'))['date']}"
    end = play_out(ok(me.post(path + "/attempt"), 201), me)
    assert ok(me.get(path + "/leaderboard?clients=all"))["me"]["score"] == end["totals"][0]
