"""A table's event stream."""

from collections.abc import Sequence

from cardhall.live.feeds import Event, Feed
from cardhall.players.models import Player
from cardhall.tables import shapes
from cardhall.tables.models import Table


class TableFeed(Feed):
    """The table, and the table again after each change, from one match to the next until it expires."""

    def __init__(self, table: Table, player: Player, invite_url: str) -> None:
        self.id, self.channel, self.player, self.invite_url = table.id, table.channel, player, invite_url
        self.told: shapes.Table | None = None

    def read(self) -> Sequence[Event]:
        table = Table.objects.whole().filter(id=self.id).first()
        if table is None or table.expired:
            self.done = True
            return []
        told, self.told = self.told, shapes.Table.of(table, self.player, self.invite_url)
        self.present_as = self.told.seat
        return [] if self.told == told else [Event("table", self.told)]
