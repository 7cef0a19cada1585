"""Hands a game's coach what one seat knew, and nothing else."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from typing import Any

from cardhall.games.coach.advice import BEST, DealReview, Hint, Note, Verdict, same_mistake
from cardhall.games.core.dealing import Seat
from cardhall.games.core.log import Entry
from cardhall.games.core.sight import Choice, Sight
from cardhall.games.game import Game
from cardhall.games.match.position import Position


def own_sight(position: Position, seat: Seat) -> Sight[Any, Any]:
    """Returns a sight whose luck is derived from the view alone, so that advice reveals nothing about the seed."""
    sight = position.sight(seat, luck=b"")
    sight.luck = hashlib.sha256(sight.view.model_dump_json().encode()).digest()
    return sight


def hint_for(position: Position, seat: Seat) -> Hint[Any]:
    return position.game.coach.hint(own_sight(position, seat))


def is_hinted(position: Position, seat: Seat) -> bool:
    """Tells whether the log already shows a hint for the seat's present decision."""
    this_step = takewhile(lambda entry: entry.step in (None, position.step), reversed(position.log))
    return any(entry.kind == "hint" and entry.seat == seat for entry in this_step)


def choices_by_deal(start: Position, log: Iterable[Entry], seat: Seat) -> Iterator[list[Choice[Any, Any]]]:
    """Yields the seat's choices in each deal that ends in `log`, which continues from `start`."""
    position, choices = start, list[Choice[Any, Any]]()
    for entry in log:
        if entry.kind == "move" and entry.seat == seat:
            choices.append(Choice(entry.seq, own_sight(position, seat), entry.move, is_hinted(position, seat)))
        before, position = position, position.after(entry)
        if len(position.results) > len(before.results):
            yield choices
            choices = []


def price_deals(start: Position, log: Iterable[Entry], seat: Seat) -> Iterator[DealReview[Any]]:
    """Yields each deal with its choices priced, and no mistakes marked. This takes no play-outs."""
    return judge_deals(start, log, seat, start.game.coach.price)


def review_deals(start: Position, log: Iterable[Entry], seat: Seat) -> Iterator[DealReview[Any]]:
    """Yields each deal with the same prices, and the mistakes that play-outs confirm."""
    return judge_deals(start, log, seat, start.game.coach.review)


def judge_deals(
    start: Position, log: Iterable[Entry], seat: Seat, judge: Callable[[list[Choice[Any, Any]]], DealReview[Any]]
) -> Iterator[DealReview[Any]]:
    for number, choices in enumerate(choices_by_deal(start, log, seat), len(start.results) + 1):
        yield judge(choices) if choices else DealReview(deal=number, notes=())


def accuracy_of(game: Game, notes: Iterable[Note[Any]]) -> float | None:
    """Returns the accuracy of these priced choices, or None if there are none. `game` must have the match's seats."""
    return game.coach.accuracy(game.rules, [note.cost for note in notes if note.cost is not None])


def judge_instead(start: Position, log: Iterable[Entry], seat: Seat, note: Note[Any], move: Any) -> Verdict:
    """Judges a legal move in place of a mistake. `log` holds the entries of the mistake's deal."""
    if move == note.better:
        return BEST
    if move == note.move:
        return same_mistake(note)
    choices = [choice for choice in next(choices_by_deal(start, log, seat)) if choice.seq <= note.seq]
    return start.game.coach.rejudge(choices, note, move)
