"""Tables by the day, on a clock that the tests move on."""

from collections import Counter
from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from cardhall.games.match.verification import verify
from cardhall.matches import actions, outages, sweeper
from cardhall.matches.models import Match, Move
from cardhall.matches.state import MatchState
from cardhall.uptime.models import Uptime
from tests.factories import at_table, play_on
from tests.people import ok, refusal
from tests.positions import seed_of
from tests.tables.scenes import gather, start

DAY = 86_400


@pytest.fixture
def family(guest, time_passes, monkeypatch):
    monkeypatch.setattr(sweeper, "queue", lambda *_: False)
    monkeypatch.setattr(actions, "new_seed", lambda: seed_of(3))
    return [guest(name) for name in ("Ann", "Ben", "Cat", "Dee")]


def allowed(match):
    return datetime.fromisoformat(match["deadline"]) - datetime.fromisoformat(match["waiting_since"])


def take_turn(person, match, with_orders):
    """Plays as Medium would, through the API, until the person is no longer awaited."""
    while match["seat"] in match["to_act"]:
        position = MatchState.read(match["id"]).position
        move = position.game.bots["medium"](position.sight(match["seat"]))
        match = person.move(match, move.model_dump(mode="json"))
    if with_orders and match["status"] == "playing":
        path = f"/matches/{match['id']}/orders"
        ok(person.put(path, json=ok(person.get(path))["suggested"] | {"forced": True}))


def play_by_day(family, match, time_passes, with_orders, never_returns=None):
    """Those who are awaited come to the table nine hours later. Returns the number of waits."""
    waits = 0
    while (row := Match.objects.get(id=match["id"])).status == "playing":
        if row.due_at != row.deadline or row.to_act == [never_returns]:
            time_passes(to=row.due_at)
            sweeper.sweep()
            continue
        time_passes(hours=9)
        waits += 1
        for seat in set(row.to_act) - {never_returns}:
            take_turn(family[seat], family[seat].look(match), with_orders)
    return waits


@pytest.mark.parametrize(("seconds", "window"), [(60, 15), (DAY - 4, DAY / 4 - 1), (DAY, DAY), (7 * DAY, 7 * DAY)])
def test_by_the_day_a_window_lasts_as_long_as_a_turn(family, seconds, window):
    match = at_table(*family, game="liverpool", turn_seconds=seconds)
    play_on(match, until=lambda position: position.in_window)
    assert allowed(family[0].look(match)).total_seconds() == window


def test_a_week_is_the_longest_turn(me):
    assert refusal(me.post("/tables", json={"game": "sevens", "turn_seconds": 7 * DAY + 1})) == (400, "malformed")


def test_hosting_lapses_after_a_turn_and_an_acting_host_cannot_hurry_anyone(family, time_passes):
    ann, ben, *_ = family
    table = gather(*family, turn_seconds=3 * DAY)
    time_passes(days=2.9)
    waiting = ok(ben.get(table))
    assert (waiting["role"], waiting["anyone_may_start"]) == ("player", False)
    assert not any(seat["absent"] for seat in waiting["seats"])
    time_passes(days=0.2)
    assert ok(ben.get(table))["role"] == "acting_host"
    assert refusal(ben.put(f"{table}/clock", json={"turn_seconds": 5})) == (403, "not_host")

    match = start(ann, table)
    time_passes(days=2.9)
    assert not ben.look(match)["host_gone"]
    time_passes(days=0.2)
    assert ben.look(match)["host_gone"]
    for seconds in (5, None):
        assert refusal(ben.put(f"/matches/{match['id']}/clock", json={"turn_seconds": seconds})) == (403, "not_host")
    ok(ben.put(f"/matches/{match['id']}/clock", json={"turn_seconds": 7 * DAY}))
    ok(ann.put(f"/matches/{match['id']}/clock", json={"turn_seconds": 60}))


@pytest.mark.parametrize("listed", [False, True])
def test_only_a_private_tables_host_can_slow_a_live_match_to_days(family, time_passes, listed):
    ann, ben, *_ = family
    clock = f"/matches/{start(ann, gather(*family, turn_seconds=600, listed=listed))['id']}/clock"
    time_passes(minutes=2)
    assert refusal(ben.put(clock, json={"turn_seconds": 7 * DAY})) == (403, "not_host")
    ok(ben.put(clock, json={"turn_seconds": 900}))
    assert ann.put(clock, json={"turn_seconds": 7 * DAY}).status_code == (409 if listed else 200)


def test_the_lobby_lists_one_filling_table_of_each_host(family):
    tables = [gather(host, turn_seconds=DAY, listed=True) for host in (family[0], family[0], family[1])]
    assert [f"/tables/{each['code']}" for each in ok(family[2].get("/lobby"))] == tables[::2]


@pytest.mark.parametrize("how", [{"listed": True}, {"starts_when_full": True}])
def test_a_table_fills_over_days_and_starts_by_itself(family, time_passes, how):
    table = gather(family[0], turn_seconds=DAY, **how)
    for person in family[1:]:
        time_passes(days=5)
        assert len(ok(person.get("/lobby"))) == ("listed" in how)
        assert ok(person.get(table))["status"] == "waiting"
        joined = ok(person.post(f"{table}/join"))
    assert allowed(family[0].look({"id": joined["match_id"]})) == timedelta(days=1)


def test_a_guests_link_to_their_own_seat_outlasts_a_long_match(family, time_passes):
    table = gather(*family[:3], turn_seconds=7 * DAY)
    start(family[0], table)
    secret = ok(family[1].post(f"{table}/seat-links", json={}), 201)["secret"]
    time_passes(days=300)
    assert ok(family[3].post(f"{table}/claim", json={"secret": secret}))["seat"] == 1


def test_play_with_people_never_seats_anyone_at_a_table_by_the_day(family):
    gather(family[0], turn_seconds=DAY, listed=True)
    assert ok(family[1].post("/lobby/join", json={}))["turn_seconds"] == 60


def test_a_restart_keeps_a_deadline_and_wakes_no_sleeping_match(family, time_passes):
    match = at_table(*family, turn_seconds=DAY)
    time_passes(hours=5)
    outages.beat()
    before = Match.objects.get()
    assert Uptime.objects.get().next_at - timezone.now() == timedelta(seconds=10)
    time_passes(hours=30)
    outages.beat()
    after = Match.objects.get(id=match["id"])
    assert after.due_at == after.deadline == before.deadline + timedelta(hours=30, seconds=7)


def test_with_orders_a_round_of_liverpool_needs_about_one_wait_a_turn(family, time_passes):
    match = start(family[0], gather(*family, game="liverpool", options={"deals": 1}, turn_seconds=DAY))
    waits = play_by_day(family, match, time_passes, with_orders=True)
    moves = Counter(move["type"] for move in Move.objects.filter(kind="move").values_list("move", flat=True))
    assert moves["pass"] + moves["buy"] > moves["discard"] > 15
    # Only before a seat's first turn is it asked about a discard.
    assert waits <= moves["discard"] + 2


def test_a_whole_match_goes_on_for_weeks_without_a_player_who_never_returns(family, time_passes):
    began, table = timezone.now(), gather(*family, game="liverpool", options={"deals": 2}, turn_seconds=DAY)
    match = start(family[0], table)
    ok(family[2].put(f"/matches/{match['id']}/orders", json={"forced": True, "buy": []}))
    play_by_day(family, match, time_passes, with_orders=True, never_returns=2)
    assert timezone.now() - began > timedelta(weeks=2)
    end = family[0].look(match)
    assert [(seat["away"], seat["credited"]) for seat in end["seats"]] == [(n == 2, n != 2) for n in range(4)]
    timed_out = Move.objects.filter(by="clock")
    assert set(timed_out.values_list("seat", flat=True)) == {2}
    assert len(set(timed_out.values_list("at", flat=True))) == 2
    verify(ok(family[0].get(f"/matches/{match['id']}/record")))
