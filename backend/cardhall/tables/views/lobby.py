"""The lobby, where strangers find each other."""

from pydantic import RootModel
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.matches.refusals import TooManyMatches
from cardhall.matches.views.inputs import GameName
from cardhall.players.callers import player_if_any, rate_limited_player
from cardhall.players.permissions import AllowAnyUnlessPrivate
from cardhall.tables import lobby
from cardhall.tables.refusals import ListingOff, TooManyTables
from cardhall.tables.schemas import Table
from cardhall.tables.views.access import shown
from cardhall.tables.views.tables import NEW_TABLES
from cardhall.tables.visits import Visit


class Lobby(RootModel[list[Table]]):
    pass


class SeatWanted(Input):
    game: GameName | None = None
    """By default any game will do."""


class LobbyView(APIView):
    permission_classes = (AllowAnyUnlessPrivate,)

    @operation("list_open_tables", tag="tables", answers={200: Lobby}, public=True)
    def get(self, request: Request) -> Response:
        """At most 50 listed tables that have someone at them or are filling by the day, as the caller sees them.

        Those that the caller can join come first, and then those that can only be watched. Within each kind, tables
        that wait come before those in play, those that are filling by the day come last, and the oldest come first.
        """
        return Response(Lobby([shown(request, visit) for visit in lobby.open_tables(player_if_any(request))]))


class FindSeatView(APIView):
    @operation(
        "find_seat",
        tag="tables",
        body=SeatWanted,
        answers={200: Table},
        refusals=[ListingOff, TooManyTables, TooManyMatches],
    )
    def post(self, request: Request, body: SeatWanted) -> Response:
        """Seats the caller at a live listed table, or else opens one. Those who ask at once sit together.

        A table that waits is chosen before one in play, where the caller is `queued`. Asking again changes nothing.
        """
        player = rate_limited_player(request, NEW_TABLES)
        visit = Visit.of(lobby.find_seat(player, body.game), player).reloaded()
        visit.note()
        return Response(shown(request, visit))


class HeadcountView(APIView):
    permission_classes = (AllowAnyUnlessPrivate,)

    @operation("get_headcount", tag="tables", answers={200: lobby.Headcount}, public=True)
    def get(self, request: Request) -> Response:
        """How many people are in the hall, as of a few seconds ago."""
        return Response(lobby.headcount())
