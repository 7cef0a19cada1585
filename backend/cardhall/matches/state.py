"""A match as read at one moment: its row, its seats and its position."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Func
from django.dispatch import Signal
from django.utils.functional import cached_property

from cardhall.games.match.picture import Sitter, seen_at_entry, seen_entry, seen_in_deal
from cardhall.games.match.position import Position
from cardhall.games.match.record import Record, record_of
from cardhall.lib import sql
from cardhall.lib.problems import NotFound
from cardhall.matches import hosts, log, roles
from cardhall.matches.models import Match, Seat
from cardhall.matches.refusals import SeedSecret
from cardhall.matches.roles import Viewer
from cardhall.matches.schemas import AnyFrame, AnyLiveMatch, MatchSeat, seats_at
from cardhall.players.models import Player
from cardhall.uptime.workers import monitor

SEAT, PLAYER, MATCH = ([field.attname for field in model._meta.fields] for model in (Seat, Player, Match))
MATCH_ID = SEAT.index("match_id")
COLUMNS: list[Any] = [*SEAT, *(f"player__{name}" for name in PLAYER)]
# Only the first seat's row carries the match, whose results are slow to decode.
COLUMNS += [
    Func(
        "number",
        f"match__{field.attname}",
        template="CASE WHEN %(expressions)s END",
        arg_joiner=" = 0 THEN ",
        output_field=field,
    )
    for field in Match._meta.fields
]
seat_rows = sql.prepared(lambda *ids: Seat.objects.filter(match__in=ids).order_by("number").values_list(*COLUMNS))

seed_revealing = Signal()
"""Sent with `match`, before anything is shown that was secret until its `reveal_at`."""


@dataclass
class MatchState:
    match: Match
    seats: list[Seat]
    revealed: bool = False

    @classmethod
    def read(cls, match_id: UUID, lock: bool = False) -> "MatchState":
        if lock:  # The lock comes first, so that the seats are as fresh as the match that was waited for.
            list(Match.objects.select_for_update(no_key=True).filter(id=match_id).values_list("id"))
        for state in cls.read_many([UUID(str(match_id))]).values():
            return state
        raise NotFound

    @classmethod
    def read_many(cls, ids: Iterable[UUID]) -> dict[UUID, "MatchState"]:
        """Reads those of the matches that exist, with their seats and players, in one query."""
        states: dict[UUID, MatchState] = {}
        for row in seat_rows(*ids):
            match_id = row[MATCH_ID]
            if match_id not in states:
                states[match_id] = cls(sql.instance(Match, MATCH, row[-len(MATCH) :]), [])
            player = row[len(SEAT)] and sql.instance(Player, PLAYER, row[len(SEAT) :])
            states[match_id].seats.append(sql.instance(Seat, SEAT, row, match=states[match_id].match, player=player))
        return states

    @cached_property
    def position(self) -> Position:
        return log.current_position(self.match)

    @cached_property
    def latest_seats(self) -> tuple[int, tuple[MatchSeat, ...]]:
        """The `seq` since which the seats have been unchanged, and the seats as every later frame shows them."""
        since = max(max(seat.since, seat.token_since or 0) for seat in self.seats)
        return since, seats_at(self.seats, since)

    def seats_at(self, seq: int) -> tuple[MatchSeat, ...]:
        since, latest = self.latest_seats
        return latest if seq >= since else seats_at(self.seats, seq)

    @property
    def deserted(self) -> bool:
        """With every person away, nobody moves and no clock runs, unless a newcomer waits for the deal to end."""
        if self.match.rated and all(seat.bot for seat in self.seats):
            return False
        return not (self.match.newcomer_waiting or any(seat.present for seat in self.seats))

    @property
    def host_gone(self) -> bool:
        return hosts.is_gone(self.match, self.seats)

    @property
    def stand_in_at(self) -> datetime | None:
        match = self.match
        if match.kind != "table" or match.turn_seconds:
            return None
        return match.waiting_since + match.time_control.stand_in

    def viewer_at(self, number: int) -> Viewer:
        """Returns the viewer for the person who plays that seat."""
        role = roles.role_of("seated", number == self.match.host, self.host_gone)
        return Viewer(role, number, self.seats[number].first_deal if self.match.status == "playing" else 0)

    def picture(self, viewer: Viewer, position: Position | None = None) -> AnyLiveMatch:
        match, position = self.match, position or self.position
        return AnyLiveMatch(
            **seen_in_deal(position, viewer.seat_in(position.number)),
            **self.moment(viewer, position),
            id=str(match.id),
            seats=self.seats_at(position.seq),
            kind=match.kind,
            # A table's code is its invitation.
            origin=match.origin if match.origin and viewer.role != "visitor" else None,
            created_at=match.created_at,
            reveal_at=match.reveal_at,
            rated=match.rated,
            hints_allowed=match.hints_allowed,
            take_backs=match.take_backs,
            role=viewer.role,
            host=match.host,
            turn_seconds=match.turn_seconds,
            next_turn_seconds=match.next_turn_seconds,
            clock_paused=match.clock_paused,
        )

    def moment(self, viewer: Viewer, position: Position) -> dict[str, Any]:
        """Returns the fields of a picture that a plain move, or the passing of time, can change."""
        match = self.match
        waiting = position.seq == match.seq and position.status == "playing"
        return seen_at_entry(position, viewer.seat_in(position.number)) | {
            "host_gone": self.host_gone,
            "deadline": match.deadline if waiting else None,
            "waiting_since": match.waiting_since if waiting else None,
            "stand_in_at": self.stand_in_at if waiting else None,
            "worker_missing": waiting and monitor.is_missing("play"),
        }

    def frame(self, viewer: Viewer, position: Position, reveal: bool = False) -> AnyFrame:
        if reveal:
            self.require_public_seed()
        hands = position.deal.hands if reveal else None
        # Secret answers stay masked even then.
        entry = position.entry._replace(audience=None) if reveal and not position.entry.secret else position.entry
        seen = seen_entry(entry, viewer.seat_in(entry.deal))
        return AnyFrame(entry=seen, match=self.picture(viewer, position), hands=hands)

    def record(self) -> Record[Any]:
        self.require_public_seed()
        sitters = [Sitter(name=seat.name, bot=seat.bot) for seat in self.seats_at(self.match.seq)]
        with log.replaying(self.match):
            return record_of(self.position, log.bare_moves(self.match), sitters)

    def reveal(self) -> bool:
        """Returns whether the seed, and all that is derived from it, may be shown. Sends `seed_revealing` first."""
        if not self.revealed and self.match.seed_is_public:
            seed_revealing.send(Match, match=self.match)
            self.revealed = True
        return self.revealed

    def require_public_seed(self) -> None:
        log.require_undamaged(self.match)
        if not self.reveal():
            opens_at = self.match.reveal_at
            raise SeedSecret(opens_at=opens_at) if opens_at else SeedSecret
