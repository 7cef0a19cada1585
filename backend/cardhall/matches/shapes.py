"""A match as the API shows it."""

from datetime import datetime
from functools import lru_cache
from typing import Any, Generic, TypeVar
from uuid import UUID

from cardhall.games.cards import Cards
from cardhall.games.picture import Picture, Sitter
from cardhall.games.position import Status
from cardhall.games.protocol import MoveT, ViewT
from cardhall.games.shapes import Shape
from cardhall.matches.models import Kind, Seat

EntryT = TypeVar("EntryT")
MatchT = TypeVar("MatchT")

BOT_NAMES = ("Dov", "Ada", "Bo", "Cleo")


class MatchSeat(Sitter):
    away: bool
    """Medium plays for this person until they are back."""
    left: bool
    """The person has left for good, and a bot keeps their seat."""

    @classmethod
    def of(cls, seat: Seat) -> "MatchSeat":
        name = seat.player.name if seat.player else BOT_NAMES[seat.number % len(BOT_NAMES)] if seat.bot else ""
        return match_seat(name=name, bot=seat.bot or None, away=seat.away, left=bool(seat.bot and seat.player))


# Every frame of every stream shows the same few seats.
match_seat = lru_cache(4096)(MatchSeat)


class LiveMatch(Picture[ViewT, MoveT], Generic[ViewT, MoveT]):
    seats: tuple[MatchSeat, ...]
    kind: Kind
    origin: str | None
    """A table's code, or a Daily's date. Null for a solo match, and for someone who only watches."""
    created_at: datetime
    hints_allowed: bool
    host: int | None
    """The host's seat, at a table."""
    turn_seconds: int | None
    clock_paused: bool
    waiting_since: datetime | None
    """When the seats awaited began to keep the table waiting, allowing for time to watch what came before."""


class SeenFrame(Shape, Generic[EntryT, MatchT]):
    entry: EntryT
    match: MatchT
    """The match just after the entry."""
    hands: tuple[Cards, ...] | None = None
    """Every hand, when asked for with `reveal`."""


class MatchSummary(Shape):
    id: UUID
    game: str
    status: Status
    kind: Kind
    origin: str | None
    created_at: datetime
    ended_at: datetime | None
    deal: int
    deals: int
    seats: tuple[MatchSeat, ...]
    seat: int
    totals: tuple[int, ...]
    places: tuple[int, ...] | None
    awaited: bool
    """Whether the match waits for the caller."""
    hints: int
    """How many the caller took."""
    shared: bool

    @classmethod
    def of(cls, seat: Seat) -> "MatchSummary":
        match = seat.match
        return cls(
            id=match.id,
            game=match.game,
            status=match.status,
            kind=match.kind,
            origin=match.origin or None,
            created_at=match.created_at,
            ended_at=match.ended_at,
            deal=match.deal,
            deals=match.edition.deals,
            seats=tuple(map(MatchSeat.of, match.seats.all())),
            seat=seat.number,
            totals=match.totals,
            places=match.edition.places(match.totals) if match.status == "finished" else None,
            awaited=seat.number in match.to_act and not seat.bot,
            hints=seat.hints,
            shared=seat.shared,
        )


AnyLiveMatch = LiveMatch[Any, Any]
AnyFrame = SeenFrame[Any, Any]
