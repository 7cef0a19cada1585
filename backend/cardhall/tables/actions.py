"""What anyone does at a table: open or reopen one, sit, watch, leave and start.

Except for `open_table`, the caller must hold the table's lock.
"""

from contextlib import suppress

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from cardhall.games.game import Game
from cardhall.games.registry import load_game
from cardhall.matches import rated, seats
from cardhall.matches.actions import require_room, start_match
from cardhall.matches.damage import skipping_damaged
from cardhall.matches.refusals import NotSeated, TooManyMatches, WrongSeatCount
from cardhall.matches.time_control import TimeControl
from cardhall.players.models import Player, lock_players
from cardhall.tables import members, queue
from cardhall.tables.invitations import unused_code
from cardhall.tables.locks import changing_match
from cardhall.tables.models import IDLE_DAYS, Member, Table, expiry
from cardhall.tables.refusals import (
    ListingOff,
    NothingPlayed,
    NoWatchers,
    RatedNeedsAccounts,
    TableFull,
    TooManyTables,
    TooManyWatchers,
)
from cardhall.tables.visits import Visit

TABLES_A_PLAYER = 50
WATCHERS_A_TABLE = 500
TABLES_A_WATCHER = 50
LISTED_TURN_SECONDS = 60


def require_table_room(player: Player) -> None:
    if Table.objects.open().filter(chairs__member__player=player).count() >= TABLES_A_PLAYER:
        raise TooManyTables(limit=TABLES_A_PLAYER)


@transaction.atomic
def open_table(
    game: Game,
    host: Player,
    turn_seconds: int | None = None,
    listed: bool = False,
    is_rated: bool = False,
    starts_when_full: bool = False,
    name: str = "",
) -> Table:
    host = lock_players(host)
    require_table_room(host)
    if listed and not settings.LISTING:
        raise ListingOff
    table = Table.objects.create(
        code=unused_code(),
        game=game.name,
        options=game.rules.options.changes,
        size=game.rules.seats,
        turn_seconds=turn_seconds or (LISTED_TURN_SECONDS if listed else None),
        listed=listed,
        starts_when_full=starts_when_full,
        expires_at=expiry(False, TimeControl(turn_seconds)),
    )
    table.seasons.create()
    members.sit(table, member := members.arrive(table, host), 0)
    members.make_host(table, member)
    if name:
        table.update(name=name, named_by=member)
    if is_rated:
        set_rated(table, True)
    return table


def reopen(visit: Visit) -> None:
    """Those who were seated still are. If everyone had left, the caller sits down and hosts."""
    table, player = visit.table, visit.player
    assert player
    if not table.expired:
        return
    require_table_room(player)
    table.update(expires_at=expiry(True, table.time_control))
    if not table.host:
        member = members.arrive(table, player)
        if not table.chair_of(member) and (number := queue.seat_for(table, member, displacing=True)) is not None:
            members.sit(table, member, number)
        members.make_host(table, member)


def set_rated(table: Table, wanted: bool) -> None:
    if wanted:
        rated.require_standard(load_game(table.game).variant(table.options, table.size))
        require_accounts(table)
    table.update(rated=wanted)


def require_accounts(table: Table) -> None:
    if any(chair.player and chair.player.guest for chair in table.chairs.all()):
        raise RatedNeedsAccounts


def join(visit: Visit) -> None:
    table, player = visit.table, visit.player
    assert player
    if visit.member and visit.member.standing in ("seated", "queued"):
        return
    if table.rated and player.guest:
        raise RatedNeedsAccounts
    require_table_room(player)
    require_room(player)
    if table.match_in_play:
        queue.wait_for_bot_seat(visit)
    elif (number := queue.seat_for(table, visit.member)) is not None:
        members.sit(table, members.arrive(table, player), number)
        note_filling(table)
        start_if_full(table)
    else:
        raise TableFull


def add_bot(table: Table, level: str) -> None:
    if (number := queue.free_seat(table)) is None:
        raise TableFull
    table.chairs.create(number=number, bot=level)
    note_filling(table)


def note_filling(table: Table) -> None:
    if not table.match_id:
        table.update(waiting_since=timezone.now())


def start_if_full(table: Table) -> None:
    if table.starts_itself and queue.free_seat(table) is None:
        # Another sitter's trouble must not cost the newcomer their seat. The table then waits to be started.
        with suppress(TooManyMatches, RatedNeedsAccounts):
            start(table)


def watch(visit: Visit) -> None:
    table, player = visit.table, visit.player
    assert player
    if visit.member and visit.member.standing in ("seated", "queued"):
        return
    if not table.watchers_allowed and visit.role != "host":
        raise NoWatchers
    if table.members.watching_now().exclude(player=player).count() >= WATCHERS_A_TABLE:
        raise TooManyWatchers(limit=WATCHERS_A_TABLE)
    members.watch(members.arrive(table, player))
    watched = player.table_memberships.filter(standing="watcher")
    watched.filter(id__in=list(watched.order_by("-seen_at").values_list("id", flat=True)[TABLES_A_WATCHER:])).update(
        standing="left"
    )


def leave(table: Table, member: Member) -> None:
    """Leaves the table and any match in play, where a bot takes the seat. A host's role passes on."""
    chair = table.chair_of(member)
    if chair and table.match_in_play:
        with skipping_damaged(), changing_match(table) as writer:
            seats.leave(writer, writer.state.seats[chair.number])
        table.refresh_from_db()  # A damaged match has been set aside since.
        member.refresh_from_db()
    if member.is_at_table or member.was_freed:
        members.depart(table, member, why=member.why_unseated if member.why_unseated in members.MATCH_REASONS else "")
    if member.is_host:
        members.pass_hosting(table, after=chair.number if chair else 0)
        tell_match_of_host(table)


def tell_match_of_host(table: Table) -> None:
    if table.match_in_play:
        chair = table.chair_of(table.host)
        with skipping_damaged(), changing_match(table) as writer:
            seats.pass_hosting(writer, chair.number if chair else None)


def close_gaps(table: Table) -> None:
    for number, chair in enumerate(table.chairs.all()):
        if chair.number != number:
            chair.update(number=number)


def start(table: Table, seed: bytes | None = None) -> None:
    close_gaps(table)
    chairs, host = list(table.chairs.all()), table.host
    assert host
    if not (players := [chair.player for chair in chairs if chair.player]):
        raise NotSeated
    for player in players:
        require_room(player)
    game, hosts_chair = load_game(table.game).variant(table.options), table.chair_of(host)
    if table.rated:
        require_accounts(table)  # A seat link may have moved a seat to a guest.
        if len(chairs) != table.size:
            raise WrongSeatCount(f"A rated match is played by {table.size}.", seats=[str(table.size)])
    state = start_match(
        game,
        [chair.player or chair.bot for chair in chairs],
        seed,
        names=[chair.member.name if chair.member else "" for chair in chairs],
        kind="table",
        origin=table.code,
        host=hosts_chair.number if hosts_chair else None,
        host_seen_at=host.seen_at,
        turn_seconds=table.turn_seconds,
        listed=table.listed,
        **rated.policy(game) if table.rated else {"idle_days": IDLE_DAYS},
    )
    table.update(match=state.match)
    table.history.create(match=state.match)


def rematch(visit: Visit) -> None:
    """Anyone seated may start a rematch, so that an absent host does not block the table."""
    table = visit.table
    if not table.match_id:
        raise NothingPlayed
    if not table.match_in_play:
        if not table.chair_of(table.host):
            visit.require("start")
        start(table)
