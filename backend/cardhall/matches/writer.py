"""The one write path. People, bots and expired clocks all change a match through a `MatchWriter`."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from operator import attrgetter
from typing import Any
from uuid import UUID

from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone

from cardhall.games.core.log import By
from cardhall.games.core.rules import IllegalMove
from cardhall.games.match.position import OutOfTurn, Position
from cardhall.lib.database import outage_in
from cardhall.lib.problems import Problem
from cardhall.live.bus import Message, bus
from cardhall.matches import clock, commits, log
from cardhall.matches.dispatch import dispatcher
from cardhall.matches.models import Match, Seat
from cardhall.matches.refusals import AgainstTheRules, MatchOver, NotYourTurn
from cardhall.matches.state import MatchState
from cardhall.matches.updates import MatchUpdate

logger = logging.getLogger(__name__)

# `hosts` writes `host_seen_at` separately.
COLUMNS = [field.attname for field in Match._meta.fields if field.name != "host_seen_at"]
values_of = attrgetter(*COLUMNS)

match_ended = Signal()
"""Sent with `state`, inside the transaction that finishes or abandons a match."""

seats_changed = Signal()
"""Sent with `state`, inside a transaction that ends a match in play, or changes its seats, host or clock."""

deal_begun = Signal()
"""Sent with `writer`, when a match for which a newcomer waits has dealt again and nobody has moved yet."""


class MatchWriter:
    """Gathers changes to a match, to be stored together."""

    def __init__(self, state: MatchState) -> None:
        self.state, self.match = state, state.match
        self.now = timezone.now()
        self.start = state.position
        self.line: list[Position] = []
        self.stored = self.columns()
        self.changed_seats: dict[int, set[str]] = {}

    @property
    def position(self) -> Position:
        return self.state.position

    def deal(self) -> None:
        self.extend(self.position.begin_deal(self.now))

    def play(self, seat: int, move: Any, by: By) -> None:
        try:
            self.extend(self.position.play(seat, move, by, self.now))
        except OutOfTurn:
            raise NotYourTurn from None
        except IllegalMove as illegal:
            raise AgainstTheRules(self.position.game, illegal.reason) from None

    def note(self, kind: str, seat: int | None = None) -> None:
        """Logs an entry that is not a move."""
        self.require_playing()
        self.extend([self.position.note(kind, seat, self.now)])

    def change_seat(self, seat: Seat, **values: object) -> None:
        for name, value in values.items():
            if getattr(seat, name) != value:
                setattr(seat, name, value)
                self.changed_seats.setdefault(seat.number, set()).add(name)
                vars(self.state).pop("latest_seats", None)

    def require_playing(self) -> None:
        if self.position.status != "playing":
            raise MatchOver

    def extend(self, line: list[Position]) -> None:
        self.line += line
        self.state.position = line[-1]

    def columns(self) -> dict[str, object]:
        return dict(zip(COLUMNS, values_of(self.match), strict=True))

    def store(self) -> None:
        """Stores every change. The caller must hold the match's lock."""
        state, match = self.state, self.match
        policy_changed = self.columns() != self.stored
        if self.line:
            log.append(match, self.line)
        match.save(update_fields=(changed := self.refresh_columns()))
        for number, names in self.changed_seats.items():
            state.seats[number].save(update_fields=names)
        # A first move by token marks the seat, which is of no concern to its table.
        is_reseated = any(names != {"token_since"} for names in self.changed_seats.values())
        if (policy_changed or is_reseated) and self.stored["status"] == "playing":
            seats_changed.send(Match, state=state)
        if "ended_at" in changed:
            match_ended.send(Match, state=state)
        transaction.on_commit(lambda: self.announce(policy_changed or bool(self.changed_seats)), robust=True)

    def lock_free_change(self) -> commits.Change | None:
        """Returns what to store if play simply goes on. A change of seat or policy, or the end, needs the lock."""
        match, is_new_deal = self.match, self.position.number > self.start.number
        if not self.line or self.position.status != "playing" or (is_new_deal and match.newcomer_waiting):
            return None
        if is_new_deal:
            begin_deal(self)
        if self.changed_seats or self.columns() != self.stored:
            return None
        # The sweeper may have counted another sweep meanwhile.
        new = {name: getattr(match, name) for name in (*self.refresh_columns(), "sweeps")}
        if (first := self.line[0].entry).seat == match.host and first.by in ("player", "token"):
            new["host_seen_at"] = self.now
        old = {name: self.stored[name] for name in commits.RELIED_ON}
        entries = [log.row_of(match, position.entry) for position in self.line]
        change = commits.Change(match.id, old, new, entries, list(log.deal_rows(match, self.line)))
        return change if new.keys() <= set(commits.WRITABLE) else None

    def refresh_columns(self) -> list[str]:
        """Updates the match's row in memory, and returns the names of the columns that changed."""
        if self.line:
            self.cache_position()
        clock.set_times(self.state, self.start, self.line, self.now)
        return [name for name, value in self.columns().items() if value != self.stored[name]]

    def announce(self, more_than_entries: bool = False) -> None:
        match = self.match
        log.recent.keep(match.id, self.position)
        if more_than_entries:
            bus.publish(match.channel)
        elif self.line:
            follows = self.start.entry.at if self.start.log else None
            match_update = MatchUpdate(
                [position.entry for position in self.line], follows, match.waiting_since, match.deadline
            )
            bus.publish(
                match.channel, Message("changed", match_update, shared={"update": match_update, "line": self.line})
            )
        if clock.is_bots_turn(self.state):
            dispatcher.call(str(match.id))

    def cache_position(self) -> None:
        match, position = self.match, self.position
        match.status, match.seq, match.deal = position.status, position.seq, position.number
        match.totals, match.to_act = list(position.totals), list(position.to_act)
        match.last_entry_at = position.entry.at
        if len(position.results) != len(match.results):
            match.results = [result.model_dump(mode="json") for result in position.results]
        if position.status != "playing":
            match.ended_at = self.now
            for seat in self.state.seats:
                self.change_seat(seat, status=position.status)
                if places := position.places:
                    self.change_seat(seat, score=position.totals[seat.number], place=places[seat.number])
                    self.change_seat(seat, credited=has_earned_result(seat))


def has_earned_result(seat: Seat) -> bool:
    """A person earns the result if they stayed, and made at least half of the seat's moves themselves."""
    if seat.left or seat.bot or seat.match.kind != "table":
        return not seat.left
    own, moves = log.count_moves(seat)
    return 2 * own >= moves


@contextmanager
def locked_match(match_id: UUID) -> Iterator[MatchWriter]:
    """Locks the match and yields a writer. On exit, stores its changes, wakes the streams and queues any bot."""
    with transaction.atomic():
        writer = MatchWriter(MatchState.read(match_id, lock=True))
        yield writer
        if 0 < writer.start.number < writer.position.number:
            begin_deal(writer)
        writer.store()


def begin_deal(writer: MatchWriter) -> None:
    """A shorter clock and a change of player wait for a new deal, so that nobody's hand can be taken from them."""
    match = writer.match
    match.turn_seconds = match.next_turn_seconds or match.turn_seconds
    match.next_turn_seconds = match.removed_turn_seconds = None
    if match.newcomer_waiting and writer.position.status == "playing":
        match.newcomer_waiting = False
        deal_begun.send(Match, writer=writer)


@contextmanager
def falling_back() -> Iterator[None]:
    """Lets a batch go on after an error. What was not stored is tried again by itself, and then fails alone."""
    try:
        yield
    except Exception as error:
        if not (isinstance(error, Problem) or outage_in(error)):
            logger.exception("A move could not be stored with others")


def store_together(writers: Iterable[MatchWriter]) -> list[MatchWriter]:
    """Stores, with no lock and one commit, the writers of distinct matches. Returns those that were stored."""
    changes = {}
    for writer in writers:
        with falling_back():
            if change := writer.lock_free_change():
                changes[writer] = change
    ids = commits.commit(list(changes.values()))
    for writer in (stored := [writer for writer in changes if writer.match.id in ids]):
        transaction.on_commit(writer.announce, robust=True)
    return stored


def change_match(seen: MatchState, change: Callable[[MatchWriter], None]) -> MatchState:
    """Applies `change` optimistically to the match as it was read. If that cannot be stored, retries under the lock.

    `change` may run twice, so it must write only through its writer. Returns the match's new state.
    """
    writer = MatchWriter(seen)
    change(writer)
    if not store_together([writer]):
        with locked_match(seen.match.id) as writer:
            change(writer)
    return writer.state
