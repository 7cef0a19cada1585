from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.limits import Rate
from cardhall.api.operations import operation
from cardhall.matches.refusals import MatchDamaged, MatchOver, NotYourTurn, SeedSecret, StaleStep
from cardhall.matches.sitting import Sitting
from cardhall.matches.workers import roll
from cardhall.players.callers import caller_of
from cardhall.problems import NotFound, TooOften
from cardhall.reviews import shapes
from cardhall.reviews.asking import HintsNotAllowed, MatchNotFinished, ask_for_review, own_part, take_hint
from cardhall.reviews.models import Review

HINTS = Rate("hints", 200, seconds=10)
REVIEW_LOOKS = Rate("review-looks", 200, seconds=10)
NEW_REVIEWS = Rate("reviews", 20, seconds=600)


class HintView(APIView):
    @operation(
        "get_hint",
        tag="coaching",
        answers={200: shapes.Hint},
        refusals=[NotFound, MatchDamaged, HintsNotAllowed, NotYourTurn, StaleStep, MatchOver, TooOften],
    )
    def get(self, request: Request, id: UUID) -> Response:
        """Hard's move for the caller, and a reason for it. The log notes each step at which a hint was taken."""
        player, sitting = caller_of(request).player, Sitting.read(id)
        seat = sitting.visited_by(player)
        HINTS.spend(player.id)
        return Response(take_hint(sitting, seat.number))


class ReviewView(APIView):
    @operation(
        "get_review",
        tag="coaching",
        answers={200: shapes.Review, 202: shapes.ReviewProgress},
        refusals=[NotFound, MatchDamaged, MatchNotFinished, SeedSecret, TooOften],
    )
    def get(self, request: Request, id: UUID) -> Response:
        """The review of the caller's play in a finished match.

        The first request starts the work. Ask again, about once a second, for as long as the answer is 202.
        """
        player, sitting = caller_of(request).player, Sitting.read(id)
        seat = sitting.visited_by(player)
        REVIEW_LOOKS.spend(player.id)
        if sitting.match.seed_is_public and not Review.objects.filter(seat=seat).exists():
            NEW_REVIEWS.spend(player.id)
        review = ask_for_review(sitting, seat)
        if review.finished:
            return Response(own_part(review, seat))
        progress = shapes.ReviewProgress(
            deals_done=review.done, deals=sitting.match.edition.deals, worker_missing=roll.is_missing("reviews")
        )
        return Response(progress, status=202, headers={"Retry-After": "1"})
