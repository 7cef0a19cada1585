"""A plain move is stored with no lock, so something else may happen between its read and its write."""

import pytest

from cardhall.matches import commits, seats
from cardhall.matches.models import Match
from cardhall.matches.state import MatchState
from cardhall.matches.writer import locked_match
from tests.factories import at_table, play_on
from tests.people import ok, refusal


@pytest.fixture
def match(me, guest):
    """At my turn, and not my first by token, which would change my seat."""
    match = at_table(me, guest(), "medium", "medium")
    for moves in (1, 0):
        play_on(match, until=lambda position: position.to_act == (0,))
        if moves:
            me.move(me.look(match))
    return me.look(match)


@pytest.fixture
def meanwhile(monkeypatch):
    """Has something happen once, just before the next write that takes no lock."""
    commit = commits.commit

    def arrange(event):
        def overtaken(changes):
            monkeypatch.setattr(commits, "commit", commit)
            event()
            assert changes
            assert not commit(changes)
            return set()

        monkeypatch.setattr(commits, "commit", overtaken)

    yield arrange
    assert commits.commit is commit, "No write went without a lock, so the event never happened"


def locked(match, change):
    with locked_match(match["id"]) as writer:
        change(writer)


def kinds_since(me, match):
    return [entry["kind"] for entry in me.all_of(f"/matches/{match['id']}/log", after=match["seq"])]


def test_the_same_move_from_another_tab_is_applied_once(me, match, meanwhile):
    meanwhile(lambda: me.move(match))
    me.move(match)
    assert kinds_since(me, match) == ["move"]


def test_another_entry_comes_first_and_the_move_follows_it(me, match, meanwhile):
    meanwhile(lambda: locked(match, lambda writer: seats.go_away(writer, writer.state.seats[1])))
    assert me.move(match)["seats"][1]["away"]
    assert kinds_since(me, match) == ["seat_away", "move"]


def test_a_clock_that_is_set_meanwhile_is_kept(me, match, meanwhile):
    Match.objects.update(turn_seconds=30)
    meanwhile(lambda: ok(me.put(f"/matches/{match['id']}/clock", json={"turn_seconds": 60})))
    me.move(match)
    stored = MatchState.read(match["id"]).match
    assert (stored.turn_seconds, stored.to_act, stored.deadline is None) == (60, [1], False)


def test_a_match_that_is_set_aside_meanwhile_takes_no_move(me, match, meanwhile):
    meanwhile(lambda: Match.objects.update(damaged=True))
    assert refusal(me.send_move(match, match["legal_moves"][0]))[1] == "match_damaged"
    assert Match.objects.get().moves.count() == match["seq"]
