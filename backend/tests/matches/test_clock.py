"""Slow players and absent ones."""

from datetime import datetime, timedelta
from unittest.mock import ANY

import pytest
from django.utils import timezone

from cardhall.matches import sweeper
from cardhall.matches.models import Match
from cardhall.matches.turns import advance
from tests.factories import at_table, play_on
from tests.people import ok, refusal


@pytest.fixture
def people(guest, time_passes):
    return [guest(name) for name in "ABCD"]


@pytest.fixture
def sweep(monkeypatch):
    """The sweeper with no broker, which makes it do the work itself."""
    monkeypatch.setattr(sweeper, "queue", lambda *_: False)
    return sweeper.sweep


@pytest.fixture
def run_out(people, time_passes, sweep):
    def run_out(match):
        time_passes(to=Match.objects.get(id=match["id"]).deadline)
        sweep()
        advance(match["id"])
        return people[0].look(match)

    return run_out


def seconds_left(match):
    return (datetime.fromisoformat(match["deadline"]) - timezone.now()).total_seconds()


def entries_since(person, match):
    return person.all_of(f"/matches/{match['id']}/log", after=match["seq"])


def to_turn_of(match, seat):
    play_on(match, until=lambda position: position.to_act == (seat,))


def test_by_default_nobody_ever_plays_for_a_slow_player(people, time_passes, sweep):
    match = people[0].look(at_table(*people))
    time_passes(days=89)
    sweep()
    advance(match["id"])
    assert match["deadline"] is None
    assert people[0].look(match) == match


def test_the_clock_allows_for_playback_and_for_the_summary(people):
    match = people[0].look(at_table(*people, turn_seconds=30))
    assert seconds_left(match) == pytest.approx(30.75, abs=0.5)
    play_on(match, until=lambda position: min(map(len, position.deal.hands)) == 1)
    while match["deal"] == 1:
        mover = people[people[0].look(match)["to_act"][0]]
        match = mover.move(mover.look(match))
    assert seconds_left(match) == 30 + 15 + 2 * 0.75


def test_when_time_runs_out_medium_plays_and_the_log_says_so(people, time_passes, sweep):
    match = people[0].look(at_table(*people, turn_seconds=30))
    time_passes(seconds=seconds_left(match) - 0.01)
    sweep()
    assert entries_since(people[0], match) == []
    time_passes(seconds=0.02)
    sweep()
    assert [(entry["seat"], entry["by"]) for entry in entries_since(people[0], match)] == [(*match["to_act"], "clock")]


def test_two_missed_turns_make_a_seat_away_until_it_comes_back(people, run_out):
    host, slow = people[:2]
    match = at_table(*people, turn_seconds=30)
    for away in (False, True):
        to_turn_of(match, 1)
        assert run_out(match)["seats"][1]["away"] is away

    to_turn_of(match, 1)
    before = host.look(match)
    advance(match["id"])
    assert [(entry["seat"], entry["by"]) for entry in entries_since(host, before)] == [(1, "bot")]

    assert ok(slow.post(f"/matches/{match['id']}/return"))["seats"][1]["away"] is False
    to_turn_of(match, 1)
    advance(match["id"])
    assert host.look(match)["to_act"] == [1]


def test_missed_turns_count_only_in_a_row(people, run_out):
    match = at_table(*people, turn_seconds=30)
    for turn in ("missed", "played", "missed"):
        to_turn_of(match, 1)
        run_out(match) if turn == "missed" else people[1].move(people[1].look(match))
    assert people[0].look(match)["seats"][1]["away"] is False


def test_with_every_person_away_the_match_waits_ninety_days(people, run_out, time_passes, sweep):
    match = at_table(people[0], "easy", "easy", "easy", turn_seconds=5)
    run_out(match)
    waiting = run_out(match)
    assert (waiting["seats"][0]["away"], waiting["deadline"]) == (True, None)
    time_passes(days=89)
    sweep()
    assert people[0].look(match) == waiting

    ok(people[0].post(f"/matches/{match['id']}/return"))
    advance(match["id"])
    assert 5 <= seconds_left(people[0].look(match)) < 10

    run_out(match)
    run_out(match)
    time_passes(days=90, minutes=1)
    sweep()
    assert people[0].look(match)["status"] == "abandoned"


def test_the_host_sets_pauses_and_removes_the_clock(people, time_passes, sweep):
    host, match = people[0], at_table(*people, turn_seconds=10)
    path = f"/matches/{match['id']}/clock"
    time_passes(minutes=5)
    host.look(match)
    assert refusal(people[1].put(path, json={"turn_seconds": 20})) == (403, "not_host")
    for seconds in (4, 604_801):
        assert refusal(host.put(path, json={"turn_seconds": seconds})) == (400, "malformed")
    assert seconds_left(ok(host.put(path, json={"turn_seconds": 20}))) == 20

    paused = ok(host.put(path, json={"turn_seconds": 20, "paused": True}))
    time_passes(hours=1)
    sweep()
    assert (paused["deadline"], host.look(match)) == (None, paused)
    assert seconds_left(ok(host.put(path, json={"turn_seconds": 20}))) == 20
    assert ok(host.put(path, json={"turn_seconds": None}))["deadline"] is None


@pytest.mark.parametrize("before", [None, 60])
def test_a_shorter_clock_starts_with_the_next_deal(people, before):
    host, match = people[0], at_table(*people, turn_seconds=before)
    deadline = host.look(match)["deadline"]
    asked = ok(host.put(f"/matches/{match['id']}/clock", json={"turn_seconds": 5}))
    assert (asked["turn_seconds"], asked["next_turn_seconds"], asked["deadline"]) == (before, 5, deadline)
    play_on(match, until=lambda position: position.number == 2)
    dealt = host.look(match)
    assert (dealt["turn_seconds"], dealt["next_turn_seconds"]) == (5, None)
    assert dealt["deadline"]


def test_a_shorter_clock_can_be_taken_back(people):
    host, match = people[0], at_table(*people, turn_seconds=60)
    for seconds in (5, 60):
        ok(host.put(f"/matches/{match['id']}/clock", json={"turn_seconds": seconds}))
    play_on(match, until=lambda position: position.number == 2)
    assert host.look(match)["turn_seconds"] == 60


def call_stand_in(person, match, seat, until="turn_ends"):
    return person.post(f"/matches/{match['id']}/stand-in", json={"seat": seat, "until": until})


def test_after_a_minute_anyone_seated_may_have_medium_play_a_turn(people, time_passes):
    match = at_table(*people)
    to_turn_of(match, 2)
    before = people[0].look(match)
    time_passes(to=datetime.fromisoformat(before["waiting_since"]), seconds=59)
    assert refusal(call_stand_in(people[0], match, 2)) == (409, "too_soon")
    time_passes(seconds=1)
    assert refusal(call_stand_in(people[0], match, 3)) == (409, "too_soon")
    assert refusal(call_stand_in(people[0], match, 4)) == (404, "not_found")

    assert ok(call_stand_in(people[1], match, 2))["seats"][2]["away"] is False
    assert [(entry["seat"], entry["by"]) for entry in entries_since(people[0], before)] == [(2, "bot")]
    assert refusal(call_stand_in(people[0], match, 3)) == (409, "too_soon")


@pytest.mark.parametrize("change", [{}, {"paused": True}, {"turn_seconds": None}])
def test_no_stand_in_cuts_short_a_turn_that_the_clock_allowed(people, time_passes, change):
    host, match = people[0], at_table(*people, turn_seconds=86_400)
    to_turn_of(match, 2)
    ok(host.put(f"/matches/{match['id']}/clock", json={"turn_seconds": 86_400, **change}))
    time_passes(hours=23)
    assert refusal(call_stand_in(host, match, 2)) == (409, "too_soon")
    time_passes(hours=2)
    assert call_stand_in(host, match, 2).is_success is ("turn_seconds" in change)


def test_from_the_deal_after_a_clock_is_removed_a_minute_is_enough(people):
    host, match = people[0], at_table(*people, turn_seconds=86_400)
    ok(host.put(f"/matches/{match['id']}/clock", json={"turn_seconds": None}))
    play_on(match, until=lambda position: position.number == 2)
    since, allowed = (datetime.fromisoformat(host.look(match)[key]) for key in ("waiting_since", "stand_in_at"))
    assert allowed - since == timedelta(minutes=1)


def test_anyone_may_stand_in_for_the_host_and_then_act_as_one(people, time_passes):
    match = at_table(*people)
    to_turn_of(match, 0)
    time_passes(minutes=2)
    assert ok(call_stand_in(people[2], match, 0, until="back"))["seats"][0]["away"] is True
    advance(match["id"])
    time_passes(minutes=2)
    assert ok(call_stand_in(people[2], match, 1))["to_act"] == [2]


def test_a_bot_keeps_the_seat_of_one_who_leaves_and_hosting_passes_on(people):
    match = at_table(*people)
    to_turn_of(match, 0)
    mine = people[0].look(match)
    left = ok(people[0].post(f"/matches/{match['id']}/leave"))
    assert (left["seats"][0], left["host"]) == (
        {"name": "A", "bot": "medium", "away": False, "left": True, "deleted": False, "former": []}
        | {"face": ANY, "by_token": False, "program": False, "credited": False},
        1,
    )
    assert refusal(people[0].send_move(mine, mine["legal_moves"][0])) == (403, "left_match")
    assert refusal(people[0].post(f"/matches/{match['id']}/return")) == (403, "left_match")
    advance(match["id"])
    assert people[1].look(match)["to_act"] == [1]

    statuses = [ok(person.post(f"/matches/{match['id']}/leave"))["status"] for person in people[1:]]
    assert statuses == ["playing", "playing", "abandoned"]


def test_a_match_that_keeps_failing_is_postponed_and_jams_no_other(people, time_passes, sweep, caplog):
    broken, sound = (at_table(people[0], "easy", "easy", "easy") for _ in range(2))
    for match in (broken, sound):
        people[0].move(people[0].look(match))
    Match.objects.filter(id=broken["id"]).update(rules_version=99)

    waits = []
    for _ in range(3):
        time_passes(to=Match.objects.get(id=broken["id"]).due_at)
        sweep()
        waits.append(Match.objects.get(id=broken["id"]).due_at - timezone.now())
    assert waits == [timedelta(seconds=seconds) for seconds in (2, 4, 8)]
    assert f"Match {broken['id']} cannot go on" in caplog.text
    assert people[0].look(sound)["to_act"] == [0]
