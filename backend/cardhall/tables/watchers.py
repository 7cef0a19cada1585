"""Who watches a table, and who among them waits to take over a bot's seat."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from cardhall.database import if_writable, keep_first
from cardhall.live.bus import bus
from cardhall.matches import seats
from cardhall.matches.models import Match
from cardhall.matches.refusals import AlreadySeated, TooManyHandovers
from cardhall.matches.writer import MatchWriter
from cardhall.players.models import Player
from cardhall.tables.models import Table, Watcher
from cardhall.tables.refusals import NoWatchers, Removed, TableStarted, TooManyWatchers

WATCHERS_A_TABLE = 500
TABLES_A_WATCHER = 50
PRESENT_FOR = timedelta(minutes=1)


def present(watchers: QuerySet[Watcher]) -> QuerySet[Watcher]:
    return watchers.filter(seen_at__gt=timezone.now() - PRESENT_FOR, player__banned=False).order_by("id")


def visit(player: Player, **table: Any) -> Watcher | None:
    """The player as a watcher of that table, who is noted as still there."""
    watcher, now = Watcher.objects.filter(player=player, **table).first(), timezone.now()
    if watcher and abs(now - watcher.seen_at) > PRESENT_FOR / 2:
        with if_writable():
            Watcher.objects.filter(id=watcher.id).update(seen_at=now)
    return watcher


def lets_watch(match: Match, player: Player, **_: Any) -> bool:
    return visit(player, table__code=match.origin) is not None


def watch(table: Table, player: Player, **more: Any) -> None:
    if table.chair_of(player):
        return
    if player in table.removed.all():
        raise Removed
    if not table.watchers_allowed:
        raise NoWatchers
    if present(table.watchers.exclude(player=player)).count() >= WATCHERS_A_TABLE:
        raise TooManyWatchers(limit=WATCHERS_A_TABLE)
    table.watchers.update_or_create(player=player, defaults={"seen_at": timezone.now(), **more})
    keep_first(player.watching.all(), "-seen_at", TABLES_A_WATCHER)
    keep_first(table.watchers.all(), "-seen_at", 2 * WATCHERS_A_TABLE)


def send_away(table: Table, watchers: QuerySet[Watcher]) -> None:
    """Their streams of the match in play then end."""
    if watchers.delete()[0] and table.match:
        bus.publish_on_commit(table.match.channel)


def seat_is_coming(table: Table) -> bool:
    """Whether a bot's seat in the match in play will be offered at its next deal."""
    match = table.match_in_play
    has_bot = any(chair.bot for chair in table.chairs.all())
    return bool(match and match.listed and match.deal < match.edition.deals and has_bot and table.watchers_allowed)


def queue_for_seat(table: Table, player: Player) -> None:
    if not seat_is_coming(table):
        raise TableStarted
    # One who has had a seat in this match has seen its cards.
    if player.seats.filter(match=table.match).exists() or player.handovers.filter(seat__match=table.match).exists():
        raise AlreadySeated
    if not table.watchers.filter(player=player, queued_at__isnull=False).exists():
        watch(table, player, queued_at=timezone.now())


def seat_newcomers(writer: MatchWriter, **_: Any) -> None:
    queue = present(Watcher.objects.filter(table__match=writer.match, queued_at__isnull=False)).order_by("queued_at")
    bots = [seat for seat in writer.state.seats if seat.bot]
    for seat, watcher in zip(bots, queue.select_related("player"), strict=False):
        with suppress(AlreadySeated, TooManyHandovers):
            seats.replace_bot(writer, seat, watcher.player)
