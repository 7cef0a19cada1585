"""A lesson shows only what the rules would, and the rule books say the same in every language."""

import json
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from cardhall import games
from cardhall.games.lessons.building import (
    LEARNER,
    SITTERS,
    build_lesson,
    deal_stacked,
    play_line,
    play_script,
    script_of,
)
from cardhall.games.lessons.script import Deck
from cardhall.games.match.picture import picture_of
from cardhall.games.registry import PACKAGES, load_game

GAMES = Path(games.__file__).parent
TAUGHT = {
    "sevens": {"play", "knock"},
    "liverpool": {"draw", "discard", "pass", "buy", "lay_down", "add"},
    "durak": {"attack", "defend", "take", "pass"},
    "president": {"play", "pass", "give"},
    "cheat": {"claim", "call", "pass"},
    "macao": {"play", "draw", "wait", "call"},
}


@cache
def as_shipped(name):
    return json.loads(build_lesson(name).model_dump_json())["parts"]


def as_json(shape):
    return json.loads(shape.model_dump_json())


@pytest.mark.parametrize("name", PACKAGES)
def test_each_shipped_frame_and_preview_replays_through_the_rules(name):
    game, script = load_game(name), script_of(name)
    for part, (position, *_) in zip(as_shipped(name), play_script(game, script), strict=True):
        sitters, expected = SITTERS[: script.seats], []
        assert part["match"] == as_json(picture_of(position, LEARNER, sitters))
        replies = iter(next(each.line for each in script.parts if each.name == part["name"]).split(","))
        for frame in part["frames"]:
            entry = frame["entry"]
            if entry["kind"] == "move":
                words = next(replies)
                if entry["seat"] == LEARNER:
                    check_previews(position, part["previews"][str(position.step)])
                    move = position.rules.moves.validate_python(entry["move"])
                else:
                    move = play_line(position, words)[1].entry.move  # The frame may mask it.
                expected = position.play(entry["seat"], move)
            position = expected.pop(0)
            assert frame["match"] == as_json(picture_of(position, LEARNER, sitters))


def check_previews(position, answers):
    hand = position.deal.hands[LEARNER]
    for answer in answers:
        cards = tuple(card for place, card in enumerate(hand) if answer["selections"][-1] >> place & 1)
        assert answer["preview"] == as_json(position.preview(LEARNER, cards))


@pytest.mark.parametrize("name", PACKAGES)
def test_the_learner_makes_every_kind_of_move_and_wins_a_deal(name):
    frames = [frame for part in as_shipped(name) for frame in part["frames"]]
    own = [frame["entry"]["move"] for frame in frames if frame["entry"]["seat"] == LEARNER]
    assert {move["type"] for move in own if move} == TAUGHT[name]
    (result,) = frames[-1]["match"]["results"]
    assert load_game(name).rules.places(result["scores"]).count(1) == 1
    assert load_game(name).rules.places(result["scores"])[LEARNER] == 1


def test_a_stacked_deck_is_the_games_own_cards():
    game = load_game("durak")
    deal = deal_stacked(game, 3, Deck(("6C 7C 8C 9C TC JC", "AS"), then="6H KD"), ()).deal
    assert (deal.hands[0], deal.trump, deal.stock[0]) == (("6C", "7C", "8C", "9C", "TC", "JC"), "6H", "KD")
    assert "AS" in deal.hands[1]
    assert Counter(sum(deal.hands, deal.stock)) == Counter(game.rules.deck)


@pytest.mark.parametrize("line", ["9D", "7D, knock", "7D 9D"])
def test_a_script_that_the_rules_forbid_does_not_build(line):
    start = deal_stacked(load_game("sevens"), 4, script_of("sevens").parts[0].deck, ())
    with pytest.raises(LookupError, match="no such move"):
        play_line(start, line)


def outline(book):
    """Lists the book's headings, list items and table rows, each row with the option that it names."""
    return re.findall(r"^(?:#+|\d+\.| *-|\| `\w+`(?= \| (?:`|\d|true|false|null))|\|)", book.read_text("utf-8"), re.M)


@pytest.mark.parametrize("name", PACKAGES)
def test_the_chinese_rule_book_has_each_section_step_and_option_of_the_english(name):
    assert outline(GAMES / name / "rules.zh.md") == outline(GAMES / name / "rules.md")
