"""The listed tables: which are shown, matching a player to one, and how many people are around."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from itertools import islice

from django.conf import settings
from django.core.cache import cache
from django.db import transaction
from django.db.models import Case, Count, Exists, F, Min, OuterRef, Q, Subquery, When
from django.utils import timezone

from cardhall.games.core.shapes import Shape
from cardhall.games.registry import games
from cardhall.lib.database import advisory_lock
from cardhall.matches.models import Seat
from cardhall.matches.refusals import AlreadySeated
from cardhall.matches.time_control import DAY_SECONDS, LIVE_WAIT
from cardhall.players.models import Player, lock_players
from cardhall.tables import actions, queue
from cardhall.tables.locks import locked_table
from cardhall.tables.models import Chair, Member, Table, TableQuerySet
from cardhall.tables.refusals import ListingOff
from cardhall.tables.visits import Visit

LOBBY_SIZE = 50
# These stay listed with nobody present, so they would otherwise crowd out the rest.
MOST_BY_DAY = 20
ACTIVE_FOR = timedelta(minutes=5)
HEADCOUNT_SECONDS = 5

IN_PLAY = Q(match__status="playing")
FILLING_BY_DAY = Q(turn_seconds__gte=DAY_SECONDS, match=None)


def attended() -> Q:
    """Matches the tables at which someone seated has been seen in the last minute."""
    seated = Member.objects.seen_lately().filter(table=OuterRef("id"), standing="seated")
    return Q(Exists(seated)) | Q(IN_PLAY, match__host_seen_at__gt=timezone.now() - LIVE_WAIT)


def active_tables() -> TableQuerySet:
    """Returns the listed tables that are active or filling: those that wait first, those by the day last, by age."""
    person = Seat.objects.filter(match=OuterRef("match"), bot="", away=False)
    moving = Q(IN_PLAY, Exists(person), match__last_entry_at__gt=timezone.now() - ACTIVE_FOR)
    tables = Table.objects.open() if settings.LISTING else Table.objects.none()
    kind = Case(When(IN_PLAY, then=1), When(FILLING_BY_DAY, then=2), default=0)
    return tables.filter(attended() | moving | FILLING_BY_DAY, listed=True).order_by(kind, "id").whole()


def filling_by_day() -> TableQuerySet:
    """Returns the oldest of each host's listed tables by the day that have yet to start."""
    tables = active_tables().filter(FILLING_BY_DAY)
    hosts = Member.objects.filter(is_host=True, table__in=tables.values("id"))
    return tables.filter(id__in=hosts.values("player").annotate(oldest=Min("table")).values("oldest"))


def joinable(tables: TableQuerySet, player: Player | None) -> Iterator[Visit]:
    people = Chair.objects.filter(table=OuterRef("id"), bot="").order_by().values("table").annotate(count=Count("*"))
    with_room = tables.alias(people=Subquery(people.values("count"))).filter(people__lt=F("size"))
    visits = (Visit.of(table, player) for table in with_room.iterator(LOBBY_SIZE))
    return filter(queue.is_joinable, visits)


def open_tables(player: Player | None) -> list[Visit]:
    """Returns the tables that can be joined, and then those that can only be watched."""
    live = active_tables().exclude(FILLING_BY_DAY)
    first = list(islice(joinable(live, player), LOBBY_SIZE))
    first += islice(joinable(filling_by_day(), player), min(MOST_BY_DAY, LOBBY_SIZE - len(first)))
    others = live.filter(watchers_allowed=True).exclude(id__in=[visit.table.id for visit in first])
    if player:
        others = others.exclude(id__in=player.table_memberships.filter(standing="removed").values("table"))
    return first + [Visit.of(table, player) for table in others[: LOBBY_SIZE - len(first)]]


@transaction.atomic
def find_seat(player: Player, game: str | None) -> Table:
    """Seats or queues the player at a live table, or else opens one. Asking again changes nothing."""
    if not settings.LISTING:
        raise ListingOff
    player = lock_players(player)
    # The lock serialises requests, so that simultaneous callers find the table that the first one opens.
    advisory_lock("lobby")
    wanted = Q(listed=True, rated=False, turn_seconds__lte=queue.LONGEST_QUICK_TURN, **{"game": game} if game else {})
    own = Table.objects.open().filter(wanted, members__player=player, members__standing__in=["seated", "queued"])
    if table := own.filter(attended()).first():
        return table
    for visit in joinable(active_tables().filter(wanted, attended()), player):
        with suppress(Unjoinable, AlreadySeated):
            return join_if_joinable(visit.table, player)
    return own.exclude(IN_PLAY).first() or actions.open_table(games()[game or next(iter(games()))], player, listed=True)


class Unjoinable(Exception):
    """The table changed before it was locked. Raising this releases the lock."""


def join_if_joinable(found: Table, player: Player) -> Table:
    with locked_table(found) as table:
        visit = Visit.of(table, player)
        if table.expired or not (
            table.listed and not table.rated and table.game == found.game and queue.is_joinable(visit)
        ):
            raise Unjoinable
        actions.join(visit)
    return table


class Headcount(Shape):
    people: int
    """Those who are at a table now, or whose match, solo or not, has had a move in the last five minutes."""
    waiting: dict[str, int]
    """By game, those who sit at a listed table that is waiting to start."""


def headcount() -> Headcount:
    """The count is cached for a few seconds, since every open lobby polls it and it scans all unfinished matches."""
    return Headcount.model_validate(cache.get_or_set("headcount", count_heads, HEADCOUNT_SECONDS))


def count_heads() -> dict[str, object]:
    lately = timezone.now() - ACTIVE_FOR
    playing = Seat.objects.filter(status="playing", bot="", away=False, match__last_entry_at__gt=lately)
    playing = playing.exclude(match__kind="ladder")
    at_tables = Member.objects.seen_lately().exclude(standing__in=["left", "removed"])
    waiting = at_tables.filter(standing="seated", table__listed=True).exclude(table__match__status="playing")
    return {
        "people": playing.order_by().values("player").union(at_tables.values("player")).count(),
        "waiting": dict(Counter(waiting.values_list("table__game", flat=True))),
    }
