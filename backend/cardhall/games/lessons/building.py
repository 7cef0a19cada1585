"""Plays a lesson's script through the rules, to make all that the web client needs to show it with no server."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module
from itertools import combinations, takewhile
from typing import Any

from cardhall.games.core.cards import PACK_ORDER, Cards, in_pack_order
from cardhall.games.core.dealing import SEED_BYTES, Result
from cardhall.games.core.hands import remove_cards
from cardhall.games.core.rules import Preview
from cardhall.games.core.shapes import Shape
from cardhall.games.game import Game
from cardhall.games.lessons.script import Deck, Part, Script
from cardhall.games.match.picture import Picture, SeenEntry, SeenFrame, Sitter, bot_name, picture_of, seen_entry
from cardhall.games.match.position import Position
from cardhall.games.registry import load_game

LEARNER = 0
SITTERS = (Sitter(name="", bot=None), *(Sitter(name=bot_name(seat), bot="easy") for seat in (1, 2, 3)))


class Answer(Shape):
    preview: Preview[Any]
    selections: list[int]
    """Those that have this preview. Each has a bit for each card of the hand, from the lowest bit up."""


class PlayedPart(Shape):
    name: str
    match: Picture[Any, Any]
    log: list[SeenEntry]
    frames: list[SeenFrame[SeenEntry, Picture[Any, Any]]]
    previews: dict[int, list[Answer]]
    """By step, for each of the learner's decisions."""


class Lesson(Shape):
    parts: list[PlayedPart]


def script_of(name: str) -> Script:
    script: Script = import_module(f"cardhall.games.lessons.{name}").SCRIPT
    return script


def build_lesson(name: str) -> Lesson:
    script = script_of(name)
    lines = play_script(load_game(name), script)
    return Lesson(parts=[shown(part, line, script) for part, line in zip(script.parts, lines, strict=True)])


def play_script(game: Game, script: Script) -> Iterator[list[Position]]:
    """Yields each part's first position, followed by the position after each entry that it shows."""
    position = Position.before_deal(game, bytes(SEED_BYTES), script.seats)
    for part in script.parts:
        if part.deck:
            position = deal_stacked(game, script.seats, part.deck, position.results)
        position = play_line(position, part.unseen)[-1]
        for _ in range(part.skipped):
            seat = position.to_act[0]
            position = position.play(seat, game.bots.mediums[1](position.sight(seat)))[-1]
        line = play_line(position, part.line)
        yield line
        position = line[-1]


def deal_stacked(game: Game, seats: int, deck: Deck, results: tuple[Result, ...]) -> Position:
    """Deals the deal that follows `results` from this deck."""
    position = Position.before_deal(game, deck.seed.to_bytes(SEED_BYTES), seats, results).deal_next()
    rules, then = position.rules, deck.then.split()
    dealing = rules.dealing(position.seed, position.number, position.totals)
    hands = [hand.split() for hand in deck.hands] + [[] for _ in range(seats - len(deck.hands))]
    rest = iter(remove_cards(dealing.deck, (*(card for hand in hands for card in hand), *then)))
    dealt = [hand[place] if place < len(hand) else next(rest) for place in range(len(hands[LEARNER])) for hand in hands]
    deal = rules.deal(replace(dealing, deck=(*dealt, *then, *rest), results=results))
    position = position._replace(deal=deal, log=(position.entry._replace(cards=rules.face_up(deal)),))
    return position.announcing(rules.announce_deal(deal))[-1]


def play_line(start: Position, line: str) -> list[Position]:
    """Returns `start`, and the position after each entry of the line. It stops short of the next deal."""
    positions = [start]
    for words in line.split(",") if line else ():
        position = positions[-1]
        played = position.play(position.to_act[0], find_move(position, words.split()))
        positions += takewhile(lambda after: after.number == start.number, played)
    return positions


def find_move(position: Position, words: list[str]) -> Any:
    """Returns the one move that has exactly the cards among these words, and all the other words."""
    seat, cards = position.to_act[0], cards_among(words)
    # A game need not list every move, but its preview has those that are left out.
    for moves in position.legal_moves(seat), [first for first, *_ in position.preview(seat, cards).options]:
        described = [(move, values_of(move.model_dump())) for move in moves]
        found = [move for move, values in described if cards_among(values) == cards and set(words) <= set(values)]
        if len(found) == 1:
            return found[0]
    raise LookupError(f"{position.rules.name}: seat {seat} has no such move, or several: {' '.join(words)}")


def values_of(value: Any) -> list[str]:
    if isinstance(value, dict):
        value = list(value.values())
    return [each for item in value for each in values_of(item)] if isinstance(value, list | tuple) else [str(value)]


def cards_among(words: list[str]) -> Cards:
    return in_pack_order(word for word in words if word in PACK_ORDER)


def shown(part: Part, line: list[Position], script: Script) -> PlayedPart:
    start, *rest = line
    sitters = SITTERS[: script.seats]
    decisions = [
        before for before, after in zip(line, rest, strict=False) if after.entry.move and after.entry.seat == LEARNER
    ]
    return PlayedPart(
        name=part.name,
        match=picture_of(start, LEARNER, sitters),
        log=[seen_entry(entry, LEARNER) for entry in start.log],
        frames=[
            SeenFrame(entry=seen_entry(position.entry, LEARNER), match=picture_of(position, LEARNER, sitters))
            for position in rest
        ],
        previews={position.step: previews(position, script.most_previewed) for position in decisions},
    )


def previews(position: Position, most: int) -> list[Answer]:
    """Previews every selection of up to `most` cards, so that any wrong try gets the rules' own reason."""
    rules = position.rules
    view = rules.view(position.deal, LEARNER)
    selections = defaultdict[str, list[int]](list)
    for size in range(1, most + 1):
        for places in combinations(range(len(view.hand)), size):
            preview = rules.preview(view, LEARNER, tuple(view.hand[place] for place in places))
            selections[preview.model_dump_json()].append(sum(1 << place for place in places))
    return [Answer(preview=Preview[Any].model_validate_json(key), selections=bits) for key, bits in selections.items()]
