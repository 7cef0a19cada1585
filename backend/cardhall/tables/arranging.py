"""The one way to change a table."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from cardhall.live.bus import bus
from cardhall.matches.models import Match
from cardhall.tables.models import Table


@contextmanager
def arranging(table: Table) -> Iterator[Table]:
    """Lock the table and lend it, freshly read. Then save it, put off its expiry and wake its streams."""
    with transaction.atomic():
        # A match's writer holds the match when it comes for the table, so everyone locks in that order.
        if table.match_id:
            Match.objects.select_for_update(no_key=True).filter(id=table.match_id).values("id").first()
        Table.objects.select_for_update(no_key=True).values("id").get(id=table.id)
        table = reread(table)
        yield table
        table.renew()
        table.save()
        bus.publish_on_commit(table.channel)


def reread(table: Table) -> Table:
    return Table.objects.whole().get(id=table.id)
