"""Works out reviews a deal at a time, oldest first. The database is the queue, and a message only a nudge."""

import logging
from datetime import timedelta
from typing import Any

from django.utils import timezone

from cardhall.games.coaching import DealReview
from cardhall.games.reviewing import review_deals
from cardhall.matches import log
from cardhall.matches.models import Seat
from cardhall.reviews.models import Review

logger = logging.getLogger(__name__)

CLAIM_SECONDS = 8
MOST_DOUBLINGS = 8


def work_on_next() -> bool:
    """Review one more deal, and say whether there was one."""
    review = claim()
    if review is None:
        return False
    try:
        deal = review_deal(review.seat, review.done + 1)
    except Exception:
        logger.exception("The review of match %s cannot go on, and is postponed", review.seat.match_id)
    else:
        store(review, deal)
    return True


def claim() -> Review | None:
    """A claim lapses, so a killed worker costs seconds, and a review that keeps failing waits ever longer."""
    due = Review.objects.filter(due_at__isnull=False, due_at__lte=timezone.now())
    while review := due.select_related("seat__match").order_by("id").first():
        lapses = timezone.now() + timedelta(seconds=CLAIM_SECONDS * 2**review.attempts)
        attempts = min(review.attempts + 1, MOST_DOUBLINGS)
        if due.filter(id=review.id, done=review.done).update(due_at=lapses, attempts=attempts):
            return review
    return None


def review_deal(seat: Seat, number: int) -> DealReview[Any]:
    match, entries = seat.match, log.entries(seat.match, deal=number)
    return next(review_deals(log.before_deal_at(match, entries[0].seq), entries, seat.number))


def store(review: Review, deal: DealReview[Any]) -> None:
    """A worker that outlasted its claim may find the deal done, and then changes nothing."""
    last = deal.deal == review.seat.match.edition.deals
    Review.objects.filter(id=review.id, done=review.done).update(
        deals=[*review.deals, deal.model_dump(mode="json")],
        done=deal.deal,
        due_at=None if last else timezone.now(),
        attempts=0,
    )
