import hashlib

import pytest
from django.db import IntegrityError

from cardhall.matches import actions
from cardhall.matches.models import Match
from tests.factories import seat
from tests.people import ok, refusal

NEW = {"game": "sevens", "bots": ["easy", "medium", "hard"]}


def test_the_caller_sits_in_seat_zero(me):
    match = me.start(bots=NEW["bots"])
    assert [(seat["name"], seat["bot"]) for seat in match["seats"]] == [
        ("Me", None),
        ("Ada", "easy"),
        ("Bo", "medium"),
        ("Cleo", "hard"),
    ]
    assert (match["seat"], match["seq"], match["deal"], match["totals"]) == (0, 1, 1, [100] * 4)
    assert len(match["view"]["hand"]) == 13
    assert match["commitment"] == hashlib.sha256(bytes.fromhex(Match.objects.get().seed)).hexdigest()
    assert me.look(match) == match


def test_a_match_in_progress_is_replaced_only_on_request(me):
    first = me.start()
    response = me.post("/matches", json=NEW)
    assert refusal(response) == (409, "match_in_progress")
    assert response.json()["params"] == {"match_id": first["id"]}

    second = me.start(replace=True)
    listed = [(match["id"], match["status"]) for match in me.all_of("/matches")]
    assert listed == [(second["id"], "playing"), (first["id"], "abandoned")]
    assert me.all_of(f"/matches/{first['id']}/log")[-1]["kind"] == "abandoned"


def test_a_refused_replacement_leaves_the_old_match(me):
    first = me.start()
    assert refusal(me.post("/matches", json={**NEW, "bots": ["easy"], "replace": True})) == (422, "wrong_seat_count")
    assert me.look(first) == first


def test_the_database_allows_one_unfinished_solo_match_a_game(me):
    me.start()
    with pytest.raises(IntegrityError):
        seat(me, "easy", "easy", "easy", owner_id=me.id)


@pytest.mark.parametrize(
    ("change", "field"),
    [({"game": "snap"}, "game"), ({"bots": ["holdback"] * 3}, "bots.0"), ({"replace": "yes"}, "replace")],
)
def test_a_malformed_request_names_its_field(me, change, field):
    response = me.post("/matches", json={**NEW, **change})
    assert refusal(response) == (400, "malformed")
    assert response.json()["params"] == {"field": field}


def test_unfinished_matches_are_limited(me, monkeypatch):
    monkeypatch.setattr(actions, "UNFINISHED_A_PLAYER", 1)
    seat(me, "easy", "easy", "easy")
    assert refusal(me.post("/matches", json=NEW)) == (409, "too_many_matches")


def test_the_list_is_paged_newest_first_and_filtered(me, guest):
    ids = [me.start(replace=True)["id"] for _ in range(5)][::-1]
    guest().start()
    assert len(ok(me.get("/matches?limit=2"))["results"]) == 2
    assert [match["id"] for match in me.all_of("/matches", limit=2, game="sevens")] == ids
    assert [match["id"] for match in me.all_of("/matches", status="playing")] == ids[:1]
    assert refusal(me.get("/matches?limit=101")) == (400, "malformed")
