"""Hints, and asking for reviews."""

from typing import Any
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.limits import Rate
from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.lib.problems import NotFound, TooOften
from cardhall.matches.refusals import LeftMatch, MatchDamaged, MatchOver, NotYourTurn, SeedSecret, StaleStep
from cardhall.matches.state import MatchState
from cardhall.matches.viewers import acting_seat, own_seat
from cardhall.matches.views.access import read_match
from cardhall.matches.views.inputs import GameName
from cardhall.players.callers import caller_of, rate_limited_player
from cardhall.players.models import Player
from cardhall.reviews import actions, pricing, schemas
from cardhall.reviews.actions import HintsNotAllowed, MatchNotFinished, ask_for_review, own_part, take_hint
from cardhall.uptime.workers import monitor

HINTS = Rate("hints", 200, seconds=10)
REVIEW_LOOKS = Rate("review-looks", 200, seconds=10)


class OfGame(Input):
    game: GameName | None = None
    """Only this game."""


class HintView(APIView):
    @operation(
        "get_hint",
        tag="coaching",
        answers={200: schemas.Hint},
        refusals=[NotFound, MatchDamaged, LeftMatch, HintsNotAllowed, NotYourTurn, StaleStep, MatchOver, TooOften],
    )
    def get(self, request: Request, id: UUID) -> Response:
        """Hard's move for the caller, and a reason for it. The log notes each step at which a hint was taken."""
        player, state = caller_of(request).player, MatchState.read(id)
        seat = acting_seat(state, player)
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
        """The review of the caller's play in a finished match. It tells only what their seat could see.

        The first request starts the work. Ask again, about once a second, for as long as the answer is 202.
        Such an answer soon has every move priced, and gains the mistakes as play-outs confirm them.
        """
        player, state = caller_of(request).player, read_match(request, id)
        seat = own_seat(state, player)
        REVIEW_LOOKS.spend(player.id)
        review = ask_for_review(state, seat)
        if review.finished:
            return Response(own_part(review, seat))
        progress = schemas.Progress[Any](
            deals_done=review.done,
            deals=state.match.edition.rules.deals,
            accuracy=seat.accuracy,
            review=own_part(review, seat) if review.priced else None,
            worker_missing=monitor.is_missing("reviews"),
        )
        return Response(progress, status=202, headers={"Retry-After": "1"})


class BacklogView(APIView):
    @operation("get_review_backlog", tag="coaching", query=OfGame, answers={200: schemas.ReviewBacklog})
    def get(self, request: Request, query: OfGame) -> Response:
        """How many of the caller's recent matches lack a review, which practice and `loss` in statistics come from."""
        player = rate_limited_player(request, REVIEW_LOOKS)
        return Response(backlog(player, query.game))

    @operation("review_recent_matches", tag="coaching", body=OfGame, answers={200: schemas.ReviewBacklog})
    def post(self, request: Request, body: OfGame) -> Response:
        """Starts a review of each of the caller's last ten finished matches that has none."""
        player = rate_limited_player(request, REVIEW_LOOKS)
        for seat in actions.recent_without_review(player, body.game):
            actions.join_queue(seat)
            if seat.awaits_accuracy:
                pricing.enqueue(seat)
        return Response(backlog(player, body.game))


def backlog(player: Player, game: str | None) -> schemas.ReviewBacklog:
    waiting = list(actions.waiting_for(player).defer("deals").order_by("id"))
    if waiting:
        actions.call_worker(waiting[0])
    return schemas.ReviewBacklog(
        unreviewed=len(actions.recent_without_review(player, game)),
        waiting=len(waiting),
        worker_missing=bool(waiting) and monitor.is_missing("reviews"),
    )
