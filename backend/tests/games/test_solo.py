"""A whole match against bots needs nothing but `cardhall.games`."""

import subprocess
import sys

import pytest

from cardhall.games.match.position import OutOfTurn
from cardhall.games.match.solo import SoloMatch
from cardhall.games.match.verification import verify
from cardhall.games.registry import PACKAGES, load_game
from tests.positions import seed_of

ONE_MATCH = """
import sys
from cardhall.games.match.solo import SoloMatch
from cardhall.games.registry import load_game

match = SoloMatch(load_game("durak"), bytes(32), "Me", ["hard"])
while match.position.to_act:
    match.play(match.hint().move)
print(match.frames()[-1].match.status, *sys.modules)
"""


@pytest.mark.parametrize("name", PACKAGES)
def test_a_match_is_played_from_its_frames_previews_and_hints(name):
    match = SoloMatch(load_game(name).variant({"deals": 1}), seed_of(name), "Me", ["easy", "medium", "hard"])
    frames = match.frames()
    while (now := frames[-1].match).status == "playing":
        assert now.to_act == (0,)
        preview = match.preview(now.view.hand[:1])
        assert preview.options or preview.reason
        assert match.hint() == match.hint()
        match.play(match.hint().move)
        frames += match.frames(after=now.seq)

    assert [frame.entry.seq for frame in frames] == list(range(1, len(frames) + 1))
    own = [frame.entry.kind for frame in frames if frame.entry.seat == 0]
    assert own.count("hint") == own.count("move") > 0
    verify(match.record().model_dump(mode="json"))
    with pytest.raises(OutOfTurn):
        match.hint()


def test_one_game_imports_no_other_and_nothing_of_the_server():
    status, *modules = subprocess.check_output([sys.executable, "-c", ONE_MATCH], text=True).split()
    assert status == "finished"
    assert set(modules) & set(PACKAGES.values()) == {"cardhall.games.durak"}
    assert {name.split(".")[1] for name in modules if name.startswith("cardhall.")} == {"games"}
    assert "django" not in modules
