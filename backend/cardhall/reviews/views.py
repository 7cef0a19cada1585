from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.limits import Rate
from cardhall.api.operations import operation
from cardhall.matches.refusals import MatchDamaged, MatchOver, NotYourTurn, SeedSecret, StaleStep
from cardhall.matches.state import MatchState
from cardhall.matches.workers import roll
from cardhall.players.callers import caller_of
from cardhall.problems import NotFound, TooOften
from cardhall.reviews import schemas
from cardhall.reviews.actions import MatchNotFinished, ask_for_review, own_part
from cardhall.reviews.hints import HintsNotAllowed, take_hint
from cardhall.reviews.models import Review

HINTS = Rate("hints", 200, seconds=10)
REVIEW_LOOKS = Rate("review-looks", 200, seconds=10)
NEW_REVIEWS = Rate("reviews", 20, seconds=600)


class HintView(APIView):
    @operation(
        "get_hint",
        tag="coaching",
        answers={200: schemas.Hint},
        refusals=[NotFound, MatchDamaged, HintsNotAllowed, NotYourTurn, StaleStep, MatchOver, TooOften],
    )
    def get(self, request: Request, id: UUID) -> Response:
        """Hard's move for the caller, and a reason for it. The log notes each step at which a hint was taken."""
        player, state = caller_of(request).player, MatchState.read(id)
        seat = state.visited_by(player)
        HINTS.spend(player.id)
        return Response(take_hint(state, seat.number))


class ReviewView(APIView):
    @operation(
        "get_review",
        tag="coaching",
        answers={200: schemas.Review, 202: schemas.ReviewProgress},
        refusals=[NotFound, MatchDamaged, MatchNotFinished, SeedSecret, TooOften],
    )
    def get(self, request: Request, id: UUID) -> Response:
        """The review of the caller's play in a finished match.

        The first request starts the work. Ask again, about once a second, for as long as the answer is 202.
        """
        player, state = caller_of(request).player, MatchState.read(id)
        seat = state.visited_by(player)
        REVIEW_LOOKS.spend(player.id)
        if state.match.seed_is_public and not Review.objects.filter(seat=seat).exists():
            NEW_REVIEWS.spend(player.id)
        review = ask_for_review(state, seat)
        if review.finished:
            return Response(own_part(review, seat))
        progress = schemas.ReviewProgress(
            deals_done=review.done, deals=state.match.edition.deals, worker_missing=roll.is_missing("reviews")
        )
        return Response(progress, status=202, headers={"Retry-After": "1"})
