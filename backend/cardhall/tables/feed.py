"""A table's event stream."""

from collections.abc import Sequence

from django.utils import timezone

from cardhall.live.feeds import Event, Feed
from cardhall.matches import hosts
from cardhall.matches.feed import WATCHERS_LAG_SECONDS
from cardhall.players.models import Player
from cardhall.tables import schemas
from cardhall.tables.models import Table


class TableFeed(Feed):
    """The table, and the table again after each change, from one match to the next until it expires."""

    def __init__(self, table: Table, player: Player, invite_url: str, talk: bool) -> None:
        self.table, self.channel, self.player, self.invite_url = table, table.channel, player, invite_url
        self.talk = talk
        self.told: schemas.Table | None = None

    def read(self) -> Sequence[Event]:
        table = Table.objects.whole().filter(id=self.table.id).first()
        if table is None or table.expired:
            self.done = True
            return []
        self.table = table
        table.visited_by(self.player)
        times = hosts.gone_at(table.match_in_play or table), table.open_to_all_at
        self.changes_at = min((at for at in times if at and at > timezone.now()), default=None)
        told, self.told = self.told, schemas.Table.of(table, self.player, self.invite_url)
        self.present_as, self.lag = self.told.seat, WATCHERS_LAG_SECONDS if self.told.watching else 0
        return [] if self.told == told else [Event("table", self.told)]

    def passes_on(self, name: str) -> bool:
        # A client generated from the first release's document cannot parse them.
        at_table = self.told and (self.told.seat is not None or self.told.watching)
        return self.talk and bool(at_table or name != "message")

    def close(self) -> None:
        if not self.done:
            self.table.visited_by(self.player)
