"""Checks a record by playing it again."""

import json
from typing import Any

from pydantic import ValidationError

from cardhall.games.core.dealing import commitment
from cardhall.games.core.log import Entry
from cardhall.games.core.options import option_fault
from cardhall.games.core.rules import IllegalMove
from cardhall.games.core.shapes import first_fault
from cardhall.games.match.position import OutOfTurn, Position
from cardhall.games.match.record import Record, RecordedMove
from cardhall.games.registry import edition

TOO_DEEP = "the JSON is nested too deeply"


class InvalidRecord(Exception):
    pass


def verify(document: object) -> None:
    """Raises `InvalidRecord` unless this parsed JSON is a valid record of a match."""
    replay_record(read(document))


def replay_record(record: Record[Any]) -> list[Entry]:
    """Returns the record's moves, or raises `InvalidRecord`."""
    position, moves = opening(record), list[Entry]()
    for number, deal in enumerate(record.deals, 1):
        if position.number != number:
            over = position.status == "finished"
            raise InvalidRecord(f"deal {number}: " + ("the match was over" if over else "the deal before is not over"))
        for count, recorded in enumerate(deal.moves, 1):
            line = replay(position, number, recorded, f"deal {number}, move {count}")
            moves.append(line[0].entry)
            position = line[-1]
        scores = position.results[-1].scores if len(position.results) == number else None
        if scores is None and deal.scores is not None:
            raise InvalidRecord(f"deal {number}: it has scores, but its moves stop before its end")
        expect(f"deal {number}: scores", deal.scores, scores)
    expect("status", record.status, "finished" if position.status == "finished" else "abandoned")
    expect("totals", record.totals, position.totals)
    expect("places", record.places, position.places)
    return moves


def read(document: object) -> Record[Any]:
    if not isinstance(document, dict):
        raise InvalidRecord("a record is a JSON object")
    try:
        return Record[Any].model_validate_json(json.dumps(document), strict=True)
    except ValidationError as error:
        raise InvalidRecord(": ".join(filter(None, first_fault(error)))) from None
    except RecursionError:
        raise InvalidRecord(TOO_DEEP) from None


def opening(record: Record[Any]) -> Position:
    try:
        game = edition(record.game, record.rules, record.rules_version).variant(dict(record.options))
    except LookupError as error:
        raise InvalidRecord(str(error)) from None
    except ValidationError as error:
        raise InvalidRecord(": ".join(option_fault(error))) from None
    if len(record.seats) not in game.rules.seat_counts:
        raise InvalidRecord(f"seats: {game.name} is not played by {len(record.seats)}")
    seed = bytes.fromhex(record.seed)
    if commitment(seed) != record.commitment:
        raise InvalidRecord("the commitment is not the SHA-256 of the seed")
    return Position.before_deal(game, seed, len(record.seats)).deal_next()


def replay(position: Position, number: int, recorded: RecordedMove[Any], where: str) -> list[Position]:
    rules = position.rules
    if len(position.results) == number:
        raise InvalidRecord(f"{where}: the deal was over")
    try:
        move = rules.parse_move(recorded.move)
        return position.play(recorded.seat, move)
    except ValidationError as error:
        raise InvalidRecord(": ".join(filter(None, (where, *first_fault(error))))) from None
    except OutOfTurn:
        raise InvalidRecord(f"{where}: it is not the turn of seat {recorded.seat}") from None
    except IllegalMove as error:
        raise InvalidRecord(f"{where}: {rules.explain(error.reason)}") from None


def expect(what: str, recorded: object, played: object) -> None:
    if recorded != played:
        raise InvalidRecord(f"{what}: the record has {json.dumps(recorded)[:100]}, but play gives {json.dumps(played)}")
