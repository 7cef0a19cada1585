import json
import uuid

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cardhall.games.core.cards import PACK
from cardhall.matches.turns import advance
from tests.factories import play_on, seat
from tests.people import ok, refusal


@pytest.fixture
def match(me):
    """At my turn, with a card that fits."""
    match = seat(me, "medium", "medium", "medium")
    play_on(match, until=lambda position: position.to_act == (0,) and position.deal.table)
    match = me.look(match)
    assert match["legal_moves"][0]["type"] == "play"
    return match


def test_a_move_is_logged_and_the_bots_answer(me, match):
    move = match["legal_moves"][0]
    after = me.move(match, move)
    assert (after["seq"], after["to_act"]) == (match["seq"] + 1, [1])
    assert move["card"] in after["view"]["table"]

    advance(match["id"])
    entries = me.all_of(f"/matches/{match['id']}/log", after=match["seq"])
    assert [(entry["seat"], entry["by"]) for entry in entries] == [(0, "token"), (1, "bot"), (2, "bot"), (3, "bot")]
    assert entries[0]["move"] == move


def test_a_browsers_move_is_marked_as_the_players(visitor):
    browser = visitor().open_session()
    match = browser.move(browser.look(seat(browser, "medium", "medium", "medium")))
    assert browser.all_of(f"/matches/{match['id']}/log")[-1]["by"] == "player"


def test_a_repeat_changes_nothing_even_after_the_match(me, match):
    after = me.move(match)
    assert me.move(match) == after
    end = play_on(match).match
    assert (end.status, me.move(match)["seq"]) == ("finished", end.seq)


def test_another_move_for_a_step_that_is_not_open_is_a_conflict(me, match):
    after = me.move(match)
    knock = {"type": "knock"}
    assert refusal(me.send_move(match, knock)) == (409, "stale_step")
    assert refusal(me.send_move(after, knock)) == (409, "not_your_turn")
    assert refusal(me.send_move({**after, "step": after["step"] + 1}, knock)) == (409, "stale_step")
    assert me.look(match) == after


def test_an_abandoned_match_takes_no_move(me, match):
    ok(me.post(f"/matches/{match['id']}/leave"))
    assert refusal(me.send_move(match, match["legal_moves"][0])) == (409, "stale_step")


def test_an_illegal_move_names_its_cause_and_changes_nothing(me, match):
    hand, fitting = match["view"]["hand"], [move["card"] for move in match["legal_moves"]]
    stuck, elsewhere = next(c for c in hand if c not in fitting), next(c for c in PACK if c not in hand)
    assert refusal(me.send_move(match, {"type": "knock"})) == (422, "must_play")
    assert refusal(me.send_move(match, {"type": "play", "card": elsewhere})) == (422, "card_not_held")
    response = me.send_move(match, {"type": "play", "card": stuck})
    assert refusal(response) == (422, "card_does_not_fit")
    assert response.json()["params"] == {"card": stuck}
    assert me.look(match) == match


def test_cards_are_taken_in_lower_case_and_with_ten(me):
    match = seat(me, "medium", "medium", "medium")
    play_on(match, until=lambda position: any("card='T" in repr(move) for move in position.legal_moves(0)))
    match = me.look(match)
    ten = next(move for move in match["legal_moves"] if move["card"][0] == "T")
    me.move(match, {"type": "play", "card": "10" + ten["card"][1].lower()})
    assert me.all_of(f"/matches/{match['id']}/log", after=match["seq"])[0]["move"] == ten
    assert ok(me.send_move(match, ten))


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"null",
        b"\xff\xfe",
        b'{"step": STEP}',
        b'{"step": "STEP", "move": {"type": "knock"}}',
        b'{"step": true, "move": {"type": "knock"}}',
        b'{"step": -1, "move": {"type": "knock"}}',
        b'{"step": 1e400, "move": {"type": "knock"}}',
        b'{"step": NaN, "move": {"type": "knock"}}',
        b'{"step": %s, "move": {"type": "knock"}}' % (b"9" * 5000),
        b'{"step": STEP, "move": "knock"}',
        b'{"step": STEP, "move": {"type": "buy"}}',
        b'{"step": STEP, "move": {"type": ["play"]}}',
        b'{"step": STEP, "move": {"type": "play"}}',
        b'{"step": STEP, "move": {"type": "play", "card": "1X"}}',
        b'{"step": STEP, "move": {"type": "play", "card": "7\\u0000"}}',
        b'{"step": STEP, "move": {"type": "play", "card": "\\ud800"}}',
        b'{"step": STEP, "move": {"type": "play", "card": "7\\u017f"}}',
        b'{"step": STEP, "move": {"type": "knock"}, "x": %s}' % (b"[" * 5000 + b"]" * 5000),
    ],
    ids=lambda body: repr(body[:60]),
)
def test_a_malformed_move_is_a_400(me, match, body):
    response = me.post(f"/matches/{match['id']}/moves", content=body.replace(b"STEP", b"%d" % match["step"]))
    assert refusal(response) == (400, "malformed")
    assert me.look(match) == match


def test_an_oversized_move_is_a_413(me, match):
    assert refusal(me.send_move(match, {**match["legal_moves"][0], "pad": "x" * 70_000})) == (413, "too_large")
    assert me.look(match) == match


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(st.characters())
    | st.sampled_from(["play", "2C"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["type", "card", "\x00"]), inner),
    max_leaves=5,
)


@settings(max_examples=60, suppress_health_check=list(HealthCheck))
@given(move=JSON)
def test_no_json_is_a_server_error(me, match, move):
    response = me.post(f"/matches/{match['id']}/moves", content=json.dumps({"step": match["step"], "move": move}))
    assert refusal(response)[0] in (400, 422)


def test_someone_elses_match_is_as_unknown_as_any(guest, match):
    outsider = guest()
    theirs = outsider.send_move(match, match["legal_moves"][0])
    assert refusal(theirs) == (404, "not_found")
    assert theirs.json() == outsider.send_move({**match, "id": uuid.uuid4()}, {}).json()


def test_preview(me, match):
    path, move = f"/matches/{match['id']}/preview", match["legal_moves"][0]
    assert ok(me.post(path, json={"cards": [move["card"].lower()]})) == {"options": [[move]], "reason": None}
    assert ok(me.post(path, json={"cards": ["AS"]}))["reason"]["params"] == {"card": "AS"}
    assert refusal(me.post(path, json={"cards": ["AS", "as"]})) == (422, "too_many_copies")
