"""A match as the API shows it."""

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any, Generic
from uuid import UUID

from cardhall.games.core.options import Options
from cardhall.games.core.rules import MoveT, ViewT
from cardhall.games.core.shapes import Shape
from cardhall.games.match.picture import Picture, SeenFrame, Sitter
from cardhall.games.match.position import Status
from cardhall.matches.models import Kind, Seat
from cardhall.matches.roles import Role
from cardhall.players.models import Player
from cardhall.players.names import told_apart


def names_of(sitters: Sequence[Any]) -> list[str]:
    """Returns a distinct name for each seat or chair. In a clash, a bot's name is numbered before a person's."""
    order = sorted(sitters, key=lambda sitter: not sitter.player)
    plain = tuple(sitter.shown_name for sitter in order)
    names = dict(zip((sitter.number for sitter in order), told_apart(plain), strict=True))
    return [names[sitter.number] for sitter in sitters]


class FormerSitter(Shape):
    name: str
    until: int
    """The `seq` of the entry at which another person took the seat over."""


class MatchSeat(Sitter):
    face: int | None
    """The number of a person's portrait."""
    by_token: bool
    """Its player has sent a move by API token."""
    program: bool
    """It is played by someone's program, on the ladder."""
    away: bool
    """Medium, or in a rated match Easy, plays for this person until they are back."""
    left: bool
    """The person has left for good, and a bot keeps their seat."""
    deleted: bool
    """The person has deleted their account or their data."""
    credited: bool
    """False if the person left or, once the match is finished, made under half of the seat's moves."""
    former: tuple[FormerSitter, ...]
    """Those who had the seat before, in order. The moves up to each one's `until` are theirs."""


# Every frame of every stream shows the same few seats.
match_seat = lru_cache(4096)(MatchSeat)


def seats_at(seats: Sequence[Seat], seq: int) -> tuple[MatchSeat, ...]:
    """Returns the seats, each with the name of whoever had it at that entry."""
    shown = []
    for seat, name in zip(seats, names_of(seats), strict=True):
        former = [FormerSitter(name=name, until=until) for name, until in seat.former_sitters]
        then = next((sitter for sitter in former if seq < sitter.until), None)
        shown.append(
            match_seat(
                name=then.name if then else name,
                bot=None if then else seat.bot or None,
                face=seat.player.face if seat.player and not then else None,
                by_token=seat.token_since is not None and seq >= seat.token_since,
                program=bool(seat.player and seat.player.is_program),
                away=seat.away,
                left=seat.left and not then,
                deleted=not (then or seat.player or seat.bot_name),
                credited=seat.credited and not seat.left,
                former=tuple(sitter for sitter in former if sitter.until <= seq),
            )
        )
    return tuple(shown)


class LiveMatch(Picture[ViewT, MoveT], Generic[ViewT, MoveT]):
    seats: tuple[MatchSeat, ...]
    kind: Kind
    origin: str | None
    """A table's code, or a Daily's date. Null for a solo match, and for someone who only has a shared link."""
    created_at: datetime
    reveal_at: datetime | None
    """The seed, and so the record and the replay, stay secret until then, even once the match is over."""
    rated: bool
    """It counts for the rating of everyone who began it. Easy finishes it for anyone who leaves."""
    hints_allowed: bool
    """True in a solo match that is not rated, and in a Daily that was started after its close."""
    take_backs: int
    """How many moves its player took back, which only a match on a device allows."""
    role: Role
    """Who the caller is here. Someone who has `left` a match in play sees it as a watcher does."""
    host: int | None
    """The host's seat, if the match is at a table and they have one."""
    host_gone: bool
    """The host has no seat, is away, or has been unseen for a minute, or by the day for a turn.

    Anyone seated is then an acting host.
    """
    turn_seconds: int | None
    next_turn_seconds: int | None
    """A shorter clock that has been set, and starts with the next deal."""
    clock_paused: bool
    waiting_since: datetime | None
    """When the seats awaited began to keep the table waiting, allowing for time to watch what came before."""
    stand_in_at: datetime | None
    """From when anyone seated may call a stand-in for a seat that is awaited. Null with a clock, and off a table."""
    worker_missing: bool
    """The server has no worker running, so bots and clocks wait until its operator starts one."""


class MatchSummary(Shape):
    id: UUID
    game: str
    options: Options
    status: Status
    kind: Kind
    rated: bool
    origin: str | None
    created_at: datetime
    ended_at: datetime | None
    reveal_at: datetime | None
    deal: int
    deals: int
    seats: tuple[MatchSeat, ...]
    seat: int
    left: bool
    """The caller played this seat, and then left it or lost it to another person or browser."""
    totals: tuple[int, ...]
    places: tuple[int, ...] | None
    credited: bool
    """Whether it counts: not if the caller left, made under half of their seat's moves, or it is a `repeat`."""
    repeat: bool
    """A guest's attempt at a Daily, brought into an account that has its own."""
    awaited: bool
    """Whether the match waits for the caller."""
    turn_seconds: int | None
    deadline: datetime | None
    """When the clock runs out for the seats awaited."""
    hints: int
    """How many the caller took."""
    take_backs: int
    """How many moves its player took back, which only a match on a device allows."""
    accuracy: float | None
    """How well the caller chose, from 0 to 100. Null until it is worked out, or if they made no real choice."""
    shared: bool
    damaged: bool
    """It was set aside because its log does not replay, and reading it answers `match_damaged`."""

    @classmethod
    def of(cls, seat: Seat, player: Player) -> "MatchSummary":
        match, own = seat.match, seat.player_id == player.id
        return cls(
            id=match.id,
            game=match.game,
            options=Options.model_validate(match.options),
            status=match.status,
            kind=match.kind,
            rated=match.rated,
            origin=match.origin or None,
            created_at=match.created_at,
            ended_at=match.ended_at,
            reveal_at=match.reveal_at,
            deal=match.deal,
            deals=match.edition.rules.deals,
            seats=seats_at(list(match.seats.all()), match.seq),
            seat=seat.number,
            left=seat.left or not own,
            totals=match.totals,
            places=match.edition.rules.places(match.totals) if match.status == "finished" else None,
            credited=own and seat.credited and not (seat.left or seat.repeat),
            repeat=seat.repeat,
            awaited=own and seat.number in match.to_act and not seat.bot,
            turn_seconds=match.turn_seconds,
            deadline=match.deadline,
            hints=seat.hints,
            take_backs=match.take_backs,
            accuracy=seat.accuracy if own and not is_being_repeated(seat, player) else None,
            shared=own and seat.shared,
            damaged=match.damaged,
        )


def is_being_repeated(seat: Seat, player: Player) -> bool:
    """Returns whether the player is still playing these secret deals in another match, as after signing in."""
    match = seat.match
    return (
        seat.repeat
        and not match.seed_is_public
        and player.seats.filter(status="playing", match__seed=match.seed).exists()
    )


AnyLiveMatch = LiveMatch[Any, Any]
AnyFrame = SeenFrame[Any, Any]
