"""Hands a game's coach what one seat knew, and nothing else."""

import hashlib
from collections.abc import Iterable, Iterator
from typing import Any

from cardhall.games.coaching import BEST, DealReview, Hint, Note, Verdict, same_mistake
from cardhall.games.dealing import Seat
from cardhall.games.entries import Entry
from cardhall.games.position import Position
from cardhall.games.protocol import Choice, Sight


def own_sight(position: Position, seat: Seat) -> Sight[Any, Any]:
    """A sight whose luck comes from the view alone, so that advice says nothing about the seed."""
    sight = position.sight(seat, luck=b"")
    sight.luck = hashlib.sha256(sight.view.model_dump_json().encode()).digest()
    return sight


def hint_for(position: Position, seat: Seat) -> Hint[Any]:
    return position.game.hint(own_sight(position, seat))


def choices_by_deal(start: Position, log: Iterable[Entry], seat: Seat) -> Iterator[list[Choice[Any, Any]]]:
    """The seat's choices in each deal that ends in `log`, which goes on from `start`."""
    position, choices = start, list[Choice[Any, Any]]()
    for entry in log:
        if entry.kind == "move" and entry.seat == seat:
            choices.append(Choice(entry.seq, own_sight(position, seat), entry.move))
        before, position = position, position.after(entry)
        if len(position.results) > len(before.results):
            yield choices
            choices = []


def review_deals(start: Position, log: Iterable[Entry], seat: Seat) -> Iterator[DealReview[Any]]:
    """A review of each deal in turn, worked out only when it is asked for."""
    for number, choices in enumerate(choices_by_deal(start, log, seat), len(start.results) + 1):
        yield start.game.review(choices) if choices else DealReview(deal=number, notes=())


def judge_instead(start: Position, log: Iterable[Entry], seat: Seat, note: Note[Any], move: Any) -> Verdict:
    """What a legal move would have been worth in place of a mistake. `log` is that of the mistake's deal."""
    if move == note.better:
        return BEST
    if move == note.move:
        return same_mistake(note)
    choices = [choice for choice in next(choices_by_deal(start, log, seat)) if choice.seq <= note.seq]
    return start.game.rejudge(choices, note, move)
