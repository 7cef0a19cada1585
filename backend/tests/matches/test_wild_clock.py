"""The machine's clock jumps ahead and back. `test_uptime` has the waits at a table."""

import logging
from datetime import timedelta

import pytest
from django.conf import settings
from django.utils import timezone

from cardhall.accounts.tasks import purge_idle_guests
from cardhall.matches import outages, sweeper
from cardhall.matches.models import Match
from cardhall.players.models import Player
from cardhall.reviews import tasks
from cardhall.reviews.models import Review
from cardhall.tables.tasks import forget_old_tables
from cardhall.uptime import heartbeat
from cardhall.uptime.models import Uptime
from tests.daily.field import DAILY, NOON, board, play, sign_up, start
from tests.factories import at_table, play_on, seat
from tests.matches.test_uptime import seconds_left
from tests.people import ok
from tests.tables.scenes import gather


@pytest.fixture
def serve(db, time_passes, monkeypatch):
    """All that the server does by itself, for that many steps."""
    monkeypatch.setattr(sweeper, "queue", lambda *_: False)
    time_passes(to=NOON)

    def serve(steps=2, seconds=1):
        for _ in range(steps):
            for job in (sweeper.sweep, purge_idle_guests, forget_old_tables, outages.beat, outages.repair_future_times):
                job()
            time_passes(seconds=seconds)

    serve()
    return serve


def test_nothing_is_abandoned_purged_or_signed_out_on_one_wild_reading(serve, visitor, guest, time_passes):
    browser, absent = visitor().open_session(), guest()
    table, attempt, match = gather(absent), start(absent), at_table(absent, browser, "easy", "easy")
    time_passes(days=800)
    serve(30, seconds=10)
    ok(browser.get("/me"))
    ok(browser.get(table))
    time_passes(days=-800)
    serve()
    assert [absent.look(each)["status"] for each in (attempt, match)] == ["playing"] * 2
    ok(browser.post(f"{table}/join"))


def test_what_was_made_while_the_clock_was_behind_is_not_old_once_it_is_right(serve, visitor, time_passes):
    time_passes(days=-4000)
    serve()
    browser = visitor().open_session()
    match = seat(browser, *["easy"] * 3, idle_days=30)
    time_passes(days=4000)
    serve()
    assert browser.look(match)["status"] == "playing"


def test_a_long_gap_is_believed_once_the_clock_has_run_on_for_a_hundredth_of_it(serve, guest, time_passes, monkeypatch):
    monkeypatch.setattr(heartbeat, "IDLE_INTERVAL", timedelta(hours=2))
    serve(seconds=10)
    match = seat(guest(), *["easy"] * 3, idle_days=30)
    time_passes(days=400)
    serve(4, seconds=7200)
    assert Match.objects.get(id=match["id"]).status == "playing"
    serve(3, seconds=7200)
    assert Match.objects.get(id=match["id"]).status == "abandoned"
    assert Player.objects.exists()
    serve(45, seconds=7200)
    assert not Player.objects.exists()


@pytest.mark.parametrize("heartbeats", [0, 2], ids=["between two heartbeats", "for longer"])
def test_a_move_made_two_days_ahead_leaves_nobody_waiting_for_two_days(serve, guest, time_passes, heartbeats):
    people = [guest(name) for name in "ABCD"]
    timed, solo = at_table(*people, turn_seconds=5), seat(people[0], *["easy"] * 3)
    time_passes(days=2)
    serve(heartbeats)
    mover = people[people[0].look(timed)["to_act"][0]]
    mover.move(mover.look(timed))
    people[0].move(people[0].look(solo))  # Its task is lost.
    time_passes(days=-2)
    serve(4)
    assert 0 < seconds_left(mover.look(timed)) <= 5 + heartbeat.TIME_TO_RECONNECT.seconds
    assert people[0].look(solo)["to_act"] == [0]


def test_a_move_made_just_after_the_clock_went_back_is_not_moved_back_with_it(serve, guest, time_passes):
    people = [guest(name) for name in "ABCD"]
    match = at_table(*people, turn_seconds=30)
    time_passes(days=400)
    serve()
    time_passes(days=-400)
    mover = people[people[0].look(match)["to_act"][0]]
    seq = mover.move(mover.look(match))["seq"]
    serve()
    assert mover.look(match)["seq"] == seq
    assert 25 <= seconds_left(mover.look(match)) <= 30 + heartbeat.TIME_TO_RECONNECT.seconds


@pytest.mark.parametrize("route", ["daily", "result", "record", "attempt"])
def test_a_daily_once_revealed_stays_closed(serve, guest, time_passes, route):
    early, peeker, late = (sign_up(guest(name)) for name in ("Early", "Peeker", "Late"))
    finished, unfinished = play(early), start(peeker)
    time_passes(days=2)
    paths = {"daily": DAILY, "result": f"{DAILY}/result", "record": f"/matches/{finished['id']}/record"}
    start(guest()) if route == "attempt" else ok(early.get(paths[route]))
    time_passes(days=-2)
    play_on(unfinished)
    assert play(late)["hints_allowed"]
    assert [row["name"] for row in board(early)["results"]] == ["Early"]
    assert ok(early.get(DAILY))["closed"]


def test_a_daily_that_nobody_saw_revealed_is_open_again(serve, me, time_passes):
    ok(me.get(DAILY))
    time_passes(days=2)
    serve()
    time_passes(days=-2)
    assert ok(me.get(DAILY))["seed"] is None


def test_a_review_asked_for_in_the_future_is_worked_on_now(me, time_passes):
    play_on(match := me.start())
    time_passes(days=2)
    ok(me.get(f"/matches/{match['id']}/review"), 202)
    assert tasks.claim()
    time_passes(days=-2)
    assert tasks.claim() == Review.objects.get()


@pytest.mark.once
def test_the_schedule_does_not_go_by_the_wall_clock(monkeypatch):
    schedule = settings.CELERY_BEAT_SCHEDULE["make-dailies"]["schedule"]
    with monkeypatch.context() as wild:
        wild.setattr(schedule.app, "now", lambda: timezone.now() + timedelta(days=400))
        ran_at = schedule.now()
    assert schedule.remaining_estimate(ran_at) <= timedelta(minutes=5)


def test_the_operator_is_told_of_a_jump_and_of_a_rewind(serve, time_passes, caplog, monkeypatch):
    monkeypatch.setattr(heartbeat, "jump_detector", heartbeat.JumpDetector())
    caplog.set_level(logging.WARNING)
    caplog.clear()
    outages.beat()
    outages.beat()
    assert not caplog.messages
    Uptime.objects.update(at=NOON - timedelta(hours=1))
    outages.beat()
    time_passes(days=-2)
    outages.beat()
    rewind, jump = caplog.messages
    assert ("database has gone back to 2031-03-14 11:00" in rewind, "jumped back by 2 days" in jump) == (True, True)
