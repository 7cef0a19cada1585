import pytest

from cardhall.games.registry import games
from cardhall.matches.refusals import StaleStep
from cardhall.matches.state import MatchState
from cardhall.matches.turns import advance
from cardhall.reviews.actions import take_hint
from cardhall.reviews.views import reviews as views
from tests.factories import at_table, play_on, seat
from tests.people import ok, refusal


def solo(person, game="sevens"):
    return seat(person, "medium", "medium", "medium", game=game, hints_allowed=True)


def ask(person, match):
    return person.get(f"/matches/{match['id']}/hint")


@pytest.mark.parametrize("game", games())
def test_a_hint_can_be_played_and_is_noted_once_a_step(me, game):
    match = solo(me, game)
    for _ in range(6):
        before, hint = me.look(match), ok(ask(me, match))
        assert ok(ask(me, match)) == hint
        assert hint["step"] == before["step"] == me.look(match)["step"]
        assert hint["reason"]["code"]
        me.move(before, hint["move"])
        advance(match["id"])
    log = me.all_of(f"/matches/{match['id']}/log")
    assert [entry["seat"] for entry in log if entry["kind"] == "hint"] == [0] * 6
    assert me.all_of("/matches")[0]["hints"] == 6


def test_a_match_with_hints_still_has_a_true_record(me):
    match = solo(me)
    ok(ask(me, match))
    plain = play_on(seat(me, "medium", "medium", "medium")).record()
    assert play_on(match).record() == plain


def test_there_are_no_hints_at_a_table(me, guest):
    match = at_table(me, guest(), "medium", "medium")
    assert refusal(ask(me, match)) == (403, "hints_not_allowed")


def test_only_the_seat_awaited_gets_a_hint(me, guest, visitor):
    match = solo(me)
    assert refusal(ask(guest(), match)) == (404, "not_found")
    assert refusal(ask(visitor(), match)) == (401, "not_authenticated")
    me.move(me.look(match))
    assert refusal(ask(me, match)) == (409, "not_your_turn")
    play_on(match)
    assert refusal(ask(me, match)) == (409, "match_over")
    assert me.all_of("/matches")[0]["hints"] == 0


def test_a_hint_overtaken_by_a_move_is_neither_given_nor_noted(me):
    match = solo(me)
    read_early = MatchState.read(match["id"])
    assert read_early.position.to_act == (0,)
    me.move(me.look(match))
    with pytest.raises(StaleStep):
        take_hint(read_early, 0)
    assert me.all_of("/matches")[0]["hints"] == 0


def test_hints_are_rate_limited(me, monkeypatch):
    monkeypatch.setattr(views, "HINTS", views.HINTS._replace(times=1, seconds=10**9))
    match = solo(me)
    ok(ask(me, match))
    assert refusal(ask(me, match)) == (429, "too_often")
