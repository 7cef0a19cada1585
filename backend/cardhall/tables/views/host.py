"""Making a table ready, and starting its matches. While `host_gone`, anyone seated may act as host."""

from uuid import UUID

from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.games.protocol import Level
from cardhall.matches.refusals import ClockRequired, NotHost, TooManyMatches, WrongSeatCount
from cardhall.matches.views.matches import NEW_MATCHES
from cardhall.matches.views.multiplayer import TurnSeconds
from cardhall.players.callers import caller_of
from cardhall.problems import NotFound
from cardhall.tables import actions
from cardhall.tables.refusals import NothingPlayed, NotSeated, TableFull, TableStarted, TooManySeated
from cardhall.tables.schemas import Table
from cardhall.tables.views.access import FINDING, TableRules, changing, hosting, shown_afresh, starting

HOSTING = (*FINDING, NotHost, TableStarted)

# The route takes any text here, which would otherwise pass for the end of a pasted link.
SEAT = OpenApiParameter("number", int, OpenApiParameter.PATH)


class NewBot(Input):
    level: Level


class TableClock(Input):
    turn_seconds: TurnSeconds | None
    """Null for no clock."""


class BotsView(APIView):
    @operation("add_bot", tag="tables", body=NewBot, answers={200: Table}, refusals=[*HOSTING, TableFull])
    def post(self, request: Request, code: str, body: NewBot) -> Response:
        """The host gives the lowest free seat to a bot. While `anyone_may_start`, anyone seated may."""
        with starting(request, code) as table:
            actions.add_bot(table, body.level)
        return Response(shown_afresh(request, table))


class SeatView(APIView):
    @operation("free_seat", tag="tables", parameters=[SEAT], answers={200: Table}, refusals=[*HOSTING, NotFound])
    def delete(self, request: Request, code: str, number: str) -> Response:
        """The host removes a bot, or a person, who cannot sit down again until they are let back in."""
        with hosting(request, code) as table:
            actions.remove(table, int(number) if number.isdecimal() and len(number) < 3 else -1)
        return Response(shown_afresh(request, table))


class Readmission(Input):
    player: UUID
    """The `id` of one of the table's `removed`."""


class ReadmitView(APIView):
    @operation("readmit_player", tag="tables", body=Readmission, answers={200: Table}, refusals=HOSTING)
    def post(self, request: Request, code: str, body: Readmission) -> Response:
        """The host lets someone who was removed sit down again."""
        with hosting(request, code) as table:
            table.removed.remove(*table.removed.filter(id=body.player))
        return Response(shown_afresh(request, table))


class ClockView(APIView):
    @operation(
        "set_table_clock", tag="tables", body=TableClock, answers={200: Table}, refusals=[*HOSTING, ClockRequired]
    )
    def put(self, request: Request, code: str, body: TableClock) -> Response:
        """The host sets the turn clock for the next match. One in play has a route of its own."""
        with hosting(request, code) as table:
            actions.set_clock(table, body.turn_seconds)
        return Response(shown_afresh(request, table))


class RulesView(APIView):
    @operation(
        "set_table_rules", tag="tables", body=TableRules, answers={200: Table}, refusals=[*HOSTING, TooManySeated]
    )
    def put(self, request: Request, code: str, body: TableRules) -> Response:
        """The host changes the game, its options or the table's size, between matches."""
        with hosting(request, code) as table:
            actions.set_rules(table, body.sized(table.size))
        return Response(shown_afresh(request, table))


class StartView(APIView):
    @operation("start_table", tag="tables", answers={200: Table}, refusals=[*HOSTING, WrongSeatCount, TooManyMatches])
    def post(self, request: Request, code: str) -> Response:
        """The host starts a match among those seated, which `match_id` then names.

        While `anyone_may_start`, anyone seated may.
        """
        NEW_MATCHES.spend(caller_of(request).player.id)
        with starting(request, code) as table:
            actions.start(table)
        return Response(shown_afresh(request, table))


class RematchView(APIView):
    @operation(
        "start_rematch",
        tag="tables",
        answers={200: Table},
        refusals=[*FINDING, NotSeated, NothingPlayed, WrongSeatCount, TooManyMatches],
    )
    def post(self, request: Request, code: str) -> Response:
        """Anyone seated starts the table's next match. If one is in play already, nothing changes."""
        NEW_MATCHES.spend(caller_of(request).player.id)
        with changing(request, code) as table:
            actions.rematch(table, caller_of(request).player)
        return Response(shown_afresh(request, table))
