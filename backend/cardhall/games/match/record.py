"""The complete record of a match that is over, from which anyone can replay it."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Generic, Literal

from pydantic import Field

from cardhall.games.core.dealing import Seat, commitment
from cardhall.games.core.log import Entry
from cardhall.games.core.options import Options
from cardhall.games.core.rules import MoveT
from cardhall.games.core.shapes import Shape
from cardhall.games.match.picture import Sitter, options_of
from cardhall.games.match.position import Position

Hex256 = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]


class RecordedMove(Shape, Generic[MoveT]):
    seat: Seat
    move: MoveT


class RecordedDeal(Shape, Generic[MoveT]):
    moves: list[RecordedMove[MoveT]]
    scores: tuple[int, ...] | None
    """Null for the deal in which the match was abandoned."""


class Record(Shape, Generic[MoveT]):
    format: Literal[1]
    game: str
    rules: str
    rules_version: int
    options: Options
    status: Literal["finished", "abandoned"]
    seed: Hex256
    commitment: Hex256
    seats: list[Sitter]
    deals: list[RecordedDeal[MoveT]]
    totals: tuple[int, ...]
    places: tuple[int, ...] | None


def record_of(end: Position, log: Iterable[Entry], seats: Sequence[Sitter]) -> Record[Any]:
    """Builds the record of a match from its last position and its whole log."""
    scores = {result.deal: result.scores for result in end.results}
    deals = [RecordedDeal[Any](moves=[], scores=scores.get(number + 1)) for number in range(end.number)]
    for entry in log:
        if entry.kind == "move":
            deals[entry.deal - 1].moves.append(RecordedMove[Any](seat=entry.seat, move=entry.move))
    return Record[Any](
        format=1,
        game=end.game.name,
        rules=end.rules.rule_set,
        rules_version=end.rules.version,
        options=options_of(end.rules.options),
        status=end.status,
        seed=end.seed.hex(),
        commitment=commitment(end.seed),
        seats=list(seats),
        deals=deals,
        totals=end.totals,
        places=end.places,
    )
