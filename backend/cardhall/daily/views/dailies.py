import datetime as dt

from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.api.responses import next_page
from cardhall.circles.refusals import UnknownCircle
from cardhall.daily import days, descriptions, previews, schemas
from cardhall.daily.attempts import DailyEnded, attempt_of, start_or_resume
from cardhall.daily.leaderboard import Board
from cardhall.daily.models import Daily
from cardhall.daily.views.queries import LeaderboardQuery, read_date
from cardhall.games.registry import games, load_game
from cardhall.lib.problems import Malformed, NotFound
from cardhall.matches import openapi
from cardhall.matches.refusals import MatchDamaged, TooManyMatches
from cardhall.players.callers import caller_of, player_if_any
from cardhall.players.permissions import AllowAnyUnlessPrivate

GAME = OpenApiParameter("game", {"type": "string", "enum": list(games())}, OpenApiParameter.PATH)
DATE = OpenApiParameter("date", dt.date, OpenApiParameter.PATH, description="A UTC date, no later than today.")


class NewAttempt(Input):
    pass


def find(game: str, date: str | None = None) -> Daily:
    if game not in games():
        raise NotFound(f"There is no such game: choose one of {', '.join(games())}.")
    return days.daily_on(load_game(game), days.today() if date is None else read_date(date))


class OverviewView(APIView):
    permission_classes = (AllowAnyUnlessPrivate,)

    @operation("list_dailies", tag="daily", answers={200: schemas.DailyOverviewPage}, public=True)
    def get(self, request: Request) -> Response:
        """Today's Daily of every game, each beside the caller's place in yesterday's, and the caller's streak."""
        return Response(descriptions.overviews(request))


class TodayView(APIView):
    permission_classes = (AllowAnyUnlessPrivate,)

    @operation(
        "get_todays_daily",
        tag="daily",
        parameters=[GAME],
        answers={200: schemas.Daily},
        refusals=[NotFound],
        public=True,
    )
    def get(self, request: Request, game: str) -> Response:
        """The Daily of today's date in UTC, with the caller's attempt at it, if any."""
        return Response(descriptions.describe(request, find(game)))


class DailyView(APIView):
    permission_classes = (AllowAnyUnlessPrivate,)

    @operation(
        "get_daily",
        tag="daily",
        parameters=[GAME, DATE],
        answers={200: schemas.Daily},
        refusals=[Malformed, NotFound],
        public=True,
    )
    def get(self, request: Request, game: str, date: str) -> Response:
        """The Daily of that date, with the caller's attempt at it, if any."""
        return Response(descriptions.describe(request, find(game, date)))


class AttemptView(APIView):
    @operation(
        "attempt_daily",
        tag="daily",
        parameters=[GAME, DATE],
        body=NewAttempt,
        answers={200: openapi.Match, 201: openapi.Match},
        refusals=[NotFound, MatchDamaged, DailyEnded, TooManyMatches],
    )
    def post(self, request: Request, game: str, date: str, body: NewAttempt) -> Response:
        """Deals the caller's one attempt, in seat 0 against three Mediums, or answers 200 with the one they have.

        It is ranked if it is started during its date, and the player's last move comes before the close.
        A closed Daily is played unranked, with hints. See also the Daily's `previewed`.
        """
        state, new = start_or_resume(find(game, date), caller_of(request).player)
        previews.note_shown(request, state, playing=new)
        return Response(state.picture(state.viewer_at(0)), status=201 if new else 200)


class LeaderboardView(APIView):
    permission_classes = (AllowAnyUnlessPrivate,)

    @operation(
        "get_leaderboard",
        tag="daily",
        parameters=[GAME, DATE],
        query=LeaderboardQuery,
        answers={200: schemas.Leaderboard},
        refusals=[NotFound, UnknownCircle],
        public=True,
    )
    def get(self, request: Request, game: str, date: str, query: LeaderboardQuery) -> Response:
        """The accounts that finished in time, best first, with the caller's own place and neighbours."""
        daily, player = find(game, date), player_if_any(request)
        board = Board(daily, query.clients == "all", attempt_of(player, daily), query.circle_for(player), query.by)
        rows, cursor = board.page(query.cursor, query.limit)
        return Response(
            schemas.Leaderboard(
                results=rows,
                next=next_page(request, "cursor", cursor),
                entries=board.entries,
                me=board.standing(),
                neighbours=board.neighbours(),
            )
        )


class ResultView(APIView):
    permission_classes = (AllowAnyUnlessPrivate,)

    @operation(
        "get_daily_result",
        tag="daily",
        parameters=[GAME, DATE],
        answers={200: schemas.DailyResult},
        refusals=[Malformed, NotFound, descriptions.ResultSecret],
        public=True,
    )
    def get(self, request: Request, game: str, date: str) -> Response:
        """The caller's attempt against the field, the benchmarks, par and the best possible.

        After the close, anyone may ask. The field is that of all clients if the caller played by token.
        """
        return Response(descriptions.result(find(game, date), player_if_any(request)))
