"""A database that goes back in time, and a match whose log does not replay."""

import json

import pytest
from django.db import connection
from pydantic_core import to_json

from cardhall.games.match.verification import verify
from cardhall.live.bus import Message, bus
from cardhall.matches import damage, log, triggers
from cardhall.matches.feed import MatchFeed
from cardhall.matches.models import Match, Move
from cardhall.matches.state import MatchState
from cardhall.matches.tasks import take_turns
from cardhall.matches.writer import locked_match
from cardhall.players.models import Player
from tests.accounts.members import admin, operator, sign_in, sign_up
from tests.api.world import undone
from tests.factories import play_on, seat
from tests.people import ok, refusal
from tests.tables.scenes import gather

DAMAGED = (409, "match_damaged")


@pytest.fixture
def write(django_capture_on_commit_callbacks, monkeypatch):
    """Makes moves, each the first or the last that is legal. Returns what the streams were told."""
    told = []
    monkeypatch.setattr(bus, "publish", lambda channel, message: told.append(json.loads(to_json(message.data))))
    monkeypatch.setattr("cardhall.matches.dispatch.queue", lambda *_: True)

    def write(match, moves, choice):
        with django_capture_on_commit_callbacks(execute=True), locked_match(match["id"]) as writer:
            for _ in range(moves):
                (number,) = writer.position.to_act
                writer.play(number, writer.position.legal_moves(number)[choice], "player")
        return Message("changed", told[-1])

    return write


@pytest.mark.parametrize("moves_elsewhere", [0, 5, 12, 14])
def test_no_write_builds_on_an_entry_that_the_database_has_lost(me, write, caplog, moves_elsewhere):
    match = seat(me, *["medium"] * 3)
    with undone():
        write(match, 12, choice=0)
    remembered = dict(log.recent.positions)
    if moves_elsewhere:  # By another process, which leaves this one's memory as it was.
        log.recent.positions.clear()
        write(match, moves_elsewhere, choice=-1)
        log.recent.positions.update(remembered)

    play_on(match)
    verify(ok(me.get(f"/matches/{match['id']}/record")))
    assert "The database has lost entry" in caplog.text


def test_a_stream_starts_afresh_from_what_the_database_holds(me, write):
    match = seat(me, *["medium"] * 3)
    feed = MatchFeed(MatchState.read(match["id"]), Player.objects.get(), None)
    feed.read()
    with undone():
        assert len(feed.events_for(write(match, 12, choice=0))) == 12
    write(match, 12, choice=-1)
    assert feed.events_for(write(match, 1, choice=-1)) is None
    (event,) = feed.read()
    assert (event.name, event.id, event.data.model_dump(mode="json")) == ("match", feed.seq, me.look(match))


def test_news_that_a_read_has_overtaken_needs_no_read_unless_it_follows_a_rewind(me, write):
    match = seat(me, *["medium"] * 3)
    feed = MatchFeed(MatchState.read(match["id"]), Player.objects.get(), None)
    with undone():
        overtaken = [write(match, 2, choice=0) for _ in range(3)]
        feed.read()
        assert [feed.events_for(news) for news in overtaken] == [[], [], []]
    assert feed.events_for(write(match, 1, choice=-1)) is None


def past_the_guards(change):
    connection.check_constraints()
    with connection.cursor() as cursor:
        for name in ("no_update", "no_delete") if connection.vendor == "sqlite" else ("no_change ON matches_move",):
            cursor.execute(f"DROP TRIGGER matches_move_{name}")
    change()
    connection.check_constraints()
    triggers.create("default")
    log.recent.positions.clear()


HARMS = {
    "another seed": lambda match: Match.objects.filter(id=match["id"]).update(seed="ab" * 32),
    "an illegal move": lambda match: moves(match).filter(seq=9).update(move={"type": "play", "card": "7D"}),
    "no move at all": lambda match: moves(match).filter(seq=9).update(move={"type": "shrug"}),
    "a missing entry": lambda match: moves(match).filter(seq=9).delete(),
    "a missing end": lambda match: moves(match).filter(seq__gt=9).delete(),
}


def moves(match):
    return Move.objects.filter(match_id=match["id"])


def damaged(match, harm="another seed"):
    play_on(match, until=lambda position: position.seq > 20)
    past_the_guards(lambda: HARMS[harm](match))
    return match


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_match_is_set_aside_and_the_operator_is_told_once(me, guest, caplog, harm):
    match = damaged(me.start(), harm)
    path = f"/matches/{match['id']}"
    for route in ("", "", "/turn", "/events", "/frames", "/record"):
        assert refusal(me.get(path + route)) == DAMAGED
    assert refusal(me.send_move(match, {"type": "knock"})) == DAMAGED
    assert refusal(guest().get(path)) == (404, "not_found")
    assert [(each["status"], each["damaged"]) for each in me.all_of("/matches")] == [("abandoned", True)]
    assert caplog.text.count(f"Match {match['id']} does not replay") == 1
    me.start()


@pytest.mark.parametrize("act", ["replace", "bots", "stream", "sign in", "erase"])
def test_whatever_first_meets_a_damaged_match_goes_on(visitor, act):
    me = visitor().open_session()
    match = damaged(me.start())
    if act == "replace":
        me.start(replace=True)
    elif act == "bots":
        take_turns(match["id"])
    elif act == "stream":
        assert me.get(f"/matches/{match['id']}/events").text == ""
    elif act == "sign in":
        sign_up(visitor()).start()
        sign_in(me)
    else:
        ok(me.post("/me/erase"), 204)
    assert Match.objects.filter(id=match["id"], damaged=False).count() == 0


def test_a_table_plays_on_without_its_damaged_match(guest):
    people = [guest(name) for name in "ABCD"]
    table = gather(*people)
    damaged({"id": ok(people[0].post(f"{table}/start"))["match_id"]})
    assert ok(people[3].post(f"{table}/leave"))["status"] == "waiting"
    ok(people[0].post(f"{table}/bots", json={"level": "easy"}))
    assert ok(people[1].post(f"{table}/rematch"))["status"] == "playing"


def test_an_export_has_all_but_a_damaged_record(visitor):
    me = visitor().open_session()
    play_on(me.start())
    play_on(match := me.start())
    past_the_guards(lambda: HARMS["no move at all"](match))
    assert [bool(each["record"]) for each in ok(me.get("/me/export"))["matches"]] == [False, True]


def test_a_sound_match_is_never_set_aside(me):
    assert not damage.set_aside(me.start()["id"])


def test_the_operator_finds_a_damaged_match_and_puts_it_back_once_mended(me, visitor):
    match, boss = me.start(), operator(visitor())
    seed = Match.objects.get().seed
    assert refusal(me.get(f"/matches/{damaged(match)['id']}")) == DAMAGED
    me.start()
    assert match["id"] in admin(boss, "matches/match/?damaged__exact=1").text
    assert "ab" * 32 not in admin(boss, f"matches/match/{match['id']}/change/").text

    def put_back():
        admin(boss, "matches/match/", action="put_back", _selected_action=match["id"])
        return admin(boss, "matches/match/").text

    assert "still does not replay" in put_back()
    Match.objects.filter(id=match["id"]).update(seed=seed)
    assert "is back" in put_back()
    play_on(match)
    verify(ok(me.get(f"/matches/{match['id']}/record")))
