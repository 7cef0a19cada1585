"""One seat's event stream."""

from collections.abc import Sequence
from typing import Any, Self

from django.dispatch import Signal
from pydantic_core import to_json

from cardhall.games.match.picture import SeenEntry
from cardhall.games.match.position import Position
from cardhall.lib.problems import NotFound
from cardhall.live.bus import Message
from cardhall.live.feeds import Event, Feed
from cardhall.matches import hosts, log, viewers
from cardhall.matches.damage import skipping_damaged
from cardhall.matches.fingerprints import PolledMatches, fingerprint_of, read_fingerprints
from cardhall.matches.roles import Role
from cardhall.matches.state import MatchState
from cardhall.matches.updates import parse_update
from cardhall.players.models import Player
from cardhall.uptime.workers import monitor

FRAMES_A_READ = 100
WATCHERS_LAG_SECONDS = 0.5
ENTRY_FIELDS = tuple(SeenEntry.model_fields)

onlookers_polled = Signal()
"""Sent with the `feeds` that have no seat. The receiver returns the role of each one that its table knows."""


class MatchFeed(Feed):
    """Any missed frames, then the match, then a frame for each new entry until the match is over."""

    seq: int

    def __init__(self, state: MatchState, player: Player | None, after: int | None) -> None:
        self.state, self.player = state, player
        self.viewer = viewers.visit(state, player)
        self.seat = self.viewer.seat
        log.require_undamaged(state.match)
        self.channel = state.match.channel
        self.lag = WATCHERS_LAG_SECONDS if self.seat is None else 0
        self.present_as = self.seat if state.match.kind == "table" else None
        self.resumed = after is not None and after <= state.match.seq
        self.position: Position | None = None
        self.seq = after if after is not None and self.resumed else state.match.seq
        self.opened = False
        self.told = unlogged_state(state)
        self.fixed: tuple[object, bytes] = None, b""

    @property
    def behind(self) -> int:
        return max(0, self.state.match.seq - self.seq)

    def read(self) -> Sequence[Event]:
        self.fixed = None, b""
        try:
            self.state = MatchState.read(self.state.match.id)
            self.viewer = viewers.visit(self.state, self.player)
            if self.viewer.seat != self.seat:
                raise NotFound
        except NotFound:
            self.done = True
            return []

        with skipping_damaged():
            try:
                return self.new_events()
            except log.Rewound:
                self.position, self.opened, self.resumed = None, False, False
                return self.new_events()
        self.done = True
        return []

    def new_events(self) -> list[Event]:
        match = self.state.match
        log.require_undamaged(match)
        told, self.told = self.told, unlogged_state(self.state)
        self.expect_host_to_go()
        if not self.opened and (not self.resumed or self.seq > match.seq):
            self.seq = match.seq
        self.position = self.position or log.position_at(match, self.seq)
        until = min(match.seq, self.seq + FRAMES_A_READ)
        events = [self.frame(position) for position in log.follow(match, self.position, until)]
        if not self.behind and (not self.opened or (not events and self.told != told)):
            # The first event of a new stream has an id, so that a browser can resume from it. The last event of a
            # finished match has one too, so that a browser that reconnects with it gets a 204.
            event_id = None if match.status == "playing" and (self.opened or self.resumed) else self.seq
            events.append(Event("match", self.state.picture(self.viewer, self.position), event_id))
            self.opened = True
        self.done = self.opened and not self.behind and match.status != "playing"
        return events

    def events_for(self, message: Message) -> Sequence[Event] | None:
        match, position, shared = self.state.match, self.position, message.shared
        if "update" not in shared:
            shared["update"] = parse_update(match.edition, message.data)
        entries, follows, waiting_since, deadline = shared["update"]
        if position is None or not self.opened or self.behind:
            return None
        if entries[-1].seq <= self.seq and entries[-1].at <= position.entry.at:
            return []  # A read has sent these already. After a rewind, a low `seq` would have a later time.
        if (entries[0].seq - 1, follows) != (self.seq, position.entry.at):
            return None
        match.seq, match.last_entry_at = entries[-1].seq, entries[-1].at
        match.waiting_since, match.deadline = waiting_since, deadline
        self.told = unlogged_state(self.state)
        if "line" not in shared:
            shared["line"] = [position := position.after(entry) for entry in entries]
            log.recent.keep(match.id, position)  # A seat's next move then need not read them again.
        if self.seat is not None:
            self.viewer = self.state.viewer_at(self.seat)  # The host may have gone since the last read.
            return [self.live_frame(position) for position in shared["line"]]
        # Watchers all get the same frames, so the first stream builds them for the rest.
        if (view := (self.viewer, self.told)) not in shared:
            shared[view] = [self.live_frame(position) for position in shared["line"]]
        self.position, self.seq = shared["line"][-1], match.seq
        return list(shared[view])

    @classmethod
    def poll(cls, feeds: Sequence[Self]) -> tuple[PolledMatches, dict[Self, Role]]:
        seated, onlookers = ([feed for feed in feeds if (feed.seat is None) == wanted] for wanted in (False, True))
        hosts.mark_hosts_seen([feed.state.match for feed in seated if feed.seat == feed.state.match.host])
        answers: list[Any] = onlookers_polled.send(cls, feeds=onlookers) if onlookers else []
        roles = {feed: role for _, found in answers for feed, role in found.items()}
        return read_fingerprints({feed.state.match.id for feed in feeds}), roles

    def is_current(self, polled: tuple[PolledMatches, dict[Self, Role]]) -> bool:
        (matches, roles), match = polled, self.state.match
        if not (seen := matches.get(match.id)) or seen.fingerprint != fingerprint_of(self.state):
            return False
        if self.seat is None and self.viewer.role != roles.get(self, "left"):
            return False
        match.host_seen_at = seen.host_seen_at
        self.expect_host_to_go()
        return self.told == unlogged_state(self.state)

    def expect_host_to_go(self) -> None:
        match = self.state.match
        self.changes_at = hosts.gone_at(match) if match.host is not None and not hosts.is_unseen(match) else None

    def close(self) -> None:
        if self.seat is not None and self.seat == self.state.match.host and not self.done:
            hosts.mark_host_seen(self.state.match)

    def frame(self, position: Position) -> Event:
        self.position, self.seq = position, position.seq
        return Event("frame", self.state.frame(self.viewer, position), position.seq)

    def live_frame(self, position: Position) -> Event:
        """Encodes what `frame` would, and reuses the JSON of the fields that stay fixed between reads within a deal."""
        self.position, self.seq, viewer = position, position.seq, self.viewer
        moment = self.state.moment(viewer, position)
        if (key := (viewer, position.number, len(position.results), position.status)) != self.fixed[0]:
            self.fixed = key, to_json(self.state.picture(viewer, position), exclude=set(moment))[1:]
        seen = position.entry.seen_by(viewer.seat_in(position.number))
        entry = {name: getattr(seen, name) for name in ENTRY_FIELDS}
        start = to_json({"entry": entry, "hands": None, "match": moment}).removesuffix(b"}}")
        return Event("frame", b"%s,%s}" % (start, self.fixed[1]), position.seq)


def unlogged_state(state: MatchState) -> tuple[object, ...]:
    """Returns the parts of a match's picture that can change without a log entry."""
    match = state.match
    clock = match.turn_seconds, match.next_turn_seconds, match.clock_paused, match.deadline, match.waiting_since
    return match.host, state.host_gone, monitor.is_missing("play"), *clock, state.seats_at(match.seq)
