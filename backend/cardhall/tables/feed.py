"""A table's event stream."""

from collections.abc import Sequence
from datetime import datetime
from typing import Self

from django.utils import timezone

from cardhall.live.feeds import Event, Feed
from cardhall.matches.feed import WATCHERS_LAG_SECONDS
from cardhall.tables import members, messages, schemas
from cardhall.tables.fingerprints import PolledTable, note_visits, read_fingerprints
from cardhall.tables.models import Message, Table
from cardhall.tables.visits import Visit


class TableFeed(Feed):
    """The table, and the table again after each change, from one match to the next until it expires."""

    def __init__(self, visit: Visit, hall: str, talk: bool) -> None:
        self.visit, self.channel, self.hall, self.talk = visit, visit.table.channel, hall, talk
        self.told: schemas.Table | None = None
        self.last_message = members.last_id(visit.table.messages.all()) if talk else 0
        self.overdue_at: datetime | None = None
        # A fingerprint stands for what was told only once a read has followed it.
        self.fingerprint: int | None = None
        self.unread_fingerprint: int | None = None

    def read(self) -> Sequence[Event]:
        self.fingerprint, self.unread_fingerprint = self.unread_fingerprint, None
        # Messages are read before the role, so that none written after a removal can reach the person removed.
        written = self.new_messages()
        table = Table.objects.whole().filter(id=self.visit.table.id).first()
        visit = Visit.of(table, self.visit.player, self.visit.code) if table and not table.expired else None
        if not (visit and (visit.invited or visit.member)):
            self.done = True
            return []
        self.visit = visit
        visit.note()
        self.overdue_at = visit.table.overdue_at
        self.expect(visit.table.host_gone_at)
        told, self.told = self.told, schemas.Table.of(visit, self.hall)
        self.present_as, self.lag = self.told.seat, WATCHERS_LAG_SECONDS if self.told.watching else 0
        events = [] if self.told == told else [Event("table", self.told)]
        events += [Event("message", message) for message in messages.readable(visit, written)]
        # Every chair and its player would otherwise stay in memory while the stream is idle.
        vars(visit.table).pop("_prefetched_objects_cache", None)
        return events

    @classmethod
    def poll(cls, feeds: Sequence[Self]) -> dict[int, PolledTable]:
        note_visits([feed.visit for feed in feeds])
        return read_fingerprints({feed.visit.table.id for feed in feeds})

    def is_current(self, polled: dict[int, PolledTable]) -> bool:
        table, now = self.visit.table, timezone.now()
        match, seen = table.match_in_play, polled.get(table.id)
        if not (seen and seen.host_seen_at) or (not match and table.expires_at <= now):
            return False
        if match:
            match.host_seen_at = seen.host_seen_at
        self.expect(host_gone_at := seen.host_seen_at + (match or table).time_control.absence)
        fingerprint = hash((seen.fingerprint, host_gone_at <= now, bool(self.overdue_at and self.overdue_at <= now)))
        self.unread_fingerprint = None if fingerprint == self.fingerprint else fingerprint
        return fingerprint == self.fingerprint

    def expect(self, host_gone_at: datetime | None) -> None:
        times = host_gone_at, self.overdue_at
        self.changes_at = min((at for at in times if at and at > timezone.now()), default=None)

    def new_messages(self) -> list[Message]:
        written = messages.since(self.visit.table, self.last_message) if self.talk else []
        self.last_message = written[-1].id if written else self.last_message
        return written

    def accepts_transient(self, name: str) -> bool:
        # A client that has not asked for talk may be unable to parse it.
        return (self.talk or name == "presence") and self.told is not None and "hear_reactions" in self.told.may

    def close(self) -> None:
        if not self.done:
            self.visit.note()
