"""Works out reviews a deal at a time, for each player in turn. The database is the queue, and a message a nudge."""

import logging
from datetime import timedelta
from threading import Lock
from typing import Any

from celery import shared_task
from django.db.models import Exists, OuterRef
from django.utils import timezone

from cardhall.games.coaching import DealReview
from cardhall.games.reviewing import review_deals
from cardhall.matches import log
from cardhall.matches.models import Seat
from cardhall.matches.uptime import is_due
from cardhall.outages import queue
from cardhall.reviews.models import Review

# A worker's few threads also play the bots, so reviews get only one of them.
reviewing = Lock()
logger = logging.getLogger(__name__)

CLAIM_SECONDS = 8
MOST_DOUBLINGS = 8
LONGEST_CLAIM = timedelta(seconds=CLAIM_SECONDS * 2**MOST_DOUBLINGS)


@shared_task
def work_on_reviews() -> None:
    """A task that finds another at work can leave, since that one goes on until nothing is due."""
    if reviewing.acquire(blocking=False):
        try:
            worked = work_on_next()
        finally:
            reviewing.release()
        if worked:
            queue(work_on_reviews)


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
    due = Review.objects.filter(is_due(LONGEST_CLAIM))
    # Only each player's oldest takes part, and every deal done sends it to the back.
    sound = due.filter(seat__match__damaged=False)
    taking_part = sound.exclude(Exists(sound.filter(seat__player=OuterRef("seat__player"), id__lt=OuterRef("id"))))
    while review := taking_part.select_related("seat__match").order_by("due_at", "id").first():
        lapses = timezone.now() + timedelta(seconds=CLAIM_SECONDS * 2**review.attempts)
        attempts = min(review.attempts + 1, MOST_DOUBLINGS)
        if due.filter(id=review.id, done=review.done).update(due_at=lapses, attempts=attempts):
            return review
    return None


def review_deal(seat: Seat, number: int) -> DealReview[Any]:
    match, entries = seat.match, log.entries_of(seat.match, seat.match.moves.filter(deal=number))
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
    if last:  # The player's next takes this one's place, at the back.
        waiting = Review.objects.filter(seat__player=review.seat.player_id, due_at__isnull=False, attempts=0)
        waiting.update(due_at=timezone.now())
