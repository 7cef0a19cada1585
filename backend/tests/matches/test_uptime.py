"""Time for which the server was away is charged to nobody."""

from datetime import datetime

import pytest
from django.utils import timezone

from cardhall.matches import outages, sweeper
from cardhall.matches.turns import advance
from cardhall.uptime import heartbeat
from tests.factories import at_table, play_on
from tests.people import ok, refusal
from tests.tables.scenes import gather


@pytest.fixture
def people(guest, time_passes, monkeypatch):
    monkeypatch.setattr(sweeper, "queue", lambda *_: False)
    return [guest(name) for name in "ABCD"]


@pytest.fixture
def serve(time_passes):
    def serve(seconds):
        for _ in range(seconds):
            outages.beat()
            sweeper.sweep()
            time_passes(seconds=1)

    return serve


def seconds_left(match):
    return (datetime.fromisoformat(match["deadline"]) - timezone.now()).total_seconds()


def buy_window(people):
    match = at_table(*people, game="liverpool", turn_seconds=60)
    state = play_on(match, until=lambda position: position.in_window)
    buyer = people[state.position.to_act[0]]
    return buyer, buyer.look(match)


@pytest.mark.parametrize("away", [{"seconds": 15}, {"days": 400}, {"days": -2}])
def test_a_buy_prompt_outlasts_a_stopped_server_or_a_jump_of_its_clock(people, serve, time_passes, away):
    buyer, match = buy_window(people)
    serve(int(seconds_left(match)) - 10)
    time_passes(**away)
    sweeper.sweep()  # A worker may be back first.
    advance(match["id"])
    serve(1)
    assert 10 <= seconds_left(buyer.look(match)) <= 10 + heartbeat.TIME_TO_RECONNECT.seconds + 1
    ok(buyer.send_move(match, {"type": "buy"}))


def test_the_clock_runs_out_on_time_while_the_server_is_up(people, serve):
    buyer, match = buy_window(people)
    serve(int(seconds_left(match)))
    assert buyer.look(match)["seq"] == match["seq"]
    serve(2)
    assert refusal(buyer.send_move(match, {"type": "buy"})) == (409, "stale_step")


def test_a_turn_that_begins_just_after_the_gap_is_not_given_the_gap(people, serve, time_passes):
    match = at_table(*people, turn_seconds=30)
    serve(2)
    time_passes(days=2)
    mover = people[people[0].look(match)["to_act"][0]]
    mover.move(mover.look(match))
    serve(1)
    assert 30 <= seconds_left(mover.look(match)) <= 30 + heartbeat.TIME_TO_RECONNECT.seconds


def test_an_outage_makes_no_player_slow_and_no_host_gone(people, serve, time_passes):
    table, match = gather(*people), at_table(*people)
    play_on(match, until=lambda position: position.to_act == (2,))
    serve(20)
    time_passes(hours=8)
    stand_in = f"/matches/{match['id']}/stand-in", {"seat": 2, "until": "back"}
    assert refusal(people[1].post(stand_in[0], json=stand_in[1])) == (409, "too_soon")
    serve(1)
    assert refusal(people[1].post(stand_in[0], json=stand_in[1])) == (409, "too_soon")
    assert not people[1].look(match)["host_gone"]
    assert not ok(people[1].get(table))["anyone_may_start"]
    serve(60)
    assert ok(people[1].post(stand_in[0], json=stand_in[1]))["host_gone"]
    assert ok(people[1].get(table))["anyone_may_start"]
