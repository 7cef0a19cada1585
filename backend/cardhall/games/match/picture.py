"""What a seat is shown of a match, by the API and the arena alike."""

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any, Generic, TypeVar
from uuid import UUID

from cardhall.games.core.cards import Cards
from cardhall.games.core.dealing import Result, Seat, commitment
from cardhall.games.core.log import By, Entry
from cardhall.games.core.options import GameOptions, Options
from cardhall.games.core.rules import MoveT, ViewT
from cardhall.games.core.shapes import Shape
from cardhall.games.match.position import Position, Status

EntryT = TypeVar("EntryT")
MatchT = TypeVar("MatchT")

BOT_NAMES = ("Dov", "Ada", "Bo", "Cleo", "Eli", "Fern")


def bot_name(number: int) -> str:
    return BOT_NAMES[number % len(BOT_NAMES)]


class Sitter(Shape):
    name: str
    """Empty for a guest who has given none, and for a player who has deleted their account."""
    bot: str | None
    """The level of a computer player."""


class Picture(Shape, Generic[ViewT, MoveT]):
    id: str
    game: str
    rules: str
    rules_version: int
    options: Options = Options()
    status: Status
    commitment: str
    """The SHA-256 of the match's secret seed."""
    seq: int
    """That of the last entry."""
    deadline: datetime | None = None
    """When the clock runs out for the seats awaited."""
    seats: tuple[Sitter, ...]
    seat: Seat | None
    """The caller's, or null for someone who only watches."""
    deal: int
    deals: int
    """How many deals make the match."""
    results: tuple[Result, ...]
    totals: tuple[int, ...]
    """After the finished deals only."""
    places: tuple[int, ...] | None
    step: int
    """Names the decision put to the caller. Send it back with the move."""
    to_act: tuple[Seat, ...]
    legal_moves: tuple[MoveT, ...]
    legal_moves_complete: bool
    """False where there are too many to list. Picking only from the list never gets a client stuck."""
    view: ViewT


class SeenEntry(Shape):
    seq: int
    deal: int
    kind: str
    seat: Seat | None
    move: Any
    by: By | None
    at: datetime | None
    cards: Cards
    """Cards that the entry shows to the caller and that its move does not name."""


class SeenFrame(Shape, Generic[EntryT, MatchT]):
    entry: EntryT
    match: MatchT
    """The match just after the entry."""
    hands: tuple[Cards, ...] | None = None
    """Every hand, when asked for with `reveal`."""


@lru_cache(1024)
def options_of(options: GameOptions) -> Options:
    return Options.model_validate(options.changes)


def seen_from(position: Position, seat: Seat | None) -> dict[str, Any]:
    """Returns the fields of a `Picture` that follow from the position alone."""
    return seen_in_deal(position, seat) | seen_at_entry(position, seat)


def seen_in_deal(position: Position, seat: Seat | None) -> dict[str, Any]:
    """Returns those that change only as a deal or the match begins or ends."""
    rules = position.rules
    return {
        "game": rules.name,
        "rules": rules.rule_set,
        "rules_version": rules.version,
        "options": options_of(rules.options),
        "status": position.status,
        "commitment": commitment(position.seed),
        "seat": seat,
        "deal": position.number,
        "deals": rules.deals,
        "results": position.results,
        "totals": position.totals,
        "places": position.places,
    }


def seen_at_entry(position: Position, seat: Seat | None) -> dict[str, Any]:
    rules, legal_moves = position.rules, position.legal_moves(seat)
    return {
        "seq": position.seq,
        "step": position.step,
        "to_act": position.to_act,
        "legal_moves": legal_moves,
        "legal_moves_complete": seat is None or not legal_moves or rules.lists_every_move(position.deal, seat),
        "view": rules.view(position.deal, seat),
    }


def id_from(seed: bytes) -> UUID:
    """Returns the id of a match that began away from any server."""
    return UUID(commitment(seed)[:32])


def picture_of(position: Position, seat: Seat, sitters: Sequence[Sitter]) -> Picture[Any, Any]:
    """Builds the `Picture` of a match that no server holds."""
    return Picture[Any, Any](id=str(id_from(position.seed)), seats=tuple(sitters), **seen_from(position, seat))


def seen_entry(entry: Entry, seat: Seat | None) -> SeenEntry:
    return SeenEntry(**entry.seen_by(seat)._asdict())
