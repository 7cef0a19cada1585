"""A table's seasons."""

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.matches.refusals import NotHost, NotSeated
from cardhall.matches.views.inputs import Count
from cardhall.players.names import Name
from cardhall.tables import seasons
from cardhall.tables.refusals import TooManySeasons
from cardhall.tables.standings import Seasons, seasons_of
from cardhall.tables.views.access import FINDING, changing, visiting


class NewSeason(Input):
    name: Name | None = None
    ending: Count | None = None
    """The `number` of the season to end. If it has ended already, nothing changes, so the request can be repeated."""


class SeasonsView(APIView):
    @operation("list_seasons", tag="tables", answers={200: Seasons}, refusals=[*FINDING, NotSeated])
    def get(self, request: Request, code: str) -> Response:
        """The table's seasons, newest first, for those who sit at it.

        Once a table has been listed, those who come to it see no earlier season, and nobody who left before they came.
        """
        return Response(seasons_of(visiting(request, code, "look_back")))

    @operation(
        "start_season",
        tag="tables",
        body=NewSeason,
        answers={201: Seasons},
        refusals=[*FINDING, NotHost, TooManySeasons],
    )
    def post(self, request: Request, code: str, body: NewSeason) -> Response:
        """The host ends this season, which names its champion, and starts the next. A match in play counts in that."""
        with changing(request, code, "set_rules") as visit:
            seasons.start_next(visit.table, body.name or "", visit.member, body.ending)
        return Response(seasons_of(visit), status=201)
