"""Seasons, a table's name, and reopening a table that has expired."""

from itertools import product
from statistics import mean

import pytest

from cardhall.accounts.erasure import erase
from cardhall.accounts.merge import merge
from cardhall.accounts.moderation import ban
from cardhall.games.registry import load_game
from cardhall.matches.state import MatchState
from cardhall.matches.turns import advance
from cardhall.tables.models import Table
from cardhall.tables.seasons import points_for
from cardhall.tables.tasks import forget_old_tables
from tests.accounts.members import admin, operator
from tests.factories import play_on, player_of
from tests.people import ok, refusal
from tests.tables.scenes import gather, go_away, let_pass, sitters, start


@pytest.fixture
def table(me, friend):
    return gather(me, friend, options={"deals": 1}, name="  Sunday cards ")


def play(person, table):
    return play_on(start(person, table)).position.places


def results(person, table, season=0):
    standings = ok(person.get(f"{table}/seasons"))[season]["standings"]
    return {each["name"]: (each["points"], each["wins"], each["matches"]) for each in standings}


@pytest.mark.parametrize("seats", range(2, 7))
def test_a_match_is_worth_the_same_at_every_size_of_table(seats):
    places = list(range(1, seats + 1))
    assert (points_for(1, places), points_for(seats, places)) == (100, 0)
    for totals in product(range(3), repeat=seats):
        places = load_game("sevens").rules.places(totals)
        assert mean(points_for(place, places) for place in places) == pytest.approx(50, abs=0.5)


def test_matches_of_any_game_add_up_and_the_host_ends_a_season(me, friend, table):
    first = play(me, table)
    ok(me.put(f"{table}/rules", json={"game": "macao", "options": {"deals": 1}}))
    second = play(me, table)
    [season] = ok(friend.get(f"{table}/seasons"))
    assert (season["name"], season["ended_at"], season["champions"], season["matches"]) == ("Season 1", None, [], 2)
    [own] = [each for each in season["standings"] if each["mine"]]
    earned = points_for(first[1], first), points_for(second[1], second)
    assert (own["name"], own["running_points"]) == ("Friend", [0, earned[0], sum(earned)])
    assert results(me, table)["Friend"] == (sum(earned), [first[1], second[1]].count(1), 2)

    for _ in range(2):
        new, ended = ok(me.post(f"{table}/seasons", json={"name": "Winter", "ending": 1}), 201)
    assert (new["name"], new["standings"], new["started_at"]) == ("Winter", [], ended["ended_at"])
    assert max(each["points"] for each in ended["standings"]) == ended["standings"][0]["points"]
    assert ended["champions"][0] == ended["standings"][0]["name"]
    kept = results(me, table, 1)
    play(me, table)
    assert (results(me, table, 1), results(me, table)["Me"][2]) == (kept, 1)


def test_a_match_counts_for_nobody_who_left_it_nor_for_the_bot_in_their_seat(me, friend, table):
    match = start(me, table)
    ok(friend.post(f"/matches/{match['id']}/leave"))
    play_on(match)
    assert results(me, table).keys() == {"Me", "Bo", "Cleo"}


def test_a_match_that_only_its_starter_came_to_earns_nothing(me, table):
    match = start(me, table)
    go_away(match, 1)
    while (now := MatchState.read(match["id"])).position.status == "playing":
        me.move(me.look(match)) if 0 in now.position.to_act else advance(now.match.id)
    assert results(me, table) == {}


def test_handing_a_seat_to_someone_at_the_table_rewrites_no_ended_season(me, friend, stranger, table):
    play(me, table)
    ok(me.post(f"{table}/seasons", json={}), 201)
    ended = results(me, table, 1)
    ok(stranger.post(f"{table}/watch"))
    ok(stranger.post(f"{table}/claim", json={"secret": ok(friend.post(f"{table}/seat-links", json={}), 201)["secret"]}))
    assert results(me, table, 1) == ended


def test_results_follow_a_person_and_outlast_their_name(me, friend, guest, table):
    play(me, table)
    before, laptop = results(me, table), guest("Laptop")
    secret = ok(friend.post(f"{table}/seat-links", json={}), 201)["secret"]
    ok(laptop.post(f"{table}/watch"))
    ok(laptop.post(f"{table}/claim", json={"secret": secret}))
    assert results(me, table)["Laptop"] == before["Friend"]
    assert ok(laptop.get("/me/export"))["seasons"][0]["points"] == before["Friend"][0]
    erase(player_of(laptop))
    assert results(me, table)[""] == before["Friend"]


def test_merging_two_members_of_an_expired_table_counts_each_match_once(me, friend, table):
    play(me, table)
    ok(me.post(f"{table}/leave"))
    play(friend, table)
    both = results(friend, table)["Friend"][0]
    let_pass(days=91)
    merge(player_of(friend), player_of(me))
    ok(me.post(f"{table}/reopen"))
    assert results(me, table)["Me"][::2] == (both, 2)


def test_a_stranger_at_a_table_that_was_listed_later_sees_no_earlier_standing(me, stranger, table):
    play(me, table)
    ok(me.post(f"{table}/seasons", json={}), 201)
    ok(me.patch(f"{table}/access", json={"listed": True}))
    assert ok(stranger.get(table))["name"] == ""
    assert ok(stranger.post(f"{table}/join"))["name"] == "Sunday cards"
    assert [(each["number"], each["standings"]) for each in ok(stranger.get(f"{table}/seasons"))] == [(2, [])]


def test_the_host_renames_the_table(me, table):
    assert ok(me.put(f"{table}/name", json={"name": None}))["name"] == ""
    for name in ("x" * 31, " ", "a\nb"):
        assert refusal(me.put(f"{table}/name", json={"name": name})) == (400, "malformed")


def test_a_table_that_has_played_is_reopened_years_later_by_someone_who_sat_there(me, friend, stranger, table):
    play(me, table)
    ok(stranger.post(f"{table}/watch"))
    before = results(me, table)
    let_pass(days=900)
    forget_old_tables()
    assert [person.get(table).json()["params"]["may_reopen"] for person in (friend, stranger)] == [True, False]
    assert refusal(stranger.post(f"{table}/reopen")) == (409, "table_expired")
    assert [each["name"] for each in friend.all_of("/tables", expired=True)] == ["Sunday cards"]
    reopened = ok(friend.post(f"{table}/reopen"))
    assert (sitters(reopened), reopened["host"]) == ({0: "Me", 1: "Friend", 2: "easy", 3: "easy"}, 0)
    assert (results(friend, table), friend.all_of("/tables", expired=True)) == (before, [])
    assert ok(friend.post(f"{table}/rematch"))["status"] == "playing"


def test_whoever_reopens_a_table_that_all_have_left_hosts_it_unless_they_were_removed(me, friend, table):
    play(me, table)
    table = f"/tables/{ok(me.delete(f'{table}/seats/1'))['code']}"
    ok(me.post(f"{table}/leave"))
    assert refusal(friend.post(f"{table}/reopen")) == (409, "table_expired")
    assert ok(me.post(f"{table}/reopen"))["role"] == "host"
    assert "Friend" in results(me, table)


def test_someone_who_left_before_its_last_match_cannot_take_over_a_table(me, friend, stranger, table):
    play(me, table)
    ok(friend.post(f"{table}/leave"))
    ok(stranger.post(f"{table}/join"))
    play(me, table)
    for person in (stranger, me):
        ok(person.post(f"{table}/leave"))
    assert refusal(friend.post(f"{table}/reopen")) == (409, "table_expired")
    assert ok(stranger.post(f"{table}/reopen"))["role"] == "host"
    for person in (stranger, me):
        erase(player_of(person))
    assert refusal(friend.post(f"{table}/reopen")) == (409, "table_expired")


def names(person, table):
    return [ok(person.get(table))["name"], *(each["name"] for each in ok(person.get(f"{table}/seasons")))]


@pytest.mark.parametrize("end", [ban, erase])
def test_a_name_goes_with_its_author_even_after_they_have_left(me, friend, table, end):
    ok(me.post(f"{table}/seasons", json={"name": "Winter"}), 201)
    ok(me.post(f"{table}/leave"))
    ok(friend.post(f"{table}/seasons", json={"name": "Spring"}), 201)
    assert ok(me.get("/me/export"))["names"] == ["Sunday cards", "Winter"]
    end(player_of(me))
    assert names(friend, table) == ["", "Spring", "Season 2", "Season 1"]


def test_a_name_follows_a_guest_into_an_account_at_the_same_table(me, friend, stranger, table):
    ok(stranger.post(f"{table}/watch"))
    ok(me.post(f"{table}/leave"))
    merge(player_of(me), player_of(stranger))
    assert names(friend, table)[0] == "Sunday cards"
    erase(player_of(stranger))
    assert names(friend, table)[0] == ""


def test_the_operator_finds_a_name_and_its_author_and_removes_it(me, visitor, table):
    ok(me.post(f"{table}/seasons", json={"name": "Winter"}), 201)
    boss, number = operator(visitor()), Table.objects.get().id
    assert "Sunday cards" in admin(boss, "tables/table/?q=Winter").text
    page = admin(boss, f"tables/table/{number}/change/").text
    assert "Winter" in page
    assert f'<div class="readonly">{player_of(me)}</div>' in page
    admin(boss, "tables/table/", action="remove_names", _selected_action=number)
    assert names(me, table) == ["", "Season 2", "Season 1"]


def test_a_table_is_forgotten_once_nobody_can_reopen_it(me, friend, table):
    play(me, table)
    let_pass(days=900)
    ban(player_of(me))
    assert sitters(ok(friend.post(f"{table}/reopen"))) == {1: "Friend", 2: "easy", 3: "easy"}
    for person in (me, friend):
        erase(player_of(person))
    let_pass(days=366)
    forget_old_tables()
    assert not Table.objects.exists()
