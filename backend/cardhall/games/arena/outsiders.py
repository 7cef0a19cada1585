"""Seats a function written against the HTTP API: it gets the same JSON, and its answer is checked the same way."""

import reprlib
import traceback
from collections.abc import Callable, Sequence
from typing import Any

from pydantic import ValidationError

from cardhall.games.arena.playing import BotError, Entrant
from cardhall.games.core.dealing import Seat
from cardhall.games.core.log import ANSWERED, Entry
from cardhall.games.core.rules import AnyRules, adapter_for
from cardhall.games.core.shapes import first_fault
from cardhall.games.core.sight import Sight
from cardhall.games.game import Game
from cardhall.games.match.picture import Sitter, picture_of, seen_entry
from cardhall.games.match.position import Position

Json = dict[str, Any]
OutsideBot = Callable[[Json, list[Json]], object]


def outsider(name: str, function: OutsideBot) -> Entrant:
    return Entrant(name, lambda sitters: OutsideBotAdapter(function, sitters))


class OutsideBotAdapter:
    def __init__(self, function: OutsideBot, sitters: Sequence[Sitter]) -> None:
        self.function, self.sitters = function, sitters
        self.deal, self.log = 0, list[Json]()

    def __call__(self, position: Position, seat: Seat) -> Any:
        match, log = picture_of(position, seat, self.sitters).model_dump(mode="json"), self.entries(position, seat)
        return ask(self.function, match, log, position.rules)

    def entries(self, position: Position, seat: Seat) -> list[Json]:
        """Serialises each entry only once, since a deal can have hundreds."""
        if position.number != self.deal:
            self.deal, self.log = position.number, []
        self.log += [seen_entry(entry, seat).model_dump(mode="json") for entry in position.log[len(self.log) :]]
        return list(self.log)


def ask(function: OutsideBot, match: Json, log: list[Json], rules: AnyRules) -> Any:
    """Returns the function's answer as a move, or raises `BotError`."""
    try:
        answer = function(match, log)
    except BotError:
        raise
    except (Exception, SystemExit) as error:
        own_frames = error.__traceback__ and error.__traceback__.tb_next
        report = "".join(traceback.format_exception(type(error), error, own_frames))
        raise BotError(f"crashed\n{report.rstrip()}") from None
    try:
        return rules.parse_move(answer)
    except ValidationError as error:
        fault = ": ".join(filter(None, first_fault(error)))
    except (TypeError, ValueError, RecursionError):
        fault = "it is not JSON"
    raise BotError(f"played an illegal move, {reprlib.repr(answer)}: {fault}")


def as_outside_bot(game: Game, name: str) -> OutsideBot:
    """Returns a built-in bot that plays from the API's JSON."""

    def choose(match: Json, log: list[Json]) -> object:
        return game.bots[name](sight_from(game, match, log)).model_dump(mode="json")

    return choose


def sight_from(game: Game, match: Json, log: list[Json]) -> Sight[Any, Any]:
    rules = game.variant(match["options"], len(match["seats"])).rules
    moves = adapter_for(rules.move_type | rules.mask_type | None)
    entries = [
        Entry(each["seq"], each["deal"], each["kind"], each["seat"], move, cards=tuple(each["cards"]))
        for each in log
        if (move := moves.validate_python(each["move"])) != ANSWERED
    ]
    view = rules.view_type.model_validate(match["view"])
    legal_moves = [rules.moves.validate_python(move) for move in match["legal_moves"]]
    luck = f"{match['id']}-{match['step']}".encode()
    return Sight(rules, match["seat"], match["deal"], tuple(match["totals"]), view, legal_moves, entries, luck)
