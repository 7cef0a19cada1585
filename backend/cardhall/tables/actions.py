"""Opening a table, filling its seats and starting. All but `open_table` take a table from `locked_table`."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from cardhall.games.protocol import AnyGame
from cardhall.games.registry import games
from cardhall.live.bus import bus
from cardhall.matches import seats
from cardhall.matches.actions import require_room, start_match
from cardhall.matches.damage import skipping_damaged
from cardhall.matches.models import Match
from cardhall.matches.refusals import ClockRequired, NotHost
from cardhall.matches.writer import locked_match
from cardhall.players.models import Player, lock_players
from cardhall.problems import NotFound
from cardhall.tables import watchers
from cardhall.tables.codes import new_code
from cardhall.tables.models import IDLE_DAYS, Chair, Table
from cardhall.tables.refusals import (
    ListingOff,
    NothingPlayed,
    NotSeated,
    Removed,
    TableFull,
    TableStarted,
    TooManySeated,
    TooManyTables,
)

TABLES_A_PLAYER = 50
LISTED_TURN_SECONDS = 60


@contextmanager
def locked_table(table: Table) -> Iterator[Table]:
    """Lock the table and yield it, freshly read. On exit, save it, put off its expiry and wake its streams."""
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


def require_table_room(player: Player) -> None:
    if Table.objects.open().filter(chairs__player=player).count() >= TABLES_A_PLAYER:
        raise TooManyTables(limit=TABLES_A_PLAYER)


def require_chair(table: Table, player: Player) -> Chair:
    if chair := table.chair_of(player):
        return chair
    raise NotSeated


def require_host(table: Table, player: Player, or_anyone_seated: bool = False) -> None:
    chair = table.chair_of(player)
    if not chair or not (chair == table.host or table.host_gone or or_anyone_seated):
        raise NotHost


def require_host_between_matches(table: Table, player: Player, or_anyone_seated: bool = False) -> None:
    require_host(table, player, or_anyone_seated)
    if table.match_in_play:
        raise TableStarted


@transaction.atomic
def open_table(game: AnyGame, host: Player, turn_seconds: int | None = None, listed: bool = False) -> Table:
    lock_players(host)
    require_table_room(host)
    table = Table(
        game=game.name, options=game.options.changes, size=game.seats, turn_seconds=turn_seconds, code=new_code()
    )
    while Table.objects.filter(code=table.code).exists():
        table.code = new_code()
    table.renew()
    table.save()
    table.chairs.create(number=0, player=host)
    if listed:
        set_listed(table, True)
        table.save()
    return table


def lowest_free_seat(table: Table) -> int:
    for number in range(table.size):
        if not table.chair_at(number):
            return number
    raise TableFull


def join(table: Table, player: Player) -> None:
    if table.chair_of(player):
        return
    if player in table.removed.all():
        raise Removed
    require_table_room(player)
    require_room(player)
    if table.match_in_play:
        watchers.queue_for_seat(table, player)
        return
    bot = next((chair for chair in table.chairs.all() if chair.bot), None)
    if bot and table.listed and len(table.chairs.all()) == table.size:
        number = bot.number
        bot.delete()
    else:
        number = lowest_free_seat(table)
    table.watchers.filter(player=player).delete()
    # Hosting has passed on from an empty chair, and must not come back with its next sitter.
    table.host_number = table.host.number if table.host else number
    fill(table, number=number, player=player)


def add_bot(table: Table, level: str) -> None:
    fill(table, number=lowest_free_seat(table), bot=level)


def fill(table: Table, **chair: object) -> None:
    table.chairs.create(**chair)
    if not table.match_id:
        table.waiting_since = timezone.now()


def remove(table: Table, number: int) -> None:
    if not (chair := table.chair_at(number)):
        raise NotFound("Nobody sits there.")
    # A host whose seat is freed in their absence has done nothing wrong.
    if chair.player and chair != table.host:
        table.removed.add(chair.player)
    chair.delete()


def leave(table: Table, player: Player) -> None:
    """From a match in play too, where a bot keeps the seat."""
    if table.chair_of(player) and table.match_in_play:
        with skipping_damaged(), locked_match(table.match_in_play.id) as writer:
            seats.leave(writer, writer.state.seat_of(player))
        table.refresh_from_db()  # It has followed the match.
    if chair := table.chair_of(player):
        chair.delete()
    watchers.send_away(table, table.watchers.filter(player=player))


def set_rules(table: Table, game: AnyGame) -> None:
    chairs = list(table.chairs.all())
    if len(chairs) > game.seats:
        raise TooManySeated(seated=len(chairs), most=game.seats)
    if chairs[-1].number >= game.seats:
        close_gaps(table)
    table.game, table.options, table.size = game.name, game.options.changes, game.seats


def set_listed(table: Table, listed: bool) -> None:
    if listed and not settings.LISTING:
        raise ListingOff
    table.listed = listed
    if listed:
        table.turn_seconds = table.turn_seconds or LISTED_TURN_SECONDS
        # Strangers who come now could read them if it were unlisted again.
        table.messages.all().delete()


def set_clock(table: Table, turn_seconds: int | None) -> None:
    if table.listed and turn_seconds is None:
        raise ClockRequired
    table.turn_seconds = turn_seconds


def close_gaps(table: Table) -> None:
    host = table.host
    assert host
    for number, chair in enumerate(table.chairs.all()):
        if chair.number != number:
            chair.number = number
            chair.save()
    table.host_number = host.number


def start(table: Table, seed: bytes | None = None) -> None:
    chairs = list(table.chairs.all())
    for chair in chairs:
        if chair.player:
            require_room(chair.player)
    close_gaps(table)
    table.match = start_match(
        games()[table.game].variant(table.options),
        [chair.player or chair.bot for chair in chairs],
        seed,
        kind="table",
        origin=table.code,
        host=table.host_number,
        host_seen_at=table.host_seen_at,
        turn_seconds=table.turn_seconds,
        listed=table.listed,
        idle_days=IDLE_DAYS,
    ).match
    table.history.create(match=table.match)


def rematch(table: Table, player: Player) -> None:
    """Open to anyone seated, so that a host who does not come back strands nobody."""
    require_chair(table, player)
    if not table.match_id:
        raise NothingPlayed
    if not table.match_in_play:
        start(table)
