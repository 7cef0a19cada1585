"""What the web client asks of the games when it runs them on a device. Every request and answer is JSON.

A request carries the saved match, and an answer that changes it carries the new one, so only the client stores any.
"""

import json
from collections.abc import Callable, Sequence
from typing import Any

from pydantic_core import to_json

from cardhall.games.core.cards import Cards
from cardhall.games.core.rules import IllegalMove
from cardhall.games.core.shapes import because
from cardhall.games.match.coaching import accuracy_of, hint_for, price_deals, review_deals
from cardhall.games.match.picture import picture_of, seen_entry
from cardhall.games.match.position import OutOfTurn, Position
from cardhall.games.match.solo import SEAT, Save, SoloMatch
from cardhall.games.registry import load_game

Answer = dict[str, Any]

latest: dict[str, SoloMatch] = {}
"""The match that was last opened or changed, by its JSON, so that a move does not replay the deal."""


def opened(save: str) -> SoloMatch:
    return latest.get(save) or remember(save, SoloMatch.open(Save.model_validate_json(save)))


def remember(save: str, match: SoloMatch) -> SoloMatch:
    latest.clear()
    return latest.setdefault(save, match)


def shown(match: SoloMatch, position: Position) -> Answer:
    return {
        "match": picture_of(position, SEAT, match.sitters),
        "log": [seen_entry(entry, SEAT) for entry in position.log],
    }


def changed(match: SoloMatch, line: Sequence[Position]) -> Answer:
    """Returns all that the client stores after a change, with a frame for each position in `line`."""
    save = match.save.model_dump_json(exclude_defaults=True)
    remember(save, match)
    sitters, finished = match.sitters, match.position.status == "finished"
    return {
        "save": save,
        "frames": [{"entry": seen_entry(at.entry, SEAT), "match": picture_of(at, SEAT, sitters)} for at in line],
        "take_backs": match.save.take_backs,
        "can_take_back": match.can_take_back,
        "ending": {"record": match.record(), "seat": SEAT, "hints": match.hints()} if finished else None,
    }


def load(game: str) -> Answer:
    """Imports a game before it is needed."""
    return {"game": load_game(game).name}


def start(game: str, options: dict[str, Any], bots: list[str], seed: str) -> Answer:
    match = SoloMatch.start(load_game(game).variant(options), bytes.fromhex(seed), bots)
    return changed(match, match.line)


def show(save: str, deal: int | None = None, seq: int | None = None) -> Answer:
    """Returns the present position or, given a deal and a `seq` in it, an earlier one."""
    match = opened(save)
    return shown(match, next(at for at in match.save.replay(deal) if at.seq == seq) if deal else match.position)


def play(save: str, move: Any) -> Answer:
    match = opened(save)
    match = match.play(match.position.rules.parse_move(move))
    return changed(match, match.line)


def play_bot(save: str) -> Answer:
    match = opened(save).play_bot()
    return changed(match, match.line)


def hint(save: str) -> Answer:
    before = opened(save)
    match, position = before.note_hint(), before.position
    advice = dict(hint_for(position, SEAT), step=position.step)
    return changed(match, () if match is before else match.line) | {"hint": advice}


def take_back(save: str) -> Answer:
    match = opened(save).take_back()
    return changed(match, ()) | {"position": shown(match, match.position)}


def preview(save: str, cards: Cards) -> Answer:
    return dict(opened(save).position.preview(SEAT, tuple(cards)))


def price(save: str) -> Answer:
    """Returns the review of a finished match, with no mistakes marked yet."""
    match = opened(save)
    deals = list(price_deals(match.save.before_deal(1), match.log(), SEAT))
    moves = sum(action.seat == SEAT and action.move is not None for action in match.actions)
    return {
        "seat": SEAT,
        "moves": moves,
        "own_moves": moves,
        "accuracy": accuracy_of(match.position.game, (note for deal in deals for note in deal.notes)),
        "accuracy_pending": False,
        "hints": len(match.hints()),
        "deals": deals,
    }


def review(save: str, deal: int) -> Answer:
    """Returns one deal of the review, with its mistakes marked. This may take seconds."""
    saved = opened(save).save
    return dict(next(review_deals(saved.before_deal(deal), saved.replay(deal)[-1].log, SEAT)))


HANDLERS: list[Callable[..., Answer]] = [load, start, show, play, play_bot, hint, take_back, preview, price, review]
BY_NAME = {handler.__name__: handler for handler in HANDLERS}


def ask(name: str, request: str) -> str:
    """Answers with `{"answer": …}`, or with `{"refusal": …}` and a code that the server would also use."""
    try:
        return to_json({"answer": BY_NAME[name](**json.loads(request))}).decode()
    except IllegalMove as illegal:
        refusal = illegal.reason
    except OutOfTurn:
        refusal = because("not_your_turn")
    return to_json({"refusal": refusal}).decode()
