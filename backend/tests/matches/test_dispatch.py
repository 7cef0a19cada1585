from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from cardhall.matches import dispatch as module
from cardhall.matches.state import MatchState
from cardhall.matches.tasks import take_turns
from tests.factories import play_on, seat


@pytest.fixture
def calls(monkeypatch):
    """A process's calls for bots, on a stopped clock."""
    scene = SimpleNamespace(now=0, sent=[], dispatcher=module.BotDispatcher())
    monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: scene.now))
    monkeypatch.setattr(module, "queue", lambda _, *ids: scene.sent.append(ids))
    monkeypatch.setattr(module, "Timer", Mock())
    return scene


def test_one_quick_player_never_waits_for_company(calls):
    for _ in range(5):
        calls.dispatcher.call("a")
    assert calls.sent == [("a",)] * 5


def test_a_crowd_shares_a_task_until_it_is_quiet_again(calls):
    for match in "abcde":
        calls.dispatcher.call(match)
    module.Timer.assert_called_once_with(module.GATHERING_SECONDS, calls.dispatcher.send_gathered)
    calls.dispatcher.send_gathered()
    calls.now = 1
    calls.dispatcher.call("f")
    assert calls.sent == [("a",), ("b",), ("c", "d", "e"), ("f",)]


def test_a_shared_task_goes_past_a_match_that_is_gone(me):
    match = seat(me, "easy", "easy", "easy")
    play_on(match, until=lambda position: position.to_act == (1,))
    take_turns("00000000-0000-0000-0000-000000000000", match["id"])
    assert MatchState.read(match["id"]).match.to_act == [0]
