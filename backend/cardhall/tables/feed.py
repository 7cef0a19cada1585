"""A table's event stream."""

from collections.abc import Sequence

from django.utils import timezone

from cardhall.live.feeds import Event, Feed
from cardhall.matches.feed import WATCHERS_LAG_SECONDS
from cardhall.tables import members, messages, schemas
from cardhall.tables.models import Message, Table
from cardhall.tables.visits import Visit


class TableFeed(Feed):
    """The table, and the table again after each change, from one match to the next until it expires."""

    def __init__(self, visit: Visit, hall: str, talk: bool) -> None:
        self.visit, self.channel, self.hall, self.talk = visit, visit.table.channel, hall, talk
        self.told: schemas.Table | None = None
        self.last_message = members.last_id(visit.table.messages.all()) if talk else 0

    def read(self) -> Sequence[Event]:
        # Messages are read before the role, so that none written after a removal can reach the person removed.
        written = self.new_messages()
        table = Table.objects.whole().filter(id=self.visit.table.id).first()
        visit = Visit.of(table, self.visit.player, self.visit.code) if table and not table.expired else None
        if not (visit and (visit.invited or visit.member)):
            self.done = True
            return []
        self.visit = visit
        visit.note()
        times = visit.table.host_gone_at, visit.table.overdue_at
        self.changes_at = min((at for at in times if at and at > timezone.now()), default=None)
        told, self.told = self.told, schemas.Table.of(visit, self.hall)
        self.present_as, self.lag = self.told.seat, WATCHERS_LAG_SECONDS if self.told.watching else 0
        events = [] if self.told == told else [Event("table", self.told)]
        return events + [Event("message", message) for message in messages.readable(visit, written)]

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
