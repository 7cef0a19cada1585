"""The caller's ratings, and anyone's profile."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.operations import operation
from cardhall.lib.problems import NotFound
from cardhall.players.callers import caller_of, player_if_any
from cardhall.players.models import Player
from cardhall.players.names import fold
from cardhall.players.permissions import AllowAnyUnlessPrivate
from cardhall.ratings import schemas
from cardhall.ratings.models import RatedSeat
from cardhall.ratings.profiles import profile_of
from cardhall.ratings.views.ladders import GAME, rated_game


class RatingsView(APIView):
    @operation("list_my_ratings", tag="ratings", answers={200: schemas.RatingPage})
    def get(self, request: Request) -> Response:
        """The caller's rating in each game in which a rated match has counted."""
        return Response(schemas.RatingPage(results=schemas.ratings_of(caller_of(request).player), next=None))


class HistoryView(APIView):
    @operation(
        "get_my_rating_history",
        tag="ratings",
        parameters=[GAME],
        answers={200: schemas.RatingHistory},
        refusals=[NotFound],
    )
    def get(self, request: Request, game: str) -> Response:
        """How the caller's rating has moved, and where the bots stand."""
        levels = {level: round(rating) for level, rating in rated_game(game)[1].anchors.items()}
        return Response(
            schemas.RatingHistory(changes=schemas.changes_of(caller_of(request).player, game), levels=levels)
        )


class ChangeView(APIView):
    @operation("get_rating_change", tag="ratings", answers={200: schemas.RatingChange, 202: None}, refusals=[NotFound])
    def get(self, request: Request, id: UUID) -> Response:
        """What a rated match did to the caller's rating. The answer is 202 until a moment after the match has ended."""
        own = RatedSeat.objects.filter(
            seat__match=id, seat__match__damaged=False, rating__player=caller_of(request).player
        )
        if not (result := own.select_related("seat__match").first()):
            raise NotFound("That match does not count for a rating of yours.")
        if result.number is None:
            return Response(status=202, headers={"Retry-After": "1"})
        return Response(schemas.RatingChange.of(result))


class ProfileView(APIView):
    permission_classes = (AllowAnyUnlessPrivate,)

    @operation("get_profile", tag="ratings", answers={200: schemas.Profile}, refusals=[NotFound], public=True)
    def get(self, request: Request, username: str) -> Response:
        """An account's name, face, ratings and stars, and the caller's record against it."""
        if "\0" in username or not (player := Player.objects.filter(user__folded=fold(username), banned=False).first()):
            raise NotFound("Nobody has that username.")
        return Response(profile_of(player, player_if_any(request)))
