"""A stream builds frames from a write's message, with no read, and they must be those that a read would give."""

import json

import pytest
from pydantic_core import to_json

from cardhall.games.registry import games
from cardhall.live.bus import bus
from cardhall.matches.feed import MatchFeed
from cardhall.matches.state import MatchState
from cardhall.matches.writer import change_match
from tests.factories import at_table, play_on, player_of, start_clock


def bots_move(writer):
    position = writer.position
    number = position.to_act[0]
    writer.play(number, position.game.bots["medium"](position.sight(number)), "bot")


@pytest.mark.once
@pytest.mark.parametrize("game", games())
def test_frames_from_messages_equal_those_from_the_database(
    me, monkeypatch, time_passes, django_capture_on_commit_callbacks, game
):
    match = at_table(me, "medium", "medium", "medium", game=game)
    start_clock(match, 30)
    ahead = MatchState.read(match["id"]).position
    while ahead.number == 1:
        last, number = ahead.seq, ahead.to_act[0]
        ahead = ahead.play(number, ahead.game.bots["medium"](ahead.sight(number)))[-1]
    state = play_on(match, until=lambda position: position.seq >= last - 6)

    messages = []
    monkeypatch.setattr(bus, "publish", lambda channel, message: messages.append(message))
    monkeypatch.setattr("cardhall.matches.writer.dispatcher.call", lambda match_id: None)
    feed = MatchFeed(state, player_of(me), None)
    feed.read()
    while feed.seq < ahead.seq + 3:
        time_passes(seconds=10)  # Partway through, the host comes to count as gone.
        with django_capture_on_commit_callbacks(execute=True):
            state = change_match(MatchState.read(match["id"]), bots_move)
        sent = [json.loads(event.data) for event in feed.events_for(messages[-1])]
        line = messages[-1].shared["line"]
        assert sent == [json.loads(to_json(state.frame(state.viewer_at(0), position))) for position in line]
