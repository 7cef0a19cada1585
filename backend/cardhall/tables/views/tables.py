"""Opening tables, listing them, looking at one and at its past, and sitting down, watching or leaving."""

from django.conf import settings
from django.db.models import Q
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.limits import Rate
from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.api.responses import Page
from cardhall.lib.problems import TooOften
from cardhall.matches.refusals import AlreadySeated, NotSeated, Removed, TooManyMatches
from cardhall.matches.time_control import DAY_SECONDS
from cardhall.matches.viewers import seats_played_by
from cardhall.matches.views.inputs import TurnSeconds
from cardhall.matches.views.matches import PageQuery, newest_first
from cardhall.players.callers import caller_of, player_if_any, rate_limited_player
from cardhall.players.names import Name
from cardhall.players.permissions import require_admitted
from cardhall.tables import actions, schemas
from cardhall.tables.members import reopeners
from cardhall.tables.models import Table
from cardhall.tables.refusals import (
    ListingOff,
    NoWatchers,
    RatedNeedsAccounts,
    TableFull,
    TableStarted,
    TooManyTables,
    TooManyWatchers,
)
from cardhall.tables.views.access import FINDING, TableRules, changing, shown, table_response, visiting
from cardhall.tables.visits import Visit, find_table

NEW_TABLES = Rate("tables", 120, seconds=60)


class NewTable(TableRules):
    name: Name | None = None
    turn_seconds: TurnSeconds | None = None
    """By default there is no clock, or at a listed table one of 60 seconds. A day or more is by the day."""
    listed: bool = False
    """Show it in the lobby."""
    starts_when_full: bool = False
    """By the day, start the first match when a person takes the last seat. A listed table always does."""


class TableQuery(Input):
    expired: bool = False
    """List instead the last 50 to have expired that the caller can reopen, apart from live listed ones."""


class TablesView(APIView):
    @operation("list_tables", tag="tables", query=TableQuery, answers={200: schemas.TablePage})
    def get(self, request: Request, query: TableQuery) -> Response:
        """The tables at which the caller sits, or at which their seat was `freed`, on one page, the newest first."""
        player, freed = caller_of(request).player, Q(why_unseated="freed", invited=True, table__listed=False)
        own = player.table_memberships.filter(Q(standing="seated") | Q(is_host=True) | freed)
        tables = Table.objects.open().filter(id__in=own.values("table")).order_by("-id").whole()
        if query.expired:
            kept = Table.objects.filter(id__in=reopeners().filter(player=player).values("table"))
            kept = kept.filter(Q(listed=False) | Q(turn_seconds__gte=DAY_SECONDS)).exclude(id__in=Table.objects.open())
            tables = kept.order_by("-expires_at").whole()[: actions.TABLES_A_PLAYER]
        return Response(Page(results=[shown(request, Visit.of(table, player)) for table in tables], next=None))

    @operation(
        "create_table",
        tag="tables",
        body=NewTable,
        answers={201: schemas.Table},
        refusals=[TooManyTables, ListingOff, RatedNeedsAccounts, TooOften],
    )
    def post(self, request: Request, body: NewTable) -> Response:
        """Opens a table, with the caller hosting in seat 0."""
        player = rate_limited_player(request, NEW_TABLES)
        table = actions.open_table(
            body.sized(),
            player,
            turn_seconds=body.turn_seconds,
            listed=body.listed,
            is_rated=bool(body.rated),
            starts_when_full=body.starts_when_full,
            name=body.name or "",
        )
        return Response(shown(request, Visit.of(table, player).reloaded()), status=201)


class TableView(APIView):
    permission_classes = ()

    @operation("get_table", tag="tables", answers={200: schemas.Table}, refusals=FINDING, public=True)
    def get(self, request: Request, code: str) -> Response:
        """The table. Here and below, `code` forgives case, spaces, dashes, full-width letters and a whole link."""
        if not settings.TABLES_INVITE:
            require_admitted(request)
        return Response(shown(request, find_table(request, code, player_if_any(request))))


class PastMatchesView(APIView):
    @operation(
        "list_table_matches",
        tag="tables",
        query=PageQuery,
        answers={200: schemas.PastMatchPage},
        refusals=[*FINDING, NotSeated],
    )
    def get(self, request: Request, code: str, query: PageQuery) -> Response:
        """The table's finished matches, newest first, for those who sit at it.

        Once a table has been listed, those who come to it see none of the matches that it had until then.
        """
        player, visit = caller_of(request).player, visiting(request, code, "look_back")
        assert visit.member
        seen = Q(id__in=visit.member.matches()) | Q(match__in=seats_played_by(player).values("match"))
        rows = visit.table.history.filter(seen, match__status="finished", match__damaged=False)
        page, following = newest_first(request, rows, query)
        return Response(Page(results=[schemas.PastMatch.of(row.match, player) for row in page], next=following))


class ReopenView(APIView):
    @operation("reopen_table", tag="tables", answers={200: schemas.Table}, refusals=[*FINDING, TooManyTables])
    def post(self, request: Request, code: str) -> Response:
        """Reopens an expired table that has played, with its seasons. For one that is open, nothing changes.

        Anyone who still sits at it may, and at a private table anyone who played its last match and was not removed.
        """
        with changing(request, code, power=None, to_reopen=True) as visit:
            actions.reopen(visit)
        return table_response(request, visit)


class JoinView(APIView):
    @operation(
        "join_table",
        tag="tables",
        answers={200: schemas.Table},
        refusals=[
            *FINDING,
            Removed,
            TableFull,
            TableStarted,
            TooManyTables,
            TooManyMatches,
            AlreadySeated,
            RatedNeedsAccounts,
        ],
    )
    def post(self, request: Request, code: str) -> Response:
        """Takes the lowest free seat. A caller who has one already keeps it.

        At a listed table, and for someone whose seat was `freed`, a bot gives way: at once or, during a match, at its
        next deal, until which they are `queued`.
        """
        with changing(request, code, "come") as visit:
            actions.join(visit)
        return table_response(request, visit)


class WatchView(APIView):
    @operation(
        "watch_table",
        tag="tables",
        answers={200: schemas.Table},
        refusals=[*FINDING, Removed, NoWatchers, TooManyWatchers],
    )
    def post(self, request: Request, code: str) -> Response:
        """Lets the caller read the table's matches, logs, frames and streams with no seat and no hand."""
        with changing(request, code, "come") as visit:
            actions.watch(visit)
        return table_response(request, visit)


class LeaveView(APIView):
    @operation("leave_table", tag="tables", answers={200: schemas.Table}, refusals=FINDING)
    def post(self, request: Request, code: str) -> Response:
        """Stops watching, or gives up the caller's seat, for good in any match in play. Hosting passes on clockwise.

        When the last person leaves, the table expires.
        """
        with changing(request, code, power=None) as visit:
            if visit.member:
                actions.leave(visit.table, visit.member)
        return table_response(request, visit)
