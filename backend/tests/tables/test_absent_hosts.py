"""A table never waits on one person for ever."""

import pytest

from cardhall.tables.models import Member
from tests.factories import play_on
from tests.people import ok, refusal
from tests.tables.scenes import gather, start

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
    assert ok(stranger.put(f"{path}/clock", json=clock))["next_turn_seconds"] == 30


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
    assert ok(friend.post(f"{table}/start"))["status"] == "playing"


def test_an_acting_host_frees_the_hosts_seat_and_the_host_loses_nothing(me, friend, stranger, table, time_passes):
    Member.objects.update(wins=3)
    time_passes(seconds=60)
    ok(stranger.post(f"{table}/join"))
    freed = ok(stranger.delete(f"{table}/seats/0"))
    assert (freed["host"], freed["role"], freed["removed"]) == (None, "acting_host", [])
    assert f"/tables/{freed['code']}" == table
    for _ in range(2):
        ok(stranger.post(f"{table}/bots", json=BOT))

    (listed,) = me.all_of("/tables")
    assert (listed["role"], listed["unseated"], listed["joinable"]) == ("host", "freed", True)
    back = ok(me.post(f"{table}/join"))
    assert (back["seat"], back["host"], back["seats"][0]["wins"]) == (0, 0, 3)
    assert ok(stranger.get(table))["role"] == "player"


def test_an_acting_host_frees_only_the_seat_of_a_person_who_is_absent(me, friend, stranger, table, time_passes):
    ok(me.post(f"{table}/bots", json=BOT))
    time_passes(seconds=60)
    ok(friend.get(table))
    shown = ok(stranger.post(f"{table}/join"))
    assert [seat["absent"] for seat in shown["seats"]] == [True, False, False, False]
    assert refusal(stranger.delete(f"{table}/seats/1")) == refusal(stranger.delete(f"{table}/seats/2")) == NOT_HOST
    time_passes(seconds=60)
    ok(stranger.delete(f"{table}/seats/1"))
    assert ok(friend.post(f"{table}/join"))["seat"] == 1


def test_freeing_the_hosts_seat_and_then_leaving_does_not_close_their_table(me, friend, table, time_passes):
    time_passes(seconds=60)
    ok(friend.delete(f"{table}/seats/0"))
    ok(friend.post(f"{table}/leave"))
    assert ok(me.post(f"{table}/join"))["host"] == 0


def test_a_host_whose_seat_was_freed_comes_back_during_a_match(me, friend, table, time_passes):
    time_passes(seconds=60)
    ok(friend.delete(f"{table}/seats/0"))
    match = start(friend, table)
    assert [friend.look(match)[key] for key in ("host", "host_gone", "role")] == [None, True, "acting_host"]
    assert ok(me.post(f"{table}/join"))["queued"]
    assert (me.look(match)["role"], me.look(match)["seat"]) == ("host", None)
    play_on(match, until=lambda position: position.number == 2)
    assert [me.look(match)[key] for key in ("seat", "host", "host_gone")] == [0, 0, False]
    assert friend.look(match)["role"] == ok(friend.get(table))["role"] == "player"


def test_nobody_starts_a_rematch_without_a_host_who_is_back_and_has_no_seat(me, friend, table, time_passes):
    time_passes(seconds=60)
    ok(friend.delete(f"{table}/seats/0"))
    play_on(start(friend, table))
    time_passes(minutes=5)
    ok(me.get(table))
    assert refusal(friend.post(f"{table}/rematch")) == refusal(friend.post(f"{table}/start")) == NOT_HOST


def test_hosting_passes_on_when_a_host_with_no_seat_leaves(me, friend, table, time_passes):
    time_passes(seconds=60)
    ok(friend.delete(f"{table}/seats/0"))
    match = start(friend, table)
    ok(me.post(f"{table}/leave"))
    assert (friend.look(match)["host"], friend.look(match)["role"], me.all_of("/tables")) == (1, "host", [])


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
