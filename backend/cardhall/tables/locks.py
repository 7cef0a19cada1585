"""Every change to a table is made under its lock. Players are locked first, then the table's match, then the table."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from cardhall.lib.database import lock_rows
from cardhall.live.bus import bus
from cardhall.matches.models import Match
from cardhall.matches.writer import MatchWriter, locked_match
from cardhall.tables.models import Table, expiry

EXPIRY_PRECISION = timedelta(hours=1)


@contextmanager
def locked_table(table: Table) -> Iterator[Table]:
    """Yields the table, freshly read with nothing prefetched. On exit, puts off its expiry and wakes its streams."""
    with transaction.atomic():
        table = lock(table)
        had_expired = table.expired
        yield table
        expires_at = expiry(table.match_id is not None, table.time_control) if table.host else timezone.now()
        # A new expiry sends the table to every stream, so small changes, as from each chat message, are skipped.
        if not had_expired and abs(expires_at - table.expires_at) > EXPIRY_PRECISION:
            table.update(expires_at=expires_at)
        bus.publish_on_commit(table.channel)


def lock(table: Table) -> Table:
    while True:
        with transaction.atomic():
            if table.match_id:
                lock_rows(Match.objects.filter(id=table.match_id))
            seen, table = table, Table.objects.select_for_update(no_key=True).get(id=table.id)
            if table.match_id in (seen.match_id, None):
                return table
            # Another match has started. Rolling back releases the table, so that the match can be locked first.
            transaction.set_rollback(True)


@contextmanager
def changing_match(table: Table) -> Iterator[MatchWriter]:
    """Yields a writer for a locked table's match. Signal receivers may change the table, so it is reread on exit."""
    assert table.match_id
    with locked_match(table.match_id) as writer:
        yield writer
    table.refresh_from_db()
