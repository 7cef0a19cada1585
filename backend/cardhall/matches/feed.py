"""One seat's event stream."""

from collections.abc import Sequence
from typing import Any

from cardhall.games.entries import Entry
from cardhall.games.position import Position
from cardhall.live.feeds import Event, Feed
from cardhall.matches import hosts, log
from cardhall.matches.damage import skipping_damaged
from cardhall.matches.news import read_news
from cardhall.matches.schemas import seats_at
from cardhall.matches.state import MatchState
from cardhall.matches.workers import roll
from cardhall.players.models import Player
from cardhall.problems import NotFound

FRAMES_A_READ = 100
WATCHERS_LAG_SECONDS = 0.5

# Every watcher of a match is sent the same frames, so the first to hear of an entry draws them for the rest.
watched_frames: dict[tuple[object, ...], tuple[Position, Event]] = {}
FRAMES_KEPT = 1024


class MatchFeed(Feed):
    """Any missed frames, then the match, then a frame for each new entry until the match is over."""

    seq: int

    def __init__(self, state: MatchState, player: Player | None, after: int | None) -> None:
        self.state, self.player = state, player
        self.seat = state.viewpoint_of(player)
        log.require_sound(state.match)
        self.channel = state.match.channel
        self.lag = WATCHERS_LAG_SECONDS if self.seat is None else 0
        self.present_as = self.seat if state.match.host is not None else None
        self.resumed = after is not None and after <= state.match.seq
        self.position: Position | None = None
        self.seq = after if after is not None and self.resumed else state.match.seq
        self.opened = False
        self.told = surroundings(state)

    @property
    def behind(self) -> int:
        return max(0, self.state.match.seq - self.seq)

    def read(self) -> Sequence[Event]:
        try:
            self.state = MatchState.read(self.state.match.id)
            if self.state.viewpoint_of(self.player) != self.seat:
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
        log.require_sound(match)
        told, self.told = self.told, surroundings(self.state)
        self.changes_at = hosts.gone_at(match) if match.host is not None and not hosts.is_gone(match) else None
        if not self.opened and (not self.resumed or self.seq > match.seq):
            self.seq = match.seq
        self.position = self.position or log.position_at(match, self.seq)
        until = min(match.seq, self.seq + FRAMES_A_READ)
        events = [self.frame(position) for position in log.follow(match, self.position, until)]
        if not self.behind and (not self.opened or (not events and self.told != told)):
            # The first event of a new stream has an id, so that a browser can resume even from there.
            # So has the last of all, by which it is told not to come back.
            event_id = None if match.status == "playing" and (self.opened or self.resumed) else self.seq
            events.append(Event("match", self.state.picture(self.seat, self.position), event_id))
            self.opened = True
        self.done = self.opened and not self.behind and match.status != "playing"
        return events

    def hear(self, news: Any) -> Sequence[Event] | None:
        match, position = self.state.match, self.position
        entries, follows, waiting_since, deadline = read_news(match.edition, news)
        if position is None or not self.opened or self.behind:
            return None
        assert entries[-1].at
        assert position.entry.at
        if entries[-1].seq <= self.seq and entries[-1].at <= position.entry.at:
            return []  # A read has overtaken it. After a rewind, a low `seq` comes with a later time.
        if (entries[0].seq - 1, follows) != (self.seq, position.entry.at):
            return None
        match.seq, match.waiting_since, match.deadline = entries[-1].seq, waiting_since, deadline
        self.told = surroundings(self.state)
        if self.seat is None:
            return [self.watched_frame(entry) for entry in entries]
        frames = [self.frame(position := position.after(entry)) for entry in entries]
        log.recent.keep(match.id, position)  # This seat's next move then need not read them again.
        return frames

    def watched_frame(self, entry: Entry) -> Event:
        assert self.position
        key = (self.channel, entry.seq, entry.at, self.state.match.seq, self.state.watched, self.told)
        if key not in watched_frames:
            if len(watched_frames) >= FRAMES_KEPT:
                del watched_frames[next(iter(watched_frames))]
            position = self.position.after(entry)
            watched_frames[key] = position, self.frame(position).encoded()
        self.position, event = watched_frames[key]
        self.seq = entry.seq
        return event

    def close(self) -> None:
        if self.player and self.seat == self.state.match.host and not self.done:
            hosts.see_host(self.state.match)

    def frame(self, position: Position) -> Event:
        self.position, self.seq = position, position.seq
        return Event("frame", self.state.frame(self.seat, position), position.seq)


def surroundings(state: MatchState) -> tuple[object, ...]:
    """What can change without an entry."""
    match = state.match
    clock = match.turn_seconds, match.clock_paused, match.deadline, match.waiting_since
    return match.host, state.host_gone, roll.is_missing("play"), *clock, *seats_at(state.seats, match.seq)
