"""Starting matches, listing them and looking at one."""

from typing import Annotated, TypeVar
from uuid import UUID

from django.db.models import Model, Prefetch, QuerySet
from pydantic import Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.limits import Rate
from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.api.responses import Page, next_page
from cardhall.games.bots.base import Level
from cardhall.games.match.position import Status
from cardhall.lib.problems import Malformed, NotFound, TooOften
from cardhall.matches import openapi
from cardhall.matches.actions import start_or_resume_rated, start_solo
from cardhall.matches.models import Seat
from cardhall.matches.refusals import MatchDamaged, MatchInProgress, TooManyMatches, TooManySeats, WrongSeatCount
from cardhall.matches.schemas import MatchSummary
from cardhall.matches.viewers import seats_played_by
from cardhall.matches.views.access import look_at
from cardhall.matches.views.inputs import GameChoice, GameName
from cardhall.players.callers import caller_of, rate_limited_player
from cardhall.players.permissions import AllowAnyUnlessPrivate

RowT = TypeVar("RowT", bound=Model)

NEW_MATCHES = Rate("matches", 120, seconds=60)


class NewMatch(GameChoice):
    bots: Annotated[list[Level], Field(max_length=16, default_factory=list)]
    """A level for each other seat, clockwise. It is required unless the match is rated."""
    replace: bool = False
    """Abandon the caller's unfinished solo match of this game, if there is one. A rated one is never replaced."""
    rated: bool = False
    """The server picks three bots near the caller's rating. Leave out `bots`, `options` and `replace`."""


class PageQuery(Input):
    limit: Annotated[int, Field(ge=1, le=100)] = 25
    cursor: Annotated[int, Field(ge=0, le=2**53 - 1)] | None = None
    """Where the page starts, as given in `next`."""


class MatchQuery(PageQuery):
    game: GameName | None = None
    status: Status | None = None


def newest_first(request: Request, rows: QuerySet[RowT], query: PageQuery) -> tuple[list[RowT], str | None]:
    """Returns a page of rows, each with its `match` and that match's seats, and the next page's URL."""
    found = list(
        (rows if query.cursor is None else rows.filter(id__lt=query.cursor))
        .select_related("match")
        .prefetch_related(Prefetch("match__seats", Seat.objects.select_related("player")))
        .order_by("-id")[: query.limit + 1]
    )
    page = found[: query.limit]
    return page, next_page(request, "cursor", page[-1].pk) if len(found) > query.limit else None


class MatchesView(APIView):
    @operation("list_matches", tag="matches", query=MatchQuery, answers={200: openapi.MatchPage})
    def get(self, request: Request, query: MatchQuery) -> Response:
        """The matches that the caller has played in, newest first."""
        player, conditions = caller_of(request).player, query.model_dump(include={"game", "status"}, exclude_none=True)
        page, following = newest_first(request, seats_played_by(player).filter(**conditions), query)
        return Response(Page(results=[MatchSummary.of(seat, player) for seat in page], next=following))

    @operation(
        "create_match",
        tag="matches",
        body=NewMatch,
        answers={200: openapi.Match, 201: openapi.Match},
        refusals=[MatchInProgress, TooManyMatches, TooManySeats, WrongSeatCount, TooOften],
    )
    def post(self, request: Request, body: NewMatch) -> Response:
        """Deals a solo match against bots, with the caller in seat 0.

        If a rated one is asked for while the caller has one unfinished in that game, the answer is 200 with that one.
        """
        player = rate_limited_player(request, NEW_MATCHES)
        if body.rated:
            for field in sorted(body.model_fields_set & {"bots", "options", "replace"}):
                raise Malformed(f"{field}: a rated match takes none", field=field)
            state, created = start_or_resume_rated(body.chosen(), player)
        elif "bots" not in body.model_fields_set:
            raise Malformed("bots: Field required", field="bots")
        else:
            state, created = start_solo(body.chosen(), player, body.bots, body.replace), True
        return Response(state.picture(state.viewer_at(0)), status=201 if created else 200)


class MatchView(APIView):
    permission_classes = (AllowAnyUnlessPrivate,)

    @operation("get_match", tag="matches", answers={200: openapi.Match}, refusals=[NotFound, MatchDamaged], public=True)
    def get(self, request: Request, id: UUID) -> Response:
        """The match as the caller's seat sees it. Anyone may watch one that has been shared."""
        state, viewer = look_at(request, id)
        return Response(state.picture(viewer))
