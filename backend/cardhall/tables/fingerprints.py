"""Checks the idle streams of many tables, and of their watchers, in a fixed number of queries."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Max, Q, QuerySet, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from cardhall.lib import sql
from cardhall.lib.database import if_writable
from cardhall.matches import hosts, roles
from cardhall.matches.feed import MatchFeed
from cardhall.matches.models import Seat
from cardhall.matches.time_control import LIVE_WAIT, TimeControl
from cardhall.tables.models import Chair, Member, Message, Table
from cardhall.tables.visits import Visit

OF_TABLE = [column.attname for column in Table._meta.fields if column.name not in ("id", "options")]
OF_MATCH = [f"match__{name}" for name in ("deal", "host", "listed", "newcomer_waiting", "turn_seconds")]
OF_MEMBER = [column.attname for column in Member._meta.fields if column.name not in ("table", "seen_at", "is_host")]


def rows_by(key: str, rows: QuerySet[Any], *columns: Any) -> Callable[..., list[Any]]:
    """Prepares a query of some tables' rows, each of which begins with its table's id."""
    return sql.prepared(lambda *ids: rows.filter(**{f"{key}__in": ids}).values_list(key, *columns))


LEADING = "turn_seconds", "match__host_seen_at", "match__status", Cast("options", TextField())
table_rows = rows_by("id", Table.objects.all(), *LEADING, *OF_TABLE, *OF_MATCH)
member_rows = rows_by("table", Member.objects.order_by("id"), "seen_at", "is_host", "player__chosen_face", *OF_MEMBER)
OTHER_ROWS = [
    rows_by("table", Chair.objects.all(), "number", "member", "bot", "wins"),
    rows_by("match__table", Seat.objects.all(), "player", "bot", "away"),
    rows_by("from_member__table", Member.muted.through.objects.order_by("id"), "id"),
    sql.prepared(lambda *ids: Message.objects.filter(table__in=ids).values_list("table").annotate(Max("id"))),
]


@dataclass
class PolledTable:
    fingerprint: int
    """It changes whenever something that a stream shows may have."""
    host_seen_at: datetime | None

    def include(self, *values: object) -> None:
        self.fingerprint = hash((self.fingerprint, values))


def read_fingerprints(ids: Collection[int]) -> dict[int, PolledTable]:
    polled, absence, now = {}, {}, timezone.now()
    for table, turn_seconds, seen_at, *row in table_rows(*ids):
        polled[table] = PolledTable(hash(tuple(row)), seen_at if row[0] == "playing" else None)
        absence[table] = TimeControl(turn_seconds).absence

    for table, seen_at, is_host, *row in member_rows(*absence):
        polled[table].include(*row, is_host, seen_at + LIVE_WAIT <= now, seen_at + absence[table] <= now)
        if is_host:
            polled[table].host_seen_at = polled[table].host_seen_at or seen_at

    for place, rows in enumerate(OTHER_ROWS):
        for row in rows(*absence):
            polled[row[0]].include(place, *row)
    return polled


def note_visits(visits: Sequence[Visit]) -> None:
    """Does what `Visit.note` does, for many."""
    members = [
        (visit.member, visit.table.match_in_play) for visit in visits if visit.member and visit.member.is_at_table
    ]
    exactly = [member.id for member, match in members if not match and member.role() in roles.SEATED]
    mark_seen([member.id for member, _ in members], exactly)
    hosts.mark_hosts_seen([match for member, match in members if match and member.is_host])


def mark_seen(ids: Collection[int], exactly: Collection[int] = ()) -> None:
    """Members who are not named in `exactly` are marked at most twice a minute."""
    now = timezone.now()
    due = Q(id__in=exactly) | ~Q(seen_at__range=(now - LIVE_WAIT / 2, now + timedelta(seconds=1)))
    members = Member.objects.filter(due, id__in=ids)
    if members.exists():
        # Locked rows are skipped, since waiting for one could deadlock.
        with if_writable(), transaction.atomic():
            unlocked = members.select_for_update(skip_locked=True, no_key=True)
            Member.objects.filter(id__in=unlocked.values("id")).update(seen_at=now)


def roles_of_onlookers(feeds: Sequence[MatchFeed], **_: Any) -> dict[MatchFeed, roles.Role]:
    """Returns the role of each feed's player, if they are a member of its match's table, and notes their visit."""
    matches, players = {feed.state.match.id for feed in feeds}, {feed.player.id for feed in feeds if feed.player}
    members = Member.objects.filter(table__match__in=matches, player__in=players)
    rows: dict[tuple[UUID, UUID | None], Any] = {
        row[:2]: row[2:] for row in members.values_list("table__match", "player", "id", "standing", "is_host")
    }
    found, watching = {}, []
    for feed in feeds:
        if row := rows.get((feed.state.match.id, feed.player.id if feed.player else None)):
            member, standing, is_host = row
            found[feed] = roles.role_of(standing, is_host, feed.state.host_gone)
            watching += [member] if roles.may(found[feed], "watch") else []
    mark_seen(watching)
    return found
