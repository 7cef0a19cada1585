"""Plays reviews out a deal at a time, taking players in turn. The database is the queue; a task only wakes a worker."""

import time
from typing import Any

from celery import shared_task
from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from cardhall.games.coach.advice import DealReview
from cardhall.games.match.coaching import review_deals
from cardhall.lib.budgets import PLAYING_SECONDS, Budget
from cardhall.lib.jobs import one_at_a_time
from cardhall.lib.redis import queue
from cardhall.matches import log, tasks
from cardhall.matches.models import Seat
from cardhall.reviews.claims import claim_first, due_rows, lock_owners, report_failure
from cardhall.reviews.models import Mistake, Review

# This applies while the same process is playing bots. The burst is enough for any one review.
BESIDE_PLAY = Budget(share=0.25, burst_seconds=4)


@shared_task
def work_on_reviews() -> None:
    if work_on_next():
        queue(work_on_reviews)


@one_at_a_time
def work_on_next() -> bool:
    """Reviews one more deal, and returns whether there was one."""
    review, started = claim(), time.thread_time()
    if review is None:
        return False
    try:
        deal = review_deal(review.seat, review.done + 1)
    except Exception:
        report_failure(review.seat, "reviewed")
    else:
        store(review, deal)
    if settings.RATE_LIMITS and time.monotonic() < tasks.played_at + PLAYING_SECONDS:
        time.sleep(BESIDE_PLAY.spend(time.thread_time() - started))
    return True


def claim() -> Review | None:
    """Only each player's oldest review is eligible, and it moves to the back of the queue after each deal."""
    due = due_rows(Review)
    older = due.filter(seat__player=OuterRef("seat__player"), id__lt=OuterRef("id"))
    return claim_first(due.exclude(Exists(older)).defer("deals").order_by("due_at", "id"))


def review_deal(seat: Seat, number: int) -> DealReview[Any]:
    match, entries = seat.match, log.entries_of(seat.match, seat.match.moves.filter(deal=number))
    return next(review_deals(log.before_deal_at(match, entries[0].seq), entries, seat.number))


@transaction.atomic
def store(review: Review, deal: DealReview[Any]) -> None:
    """Does nothing if the claim expired and another worker has stored this deal."""
    last = deal.deal == review.seat.match.edition.rules.deals
    if last:
        lock_owners(review.seat)
    unchanged = Review.objects.filter(id=review.id, done=review.done)
    # The deals are read under the lock, since pricing may have added the later ones meanwhile.
    for deals in unchanged.select_for_update().values_list("deals", flat=True):
        deals[review.done : deal.deal] = [deal.model_dump(mode="json")]
        unchanged.update(deals=deals, done=deal.deal, due_at=None if last else timezone.now(), attempts=0)
        if last:
            keep_mistakes(review, deals)
    if last:  # The player's next review goes to the back of the queue.
        waiting = Review.objects.filter(seat__player=review.seat.player_id, due_at__isnull=False, attempts=0)
        waiting.update(due_at=timezone.now())


def keep_mistakes(review: Review, deals: list[Any]) -> None:
    """Stores the player's own mistakes for practice, and their average cost per deal that the player played."""
    own = log.deals_of_own_moves(review.seat)
    notes = [note for deal in deals for note in deal["notes"] if note["mistake"] and note["seq"] in own]
    Mistake.objects.bulk_create(
        Mistake(review=review, seq=note["seq"], deal=own[note["seq"]], cost=note["cost"], kind=note.get("kind"))
        for note in notes
    )
    if own:
        loss = sum(note["cost"] or 0 for note in notes) / len(set(own.values()))
        Review.objects.filter(id=review.id).update(loss=round(loss, 2))
