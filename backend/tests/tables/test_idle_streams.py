"""What the check of many idle streams notices at a table, when the message that told of it was lost."""

from datetime import timedelta

import pytest
from django.utils import timezone

from cardhall.live.feeds import Stream
from cardhall.matches.models import Match, Seat
from cardhall.players.models import Player
from cardhall.tables.feed import TableFeed
from cardhall.tables.models import Chair, Member, Table
from cardhall.tables.visits import Visit
from tests.factories import TableFactory, player_of
from tests.live.test_pulse import needs_to_read, stream_of
from tests.people import ok


def settled(*streams):
    """A table's stream reads once more after the first check that follows a change."""
    for stream, must in zip(streams, needs_to_read(*streams), strict=True):
        if must:
            stream.feed.read()
    return streams


def table_stream(person):
    member = Member.objects.get(player_id=person.id)
    feed = TableFeed(Visit.of(member.table, member.player), "http://testserver", talk=True)
    feed.read()
    return settled(Stream(feed, None))[0]


def member(person):
    return Member.objects.filter(player_id=person.id)


@pytest.fixture
def watcher(stranger, match):
    ok(stranger.post(f"/tables/{Table.objects.get().code}/watch"))
    return stranger


@pytest.mark.parametrize("count", [1, 4])
def test_idle_tables_are_checked_in_the_same_queries_however_many(guest, django_assert_max_num_queries, count):
    people = [guest() for _ in range(count)]
    for person in people:
        TableFactory(host=player_of(person))
    streams = [table_stream(person) for person in people]
    with django_assert_max_num_queries(10):
        assert needs_to_read(*streams) == [False] * count


CHANGES = {
    "the rules": lambda me, friend: Table.objects.update(options={"deals": 2}),
    "the code": lambda me, friend: Table.objects.update(code="ZZZZZZ"),
    "a bot": lambda me, friend: Chair.objects.create(table=Table.objects.get(), number=3, bot="easy"),
    "a removal": lambda me, friend: member(friend).update(standing="removed"),
    "a name": lambda me, friend: member(friend).update(name="Another"),
    "a face": lambda me, friend: Player.objects.filter(id=friend.id).update(chosen_face=3),
    "an absence": lambda me, friend: member(friend).update(seen_at=timezone.now() - timedelta(minutes=2)),
    "a mute": lambda me, friend: member(me).get().muted.add(member(friend).get()),
    "a message": lambda me, friend: member(friend).get().messages.create(table=Table.objects.get(), text="Hello"),
    "its deletion": lambda me, friend: Table.objects.all().delete(),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_at_a_table_has_its_stream_read_again(me, friend, table, change):
    stream = table_stream(me)
    assert needs_to_read(stream) == [False]
    CHANGES[change](me, friend)
    assert needs_to_read(stream) == [True]


def test_a_move_does_not_disturb_the_tables_stream_but_an_absent_host_does(friend, match):
    stream = table_stream(friend)
    Match.objects.update(seq=99, waiting_since=timezone.now())
    assert needs_to_read(stream) == [False]
    Seat.objects.filter(number=0).update(away=True)
    assert needs_to_read(stream) == [True]


def test_a_host_who_only_keeps_the_table_open_stays_the_host(me, friend, table, time_passes):
    hosts, friends = table_stream(me), table_stream(friend)
    for _ in range(3):
        time_passes(seconds=25)
        assert needs_to_read(hosts, friends) == [False, False]
    assert friends.feed.changes_at == timezone.now() + timedelta(minutes=1)


def test_an_idle_watcher_stays_counted_until_they_are_removed(match, watcher, time_passes):
    stream = stream_of(watcher, match)
    time_passes(seconds=40)
    assert needs_to_read(stream) == [False]
    assert member(watcher).get().seen_at == timezone.now()
    member(watcher).update(standing="removed")
    assert needs_to_read(stream) == [True]
