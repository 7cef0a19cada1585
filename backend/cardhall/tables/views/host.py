"""Making a table ready, starting its matches, and saying who may come."""

from uuid import UUID

from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.games.bots.base import Level
from cardhall.lib.problems import NotFound
from cardhall.matches import roles
from cardhall.matches.refusals import ClockRequired, NotHost, NotSeated, TooManyMatches, WrongSeatCount
from cardhall.matches.views.inputs import TurnSeconds
from cardhall.matches.views.matches import NEW_MATCHES
from cardhall.players.callers import caller_of
from cardhall.players.names import Name
from cardhall.tables import actions, hosting
from cardhall.tables.refusals import (
    ListingOff,
    NothingPlayed,
    RatedNeedsAccounts,
    TableFull,
    TableStarted,
    TooManySeated,
)
from cardhall.tables.schemas import Table
from cardhall.tables.views.access import (
    FINDING,
    TableRules,
    changing,
    changing_between_matches,
    member_named,
    table_response,
)

HOSTING = (*FINDING, NotHost, TableStarted)

# The URL pattern accepts any text here, since a non-number would otherwise match as the end of a pasted link.
SEAT = OpenApiParameter("number", int, OpenApiParameter.PATH)


class NewBot(Input):
    level: Level


class TableClock(Input):
    turn_seconds: TurnSeconds | None
    """Null for no clock."""


class Freeing(Input):
    bar: bool = True
    """False only frees the seat, and its player may sit down again."""


class Readmission(Input):
    player: UUID
    """The `id` of one of the table's `removed`."""


class TableAccess(Input):
    listed: bool | None = None
    """Only between matches. Unlisting a table gives it a new code, and sends its watchers away."""
    watchers_allowed: bool | None = None


class TableName(Input):
    name: Name | None
    """Null for none."""


class NameView(APIView):
    @operation("name_table", tag="tables", body=TableName, answers={200: Table}, refusals=[*FINDING, NotHost])
    def put(self, request: Request, code: str, body: TableName) -> Response:
        """The host names the table, at any time."""
        with changing(request, code, "set_rules") as visit:
            visit.table.update(name=body.name or "", named_by=visit.member)
        return table_response(request, visit)


class BotsView(APIView):
    @operation("add_bot", tag="tables", body=NewBot, answers={200: Table}, refusals=[*HOSTING, TableFull])
    def post(self, request: Request, code: str, body: NewBot) -> Response:
        """The host gives the lowest free seat to a bot. While `anyone_may_start`, anyone seated may."""
        with changing_between_matches(request, code, "add_bots") as visit:
            actions.add_bot(visit.table, body.level)
        return table_response(request, visit)


class SeatView(APIView):
    @operation(
        "free_seat", tag="tables", query=Freeing, parameters=[SEAT], answers={200: Table}, refusals=[*HOSTING, NotFound]
    )
    def delete(self, request: Request, code: str, number: str, query: Freeing) -> Response:
        """The host removes a bot, or a person, who cannot come back until they are let back in.

        Removing a person from a table that is not listed gives it a new code. An acting host can only free the seat
        of someone who is `absent`, which never bars them.
        """
        with changing_between_matches(request, code, "free_absent_seat") as visit:
            hosting.free_seat(visit, int(number) if number.isdecimal() and len(number) < 3 else -1, query.bar)
        return table_response(request, visit)


class WatcherView(APIView):
    @operation("remove_watcher", tag="tables", answers={200: Table}, refusals=[*FINDING, NotHost, NotFound])
    def delete(self, request: Request, code: str, id: UUID) -> Response:
        """The host removes someone who has no seat, and who then cannot come back until they are let back in.

        A table that is not listed gets a new code.
        """
        with changing(request, code, "remove") as visit:
            if (member := member_named(visit, id)).standing == "seated":
                raise NotFound("That player is not watching.")
            hosting.remove(visit.table, member)
        return table_response(request, visit)


class ReadmitView(APIView):
    @operation("readmit_player", tag="tables", body=Readmission, answers={200: Table}, refusals=HOSTING)
    def post(self, request: Request, code: str, body: Readmission) -> Response:
        """The host lets someone who was removed come back, by the code that they have. It works during a match too."""
        with changing(request, code, "remove") as visit:
            for member in visit.table.members.filter(public_id=body.player, standing="removed"):
                hosting.readmit(visit.table, member)
        return table_response(request, visit)


class AccessView(APIView):
    @operation(
        "set_table_access", tag="tables", body=TableAccess, answers={200: Table}, refusals=[*HOSTING, ListingOff]
    )
    def patch(self, request: Request, code: str, body: TableAccess) -> Response:
        """The host lists or unlists the table, and allows watchers or sends them all away."""
        with changing(request, code, "set_access") as visit:
            if body.listed is not None:
                hosting.set_listed(visit.table, body.listed)
            if body.watchers_allowed is not None:
                hosting.allow_watchers(visit.table, body.watchers_allowed)
        return table_response(request, visit)


class ClockView(APIView):
    @operation(
        "set_table_clock", tag="tables", body=TableClock, answers={200: Table}, refusals=[*HOSTING, ClockRequired]
    )
    def put(self, request: Request, code: str, body: TableClock) -> Response:
        """The host or an acting host sets the turn clock for the next match. One in play has a route of its own.

        Only the host can change between live and by the day.
        """
        with changing_between_matches(request, code, "set_clock") as visit:
            roles.require_for_clock(visit.role, visit.table.time_control, body.turn_seconds)
            hosting.set_clock(visit.table, body.turn_seconds)
        return table_response(request, visit)


class RulesView(APIView):
    @operation(
        "set_table_rules",
        tag="tables",
        body=TableRules,
        answers={200: Table},
        refusals=[*HOSTING, TooManySeated, RatedNeedsAccounts],
    )
    def put(self, request: Request, code: str, body: TableRules) -> Response:
        """The host changes the game, its options, the table's size or whether it is rated, between matches."""
        with changing_between_matches(request, code, "set_rules") as visit:
            hosting.set_rules(visit.table, body.sized(visit.table.size), body.rated)
        return table_response(request, visit)


class StartView(APIView):
    @operation(
        "start_table",
        tag="tables",
        answers={200: Table},
        refusals=[*HOSTING, NotSeated, WrongSeatCount, TooManyMatches, RatedNeedsAccounts],
    )
    def post(self, request: Request, code: str) -> Response:
        """The host starts a match among those seated, which `match_id` then names.

        While `anyone_may_start`, anyone seated may.
        """
        NEW_MATCHES.spend(caller_of(request).player.id)
        with changing_between_matches(request, code, "start") as visit:
            actions.start(visit.table)
        return table_response(request, visit)


class RematchView(APIView):
    @operation(
        "start_rematch",
        tag="tables",
        answers={200: Table},
        refusals=[*FINDING, NotSeated, NotHost, NothingPlayed, WrongSeatCount, TooManyMatches, RatedNeedsAccounts],
    )
    def post(self, request: Request, code: str) -> Response:
        """Anyone seated starts the table's next match. If one is in play already, nothing changes.

        If the host is here and has no seat, only the host may.
        """
        NEW_MATCHES.spend(caller_of(request).player.id)
        with changing(request, code, "rematch") as visit:
            actions.rematch(visit)
        return table_response(request, visit)
