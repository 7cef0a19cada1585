"""A player asks for a review, and is shown their own part of it."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from cardhall.matches import log
from cardhall.matches.models import Seat
from cardhall.matches.state import MatchState
from cardhall.outages import queue
from cardhall.players.models import lock_players
from cardhall.problems import TooOften, Unavailable, problem
from cardhall.reviews.models import Review
from cardhall.reviews.schemas import SeatReview
from cardhall.reviews.tasks import work_on_reviews

MatchNotFinished = problem(409, "match_not_finished", "Only a match that was played to its end has a review.")

CALL_AGAIN_AFTER = timedelta(seconds=2)
WAITING_A_PLAYER, WAITING_IN_ALL = 20, 1000


def ask_for_review(state: MatchState, seat: Seat) -> Review:
    """Asking again while nobody is at work on it makes up for a lost message."""
    if state.match.status != "finished":
        raise MatchNotFinished
    state.require_public_seed()
    review = Review.objects.filter(seat=seat).first() or join_queue(seat)
    now = timezone.now()
    if (
        review.due_at
        and review.due_at <= now
        and not (review.called_at and abs(now - review.called_at) < CALL_AGAIN_AFTER)
    ):
        Review.objects.filter(id=review.id).update(called_at=now)
        queue(work_on_reviews)
    return review


@transaction.atomic
def join_queue(seat: Seat) -> Review:
    assert seat.player
    waiting = Review.objects.filter(due_at__isnull=False, seat__match__damaged=False)
    if waiting.filter(seat__player=lock_players(seat.player)).count() >= WAITING_A_PLAYER:
        raise TooOften("You have too many reviews waiting.", retry_after=10)
    if waiting.count() >= WAITING_IN_ALL:
        raise Unavailable("Too many reviews are waiting.", retry_after=30)
    return Review.objects.get_or_create(seat=seat)[0]


def own_part(review: Review, seat: Seat) -> SeatReview[Any]:
    """A player neither answers for, nor is credited with, the moves that were made for them."""
    others = dict(log.moves_of(seat).exclude(log.own_moves(seat)).values_list("seq", "deal"))
    deals = [
        deal
        | {"notes": [note for note in deal["notes"] if note["seq"] not in others]}
        | ({"played": None} if deal["deal"] in others.values() else {})
        for deal in review.deals
    ]
    own, moves = log.count_moves(seat)
    return SeatReview[Any](seat=seat.number, moves=moves, own_moves=own, deals=deals)
