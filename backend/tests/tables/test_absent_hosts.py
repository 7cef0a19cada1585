"""A table never waits on one person for ever."""

import pytest

from tests.factories import play_on
from tests.people import ok, refusal
from tests.tables.scenes import gather, sitters, start

NOT_HOST = (403, "not_host")
BOT = {"level": "easy"}


@pytest.fixture(autouse=True)
def stopped(time_passes):
    pass


def test_the_host_and_the_seat_in_turn_both_close_their_pages(me, friend, stranger, time_passes):
    match = start(me, gather(me, friend, stranger))
    play_on(match, until=lambda position: position.to_act == (1,))
    path, clock = f"/matches/{match['id']}", {"turn_seconds": 30}
    time_passes(seconds=59)
    assert refusal(stranger.put(f"{path}/clock", json=clock)) == NOT_HOST
    time_passes(seconds=30)
    assert ok(stranger.post(f"{path}/stand-in", json={"seat": 1, "until": "back"}))["host_gone"]
    assert ok(stranger.put(f"{path}/clock", json=clock))["turn_seconds"] == 30


@pytest.mark.parametrize("route", ["{match}", "{match}/events", "{match}/turn?timeout=0", "{table}", "{table}/events"])
def test_any_request_of_the_hosts_to_the_table_or_its_match_keeps_them_host(
    me, friend, table, match, time_passes, route
):
    path = f"/matches/{match['id']}"
    time_passes(seconds=50)
    assert me.get(route.format(match=path, table=table)).status_code == 200
    time_passes(seconds=59)
    assert refusal(friend.put(f"{path}/clock", json={"turn_seconds": 30})) == NOT_HOST
    time_passes(seconds=1)
    assert friend.look(match)["host_gone"]
    assert not me.look(match)["host_gone"]


def test_a_host_who_only_has_the_home_page_open_is_gone(me, friend, table, time_passes):
    time_passes(seconds=60)
    ok(me.get("/tables"))
    assert ok(friend.get(table))["host_gone"]


def test_after_a_match_the_host_goes_and_another_gives_up_their_seat(me, friend, stranger, time_passes):
    table = gather(me, friend, stranger)
    play_on(start(me, table))
    ok(stranger.post(f"{table}/leave"))
    assert refusal(friend.post(f"{table}/bots", json=BOT)) == refusal(friend.delete(f"{table}/seats/0")) == NOT_HOST
    time_passes(seconds=60)
    assert refusal(stranger.post(f"{table}/bots", json=BOT)) == NOT_HOST
    ok(friend.post(f"{table}/bots", json=BOT))
    assert ok(friend.delete(f"{table}/seats/0"))["host"] == 1
    assert sitters(ok(me.post(f"{table}/join")))[0] == "Me"
    assert ok(friend.post(f"{table}/start"))["status"] == "playing"


def test_the_host_of_a_full_table_disconnects_before_the_first_match(me, friend, table, time_passes):
    for _ in range(2):
        ok(me.post(f"{table}/bots", json=BOT))
    assert refusal(friend.post(f"{table}/start")) == NOT_HOST
    time_passes(seconds=60)
    started = ok(friend.post(f"{table}/start"))
    assert friend.look({"id": started["match_id"]})["host_gone"]


def test_an_idle_host_holds_up_a_full_table_for_a_minute_and_one_with_free_seats_for_good(
    me, friend, table, time_passes
):
    time_passes(minutes=10)
    ok(me.get(table))
    assert refusal(friend.post(f"{table}/bots", json=BOT)) == NOT_HOST
    for _ in range(2):
        ok(me.post(f"{table}/bots", json=BOT))
    time_passes(seconds=59)
    assert not ok(me.get(table))["anyone_may_start"]
    time_passes(seconds=1)
    assert refusal(friend.delete(f"{table}/seats/2")) == NOT_HOST
    assert ok(friend.post(f"{table}/start"))["status"] == "playing"


def test_an_idle_host_holds_up_a_rematch_for_a_minute_even_if_a_seat_is_free(me, friend, stranger, time_passes):
    table = gather(me, friend, stranger)
    match = start(me, table)
    time_passes(minutes=10)
    play_on(match)
    ok(stranger.post(f"{table}/leave"))
    for seconds, may in ((59, False), (1, True)):
        time_passes(seconds=seconds)
        ok(me.get(table))
        assert ok(friend.get(table))["anyone_may_start"] is may
    ok(friend.post(f"{table}/bots", json=BOT))
    assert ok(friend.post(f"{table}/start"))["status"] == "playing"


def test_no_stand_in_plays_a_solo_match(me, time_passes):
    match = me.start()
    play_on(match, until=lambda position: position.to_act == (0,))
    time_passes(minutes=5)
    assert refusal(me.post(f"/matches/{match['id']}/stand-in", json={"seat": 0, "until": "back"})) == NOT_HOST


def test_a_removed_player_stays_out_until_the_host_lets_them_back_in(me, friend, stranger, table):
    assert ok(me.delete(f"{table}/seats/1"))["removed"] == [{"id": friend.id, "name": "Friend"}]
    assert refusal(friend.post(f"{table}/join")) == (403, "removed")
    assert (ok(friend.get(table))["unseated"], ok(stranger.get(table))["removed"]) == ("removed", [])
    assert refusal(friend.post(f"{table}/readmit", json={"player": friend.id})) == NOT_HOST
    assert ok(me.post(f"{table}/readmit", json={"player": friend.id}))["removed"] == []
    assert ok(friend.post(f"{table}/join"))["seat"] == 1


def test_signing_in_does_not_undo_a_removal(me, friend, visitor, table):
    account = {"username": "Other", "password": "plum tree lantern"}
    ok(visitor().post("/sign-up", json=account), 201)
    ok(me.delete(f"{table}/seats/1"))
    friend.use_token(ok(friend.post("/sign-in", json=account), 201)["token"], None)
    assert refusal(friend.post(f"{table}/join")) == (403, "removed")
