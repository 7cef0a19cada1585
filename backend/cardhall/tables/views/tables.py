"""Opening tables, listing them, looking at one and at its past, and sitting down or leaving."""

from django.conf import settings
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.limits import Rate
from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.api.responses import Page
from cardhall.live.feeds import pass_on
from cardhall.matches.reactions import REACTIONS, Reaction, TableSaying
from cardhall.matches.refusals import AlreadySeated, TooManyMatches
from cardhall.matches.views.matches import PageQuery, newest_first
from cardhall.matches.views.multiplayer import TurnSeconds
from cardhall.players.callers import caller_of, player_if_any
from cardhall.players.door import require_admitted
from cardhall.problems import TooOften
from cardhall.tables import actions, history, schemas
from cardhall.tables.invitations import find_table
from cardhall.tables.models import Table
from cardhall.tables.refusals import ListingOff, NotSeated, Removed, TableFull, TableStarted, TooManyTables
from cardhall.tables.views.access import FINDING, TableRules, changing, shown, shown_afresh

NEW_TABLES = Rate("tables", 120, seconds=60)


class NewTable(TableRules):
    turn_seconds: TurnSeconds | None = None
    """By default there is no clock, or at a listed table one of 60 seconds."""
    listed: bool = False
    """Show it in the lobby."""


class TableReaction(Input):
    reaction: TableSaying


class TablesView(APIView):
    @operation("list_tables", tag="tables", answers={200: schemas.TablePage})
    def get(self, request: Request) -> Response:
        """The tables at which the caller sits, on one page, the newest first."""
        tables = Table.objects.open().filter(chairs__player=caller_of(request).player).order_by("-id").whole()
        return Response(Page(results=[shown(request, table) for table in tables], next=None))

    @operation(
        "create_table",
        tag="tables",
        body=NewTable,
        answers={201: schemas.Table},
        refusals=[TooManyTables, ListingOff, TooOften],
    )
    def post(self, request: Request, body: NewTable) -> Response:
        """Opens a table, with the caller hosting in seat 0."""
        player = caller_of(request).player
        NEW_TABLES.spend(player.id)
        return Response(
            shown_afresh(request, actions.open_table(body.sized(), player, body.turn_seconds, body.listed)), status=201
        )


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

        While the table is listed, and for any match that was played while it was, each sees only their own.
        """
        player = caller_of(request).player
        table = find_table(request, code, player)
        actions.require_chair(table, player)
        page, following = newest_first(request, history.open_to(player).filter(table=table), query)
        return Response(Page(results=[schemas.PastMatch.of(row.match, player) for row in page], next=following))


class JoinView(APIView):
    @operation(
        "join_table",
        tag="tables",
        answers={200: schemas.Table},
        refusals=[*FINDING, Removed, TableFull, TableStarted, TooManyTables, TooManyMatches, AlreadySeated],
    )
    def post(self, request: Request, code: str) -> Response:
        """Takes the lowest free seat. A caller who has one already keeps it.

        At a listed table a bot gives way: at once or, during a match, at its next deal, until which they are `queued`.
        """
        with changing(request, code) as table:
            actions.join(table, caller_of(request).player)
        return Response(shown_afresh(request, table))


class LeaveView(APIView):
    @operation("leave_table", tag="tables", answers={200: schemas.Table}, refusals=FINDING)
    def post(self, request: Request, code: str) -> Response:
        """Stops watching, or gives up the caller's seat, for good in any match in play. Hosting passes on clockwise.

        When the last person leaves, the table expires.
        """
        with changing(request, code) as table:
            actions.leave(table, caller_of(request).player)
        return Response(shown_afresh(request, table))


class ReactionsView(APIView):
    @operation("react_at_table", tag="tables", body=TableReaction, answers={204: None}, refusals=[*FINDING, NotSeated])
    def post(self, request: Request, code: str, body: TableReaction) -> Response:
        """Says one of a few fixed things to whoever has the table's stream open with `talk`. It is not stored."""
        player = caller_of(request).player
        table = find_table(request, code, player)
        chair, saying = actions.require_chair(table, player), body.reaction
        REACTIONS.spend(player.id)
        pass_on(table.channel, "reaction", Reaction(seat=chair.number, reaction=saying))
        return Response(status=204)
