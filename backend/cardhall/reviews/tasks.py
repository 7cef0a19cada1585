"""Computes reviews a deal at a time, round-robin by player. The database is the queue; a task only wakes a worker."""

import logging
from datetime import timedelta
from typing import Any

from celery import shared_task
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from cardhall.games.coach.advice import DealReview
from cardhall.games.match.coaching import review_deals
from cardhall.lib.jobs import one_at_a_time
from cardhall.lib.redis import queue
from cardhall.matches import log
from cardhall.matches.models import Match, Seat
from cardhall.players.models import Player
from cardhall.reviews.models import Mistake, Review
from cardhall.uptime.heartbeat import is_due

logger = logging.getLogger(__name__)

CLAIM_SECONDS = 8
MOST_DOUBLINGS = 8
LONGEST_CLAIM = timedelta(seconds=CLAIM_SECONDS * 2**MOST_DOUBLINGS)


@shared_task
def work_on_reviews() -> None:
    if work_on_next():
        queue(work_on_reviews)


@one_at_a_time
def work_on_next() -> bool:
    """Reviews one more deal, and returns whether there was one."""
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
    """A claim expires, so a killed worker costs only seconds. A review that keeps failing backs off."""
    due = Review.objects.filter(is_due(LONGEST_CLAIM))
    # Only each player's oldest review is eligible, and it moves to the back of the queue after each deal.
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


@transaction.atomic
def store(review: Review, deal: DealReview[Any]) -> None:
    """Does nothing if the claim expired and another worker has stored this deal."""
    last = deal.deal == review.seat.match.edition.rules.deals
    deals = [*review.deals, deal.model_dump(mode="json")]
    if last:  # The locks stop a concurrent erasure or purge from missing the new mistakes.
        Player.objects.select_for_update(no_key=True).filter(id__in=[review.seat.player_id]).values("id").first()
        Match.objects.select_for_update(no_key=True).filter(id=review.seat.match_id).values("id").first()
    stored = Review.objects.filter(id=review.id, done=review.done).update(
        deals=deals,
        done=deal.deal,
        due_at=None if last else timezone.now(),
        attempts=0,
    )
    if last and stored:
        keep_mistakes(review, deals)
    if last:  # The player's next review goes to the back of the queue.
        waiting = Review.objects.filter(seat__player=review.seat.player_id, due_at__isnull=False, attempts=0)
        waiting.update(due_at=timezone.now())


def keep_mistakes(review: Review, deals: list[Any]) -> None:
    """Stores the player's own mistakes for practice, and their average cost per deal that the player played."""
    own = dict(log.moves_of(review.seat).filter(log.own_moves(review.seat)).values_list("seq", "deal"))
    notes = [note for deal in deals for note in deal["notes"] if note["mistake"] and note["seq"] in own]
    Mistake.objects.bulk_create(
        Mistake(review=review, seq=note["seq"], deal=own[note["seq"]], cost=note["cost"]) for note in notes
    )
    if own:
        loss = sum(note["cost"] or 0 for note in notes) / len(set(own.values()))
        Review.objects.filter(id=review.id).update(loss=round(loss, 2))
