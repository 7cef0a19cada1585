from cardhall.players.models import Player
from cardhall.tables.models import Member
from cardhall.tables.players import leave_tables, merge_tables
from tests.people import ok
from tests.tables.scenes import gather, sitters, start


def player(person):
    return Player.objects.get(id=person.id)


def test_an_account_takes_its_guests_seat(me, stranger, table):
    merge_tables(player(me), player(stranger))
    shown = ok(stranger.get(table))
    assert (shown["seat"], shown["host"], sitters(shown)) == (0, 0, {0: "Stranger", 1: "Friend"})


def test_where_both_sit_the_accounts_seat_stands_with_the_wins_and_hosting(me, friend, stranger):
    table = gather(me, friend, stranger)
    Member.objects.update(wins=2)
    merge_tables(player(me), player(stranger))
    shown = ok(stranger.get(table))
    assert (shown["host"], sitters(shown), shown["seats"][1]["wins"]) == (2, {1: "Friend", 2: "Stranger"}, 4)


def test_in_play_a_bot_keeps_the_guests_seat(me, friend, stranger):
    match = start(me, table := gather(me, friend, stranger))
    merge_tables(player(me), player(stranger))
    assert sitters(ok(stranger.get(table)))[0] == stranger.look(match)["seats"][0]["bot"] == "medium"
    assert ok(stranger.get(table))["host"] == stranger.look(match)["host"] == 2


def test_an_erased_player_leaves_every_table_whole(me, friend, table, match):
    waiting = gather(me, friend)
    leave_tables(player(me))
    player(me).delete()
    assert sitters(ok(friend.get(table)))[0] == "medium"
    assert [ok(friend.get(path))["host"] for path in (table, waiting)] == [1, 1]
