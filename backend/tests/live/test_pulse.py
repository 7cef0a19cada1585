"""What the check of many idle streams at once notices, when the message that told of it was lost."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from cardhall.live.feeds import Stream
from cardhall.live.heartbeats import poll_streams
from cardhall.matches import log
from cardhall.matches.feed import MatchFeed
from cardhall.matches.models import Match, Seat
from cardhall.matches.state import MatchState
from cardhall.players.callers import Caller
from cardhall.players.models import Player, Token
from tests.accounts.members import sign_up
from tests.factories import PlayerFactory, at_table, play_on, seat


def stream_of(person, match):
    player = Player.objects.get(id=person.id)
    feed = MatchFeed(MatchState.read(match["id"]), player, None)
    feed.read()
    return Stream(feed, Caller(player, player.tokens.get()))


def needs_to_read(*streams):
    found, valid = poll_streams(list(streams))
    return [not (stream.listener in valid and stream.feed.is_current(found[type(stream.feed)])) for stream in streams]


def test_idle_streams_are_checked_in_three_queries_however_many(guest, django_assert_num_queries):
    streams = [stream_of(person, seat(person, "easy", "easy", "easy")) for person in (guest() for _ in range(5))]
    with django_assert_num_queries(3):
        assert needs_to_read(*streams) == [False] * 5


CHANGES = {
    "a move": lambda match, me: play_on(match, until=lambda position: position.number > 1),
    "a rewind": lambda match, me: Match.objects.filter(id=match["id"]).update(last_entry_at=timezone.now()),
    "the clock": lambda match, me: Match.objects.filter(id=match["id"]).update(turn_seconds=60),
    "a purge": lambda match, me: log.purge(Match.objects.filter(id=match["id"])),
    "my seat's passing on": lambda match, me: Seat.objects.filter(player_id=me.id).update(player=PlayerFactory()),
    "a name": lambda match, me: Player.objects.filter(id=me.id).update(name="Another"),
    "a ban": lambda match, me: Player.objects.filter(id=me.id).update(banned=True),
    "a revoked token": lambda match, me: Token.objects.filter(player_id=me.id).delete(),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_has_only_its_own_stream_read_again(me, guest, change):
    other = guest()
    mine, theirs = (at_table(person, guest(), "easy", "easy") for person in (me, other))
    streams = stream_of(me, mine), stream_of(other, theirs)
    CHANGES[change](mine, me)
    assert needs_to_read(*streams) == [True, False]


def test_a_host_with_an_idle_stream_stays_the_host(me, guest, time_passes):
    match = at_table(me, friend := guest(), "easy", "easy")
    hosts, friends = stream_of(me, match), stream_of(friend, match)
    for _ in range(3):
        time_passes(seconds=40)
        assert needs_to_read(hosts) + needs_to_read(friends) == [False, False]
    assert friends.feed.changes_at == timezone.now() + timedelta(minutes=1)
    time_passes(seconds=60)
    assert needs_to_read(friends) == [True]


@pytest.mark.parametrize("end", [Session.objects.all().delete, lambda: Player.objects.update(user=None)])
def test_a_cookie_holds_until_its_session_or_its_password_goes(visitor, end):
    player = Player.objects.get(id=sign_up(visitor()).id)
    caller = Caller(player, None, Session.objects.get().session_key, player.user.password)
    assert Caller.valid_among([caller]) == [caller]
    end()
    assert Caller.valid_among([caller]) == []
