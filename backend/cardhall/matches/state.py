"""A match as read at one moment: its row, its seats and its position."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Any
from uuid import UUID

from django.dispatch import Signal
from django.utils.functional import cached_property

from cardhall import sql
from cardhall.games.picture import Sitter, seen_entry, seen_from
from cardhall.games.position import Position
from cardhall.games.record import Record, record_of
from cardhall.matches import hosts, log
from cardhall.matches.models import Handover, Match, Seat
from cardhall.matches.refusals import SeedSecret
from cardhall.matches.schemas import AnyFrame, AnyLiveMatch, MatchSeat, seats_at
from cardhall.matches.workers import monitor
from cardhall.players.models import Player
from cardhall.problems import NotFound, Problem

lock_match = sql.Query(Match, "a.id = {id}", lock=True)
seats_of = sql.Query(Seat, "a.match_id = {match}", related="player")
seats_and_match = sql.Query(Seat, "a.match_id = {match}", related="player", parent="match")
by_number = attrgetter("number")

seed_revealing = Signal()
"""Sent with `match`, before anything is shown that was secret until its `reveal_at`."""

watcher_visiting = Signal()
"""Sent with `match` and a `player` who has no seat in it. A receiver that lets them watch returns True."""


@dataclass
class MatchState:
    match: Match
    seats: list[Seat]
    revealed: bool = False
    watched: bool = False
    """Read for one of its table's watchers."""

    @classmethod
    def read(cls, match_id: UUID, lock: bool = False) -> "MatchState":
        if not lock:
            for seat in (seats := seats_and_match(match_id)):
                return cls(seat.match, sorted(seats, key=by_number))
        else:
            # The seats are read second, so that they are as fresh as the match that was waited for.
            for match in lock_match(match_id):
                return cls(match, sorted(seats_of(match.id), key=by_number))
        raise NotFound

    @cached_property
    def position(self) -> Position:
        return log.current_position(self.match)

    @cached_property
    def latest_seats(self) -> tuple[int, tuple[MatchSeat, ...]]:
        """The entry from which the seats have looked as they do now, and how that is. Every live frame shows them."""
        since = max(max(seat.since, seat.token_since or 0) for seat in self.seats)
        return since, seats_at(self.seats, since)

    def seats_at(self, seq: int) -> tuple[MatchSeat, ...]:
        since, latest = self.latest_seats
        return latest if seq >= since else seats_at(self.seats, seq)

    @property
    def deserted(self) -> bool:
        """With every person away, nobody moves and no clock runs."""
        return not any(seat.present for seat in self.seats)

    @property
    def host_gone(self) -> bool:
        match = self.match
        if match.host is None or match.status != "playing":
            return False
        return not self.seats[match.host].present or hosts.is_gone(match)

    def visited_by(self, player: Player) -> Seat:
        """The seat of a player who has made a request, or has a stream open."""
        seat = self.seat_of(player)
        if seat.number == self.match.host and self.match.status == "playing":
            hosts.see_host(self.match)
        return seat

    def seat_of(self, player: Player) -> Seat:
        """The player's seat. To anyone else, the match does not exist."""
        # After a merge a player may have two: their own, and their guest's, which a bot keeps.
        if theirs := [seat for seat in self.seats if seat.player_id == player.id]:
            return min(theirs, key=lambda seat: bool(seat.bot))
        raise self.not_found(player)

    def viewpoint_of(self, player: Player | None) -> int | None:
        """The player's seat number, or None if they may only watch."""
        if player and any(seat.player_id == player.id for seat in self.seats):
            return self.visited_by(player).number
        if player and self.match.kind == "table":
            self.watched = any(let for _, let in watcher_visiting.send(Match, match=self.match, player=player))
        if self.watched:
            return None
        if any(seat.shared for seat in self.seats) and self.reveal():
            return None
        raise self.not_found(player)

    def not_found(self, player: Player | None) -> Problem:
        if player and self.match.host is not None and Handover.objects.filter(player=player, seat__match=self.match):
            return NotFound("Your seat has moved to another browser, or was given away.", reason="seat_moved")
        return NotFound()

    def picture(self, seat: int | None, position: Position | None = None) -> AnyLiveMatch:
        match, position = self.match, position or self.position
        waiting = position.seq == match.seq and position.status == "playing"
        return AnyLiveMatch(
            **seen_from(position, seat),
            id=str(match.id),
            seats=self.seats_at(position.seq),
            kind=match.kind,
            # A table's code is its invitation.
            origin=match.origin if match.origin and (seat is not None or self.watched) else None,
            created_at=match.created_at,
            reveal_at=match.reveal_at,
            hints_allowed=match.hints_allowed,
            host=match.host,
            host_gone=self.host_gone,
            turn_seconds=match.turn_seconds,
            clock_paused=match.clock_paused,
            deadline=match.deadline if waiting else None,
            waiting_since=match.waiting_since if waiting else None,
            worker_missing=waiting and monitor.is_missing("play"),
        )

    def frame(self, seat: int | None, position: Position, reveal: bool = False) -> AnyFrame:
        if reveal:
            self.require_public_seed()
        hands = position.game.hands(position.deal) if reveal else None
        # Secret answers stay masked, as in release 1.0.
        entry = position.entry._replace(audience=None) if reveal and not position.entry.secret else position.entry
        return AnyFrame(entry=seen_entry(entry, seat), match=self.picture(seat, position), hands=hands)

    def record(self) -> Record[Any]:
        self.require_public_seed()
        sitters = [Sitter(name=seat.name, bot=seat.bot) for seat in self.seats_at(self.match.seq)]
        with log.replaying(self.match):
            return record_of(self.position, log.bare_moves(self.match), sitters)

    def reveal(self) -> bool:
        """Whether what follows from the seed may be shown."""
        if not self.revealed and self.match.seed_is_public:
            seed_revealing.send(Match, match=self.match)
            self.revealed = True
        return self.revealed

    def require_public_seed(self) -> None:
        log.require_sound(self.match)
        if not self.reveal():
            opens_at = self.match.reveal_at
            raise SeedSecret(opens_at=opens_at) if opens_at else SeedSecret
