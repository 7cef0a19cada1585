"""A whole match against bots needs nothing but `cardhall.games`."""

import json
import subprocess
import sys

import pytest

from cardhall.games.match import engine
from cardhall.games.match.verification import verify
from cardhall.games.registry import PACKAGES
from tests.games.solo import Device, ask

ONE_MATCH = """
import sys
from cardhall.games.match import engine

save = engine.start("durak", {}, ["hard"], "00" * 32)["save"]
print(engine.show(save)["match"].status, *sys.modules)
"""


@pytest.mark.parametrize("name", PACKAGES)
def test_a_match_is_played_from_its_frames_previews_and_hints(name):
    device = Device(name, ["easy", "medium", "hard"], seed=name)
    while (now := device.to_my_turn())["status"] == "playing":
        preview = ask("preview", save=device.save, cards=now["view"]["hand"][:1])
        assert preview["options"] or preview["reason"]
        assert device.change("hint")["hint"] == device.change("hint")["hint"]
        device.play(hinted=True)

    entries = [frame["entry"] for frame in device.frames]
    assert [entry["seq"] for entry in entries] == list(range(1, len(entries) + 1))
    own = [entry["kind"] for entry in entries if entry["seat"] == 0]
    assert own.count("hint") == own.count("move") == len(device.last["ending"]["hints"]) > 0
    verify(device.last["ending"]["record"])
    assert ask("hint", save=device.save) == {"refusal": {"code": "not_your_turn", "params": {}}}


@pytest.mark.parametrize("name", ["sevens", "liverpool", "president"])
def test_a_saved_match_opens_exactly_as_it_was_in_a_later_deal(name):
    device = Device(name, deals=2)
    while device.match["deal"] < 2:
        device.play()
    device.play(hinted=True)
    engine.latest.clear()
    log = [frame["entry"] for frame in device.frames if frame["entry"]["deal"] == 2]
    assert ask("show", save=device.save) == {"match": device.match, "log": log}
    assert ask("show", save=device.save, deal=1, seq=9)["match"] == device.frames[8]["match"]


def test_an_illegal_move_is_refused_with_the_servers_code():
    device = Device()
    card = next(card for card in device.to_my_turn()["view"]["hand"] if card[0] == "K")
    refused = ask("play", save=device.save, move={"type": "play", "card": card})
    assert refused["refusal"]["code"] in engine.opened(device.save).position.rules.refusals


def test_taking_back_returns_to_each_real_choice_in_turn_even_in_an_earlier_deal():
    device, choices = Device(deals=2), []
    assert not device.last["can_take_back"]
    while (now := device.to_my_turn())["deal"] < 2:
        choices += [now] * (len(now["legal_moves"]) > 1)
        device.play()
    own_moves = [frame for frame in device.frames if frame["entry"]["by"] == "player"]
    assert 1 < len(choices) < len(own_moves)

    for count, choice in enumerate(reversed(choices), 1):
        assert (device.change("take_back")["take_backs"], device.match) == (count, choice)
    assert not device.last["can_take_back"]
    assert "refusal" in ask("take_back", save=device.save)
    verify(device.finish()["record"])


def test_a_finished_match_cannot_be_taken_back():
    device = Device()
    device.finish()
    assert "refusal" in ask("take_back", save=device.save)


def test_nothing_that_the_table_is_shown_holds_the_seed():
    device = Device()
    device.finish()
    assert json.loads(device.save)["seed"] not in json.dumps(device.frames)


def test_one_game_imports_no_other_and_nothing_of_the_server():
    status, *modules = subprocess.check_output([sys.executable, "-c", ONE_MATCH], text=True).split()
    assert status == "playing"
    assert set(modules) & set(PACKAGES.values()) == {"cardhall.games.durak"}
    assert {name.split(".")[1] for name in modules if name.startswith("cardhall.")} == {"games"}
    assert "django" not in modules
