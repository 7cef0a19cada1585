"""Routes for statistics, and for sharing a match."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.accounts.statistics import Statistics, statistics
from cardhall.api.operations import operation
from cardhall.games.core.shapes import Shape
from cardhall.lib.problems import NotFound
from cardhall.matches.models import Seat
from cardhall.matches.refusals import MatchDamaged, SeedSecret
from cardhall.matches.state import MatchState
from cardhall.matches.viewers import own_seat
from cardhall.players.callers import caller_of


class Sharing(Shape):
    shared: bool
    """Whether the caller has shared the match."""
    public: bool
    """Whether anyone may watch, as they may while any of its players shares it."""


class StatisticsView(APIView):
    @operation("get_statistics", tag="history", answers={200: Statistics})
    def get(self, request: Request) -> Response:
        """The caller's finished matches in figures, by game and by the level of the opposition."""
        return Response(statistics(caller_of(request).player))


class SharingView(APIView):
    @operation("get_sharing", tag="history", answers={200: Sharing}, refusals=[NotFound])
    def get(self, request: Request, id: UUID) -> Response:
        """Whether one of the caller's matches is shared."""
        return sharing(request, id)

    @operation("share_match", tag="history", answers={200: Sharing}, refusals=[NotFound, MatchDamaged, SeedSecret])
    def put(self, request: Request, id: UUID) -> Response:
        """Lets anyone who knows its id read the match, its log, frames and record. Its seed must be public."""
        return sharing(request, id, wanted=True)

    @operation("unshare_match", tag="history", answers={200: Sharing}, refusals=[NotFound])
    def delete(self, request: Request, id: UUID) -> Response:
        """Withdraws the caller's sharing."""
        return sharing(request, id, wanted=False)


def sharing(request: Request, match_id: UUID, wanted: bool | None = None) -> Response:
    player, state = caller_of(request).player, MatchState.read(match_id)
    own_seat(state, player)
    if wanted:
        state.require_public_seed()
    seats = Seat.objects.filter(match_id=match_id)
    if wanted is not None:
        seats.filter(player=player).update(shared=wanted)
    sharers = list(seats.filter(shared=True).values_list("player_id", flat=True))
    return Response(Sharing(shared=player.id in sharers, public=bool(sharers)))
