from typing import Annotated, cast

from drf_spectacular.utils import OpenApiParameter
from pydantic import Field, WithJsonSchema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from cardhall.api.operations import operation
from cardhall.api.responses import next_page
from cardhall.circles.refusals import UnknownCircle
from cardhall.daily import days, schemas
from cardhall.daily.periods import DAYS_COUNTED, Length, Period
from cardhall.daily.standings import Series
from cardhall.daily.stars import ALL_GAMES
from cardhall.daily.views.queries import BoardQuery, FieldQuery, read_date
from cardhall.games.registry import games
from cardhall.lib.problems import Malformed, NotFound
from cardhall.players.callers import player_if_any
from cardhall.players.permissions import AllowAnyUnlessPrivate

GAME = OpenApiParameter("game", {"type": "string", "enum": [ALL_GAMES, *games()]}, OpenApiParameter.PATH)
PERIOD = OpenApiParameter("period", {"type": "string", "enum": list(DAYS_COUNTED)}, OpenApiParameter.PATH)

DateText = Annotated[str, WithJsonSchema({"type": "string", "format": "date"})]


class StandingsQuery(BoardQuery):
    date: DateText | None = None
    """Any UTC date in the period, no later than today, which is the default."""


class WinnersQuery(FieldQuery):
    limit: Annotated[int, Field(ge=1, le=25)] = 10
    before: DateText | None = None
    """Only periods that began before this date, as given in `next`."""


def find(request: Request, game: str, period: str, query: FieldQuery) -> Series:
    if game != ALL_GAMES and game not in games():
        raise NotFound(f"There is no such game: choose one of {', '.join([ALL_GAMES, *games()])}.")
    if period not in DAYS_COUNTED:
        raise Malformed(f"period: choose {' or '.join(DAYS_COUNTED)}", field="period")
    player = player_if_any(request)
    return Series(game, cast(Length, period), query.clients == "all", query.circle_for(player), player)


class StandingsView(APIView):
    permission_classes = (AllowAnyUnlessPrivate,)

    @operation(
        "get_standings",
        tag="daily",
        parameters=[GAME, PERIOD],
        query=StandingsQuery,
        answers={200: schemas.Standings},
        refusals=[NotFound, UnknownCircle],
        public=True,
    )
    def get(self, request: Request, game: str, period: str, query: StandingsQuery) -> Response:
        """A week from Monday or a calendar month, most stars first, with the caller's own place and neighbours.

        Each ranked Daily earns from 1 star to 100 by its accuracy and score. A player's best days in each game count.
        """
        series, day = find(request, game, period, query), read_date(query.date) if query.date else days.today()
        days.require_begun(day)
        page, cursor = series.standings(Period.holding(series.length, day), query.cursor, query.limit)
        # The link names the date, so that paging goes on in the same period past midnight.
        following = (url := next_page(request, "cursor", cursor)) and replace_query_param(url, "date", str(day))
        return Response(schemas.Standings(**page, next=following))


class WinnersView(APIView):
    permission_classes = (AllowAnyUnlessPrivate,)

    @operation(
        "list_winners",
        tag="daily",
        parameters=[GAME, PERIOD],
        query=WinnersQuery,
        answers={200: schemas.PastWinnersPage},
        refusals=[NotFound, UnknownCircle],
        public=True,
    )
    def get(self, request: Request, game: str, period: str, query: WinnersQuery) -> Response:
        """Who came first in each week or month that has closed, the latest first.

        A later strike, ban or deletion passes the win to whoever then stands first.
        """
        before = read_date(query.before, "before") if query.before else None
        winners, cursor = find(request, game, period, query).winners(before, query.limit)
        return Response(schemas.PastWinnersPage(results=winners, next=next_page(request, "before", cursor)))
