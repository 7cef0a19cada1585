"""Prices a seat's choices, for its accuracy and so that its review can open before the play-outs are done.

The database is the queue. Each reviews worker polls it on a thread of its own, so pricing needs no broker and never
waits for play-outs. The prices take up to 150 kB a seat, so they are kept only in a review that someone has asked for.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from django.db import IntegrityError, transaction
from django.dispatch import Signal

from cardhall.games.coach.advice import DealReview
from cardhall.games.match.coaching import accuracy_of, price_deals
from cardhall.lib.database import if_writable
from cardhall.matches import log
from cardhall.matches.models import Seat
from cardhall.matches.state import MatchState
from cardhall.reviews.claims import claim_first, due_rows, lock_owners, report_failure
from cardhall.reviews.models import Pricing, Review

EVERY_SECONDS = 0.25

accuracy_stored = Signal()
"""Sent once with `seat`, inside the transaction that stores its accuracy, which is None if it had no real choice.

The locks of the seat's player and match are held.
"""


def enqueue_people(state: MatchState, **_: Any) -> None:
    Pricing.objects.bulk_create(
        [Pricing(seat=seat) for seat in state.seats if seat.awaits_accuracy], ignore_conflicts=True
    )


def enqueue(seat: Seat, **_: Any) -> None:
    """Reading a match must not fail because the disk is full, or because the match has just been purged."""
    with if_writable(), suppress(IntegrityError):
        Pricing.objects.get_or_create(seat=seat)


def price_due() -> None:
    while pricing := claim():
        seat = pricing.seat
        try:
            deals = price(seat)
        except Exception:
            report_failure(seat, "priced")
        else:
            store(seat, deals)


def claim() -> Pricing | None:
    """Takes the newest match first, so that a backlog does not delay someone who has just finished."""
    return claim_first(due_rows(Pricing).order_by("-seat_id"))


def price(seat: Seat) -> list[DealReview[Any]]:
    return list(price_deals(log.before_deal_at(seat.match, 0), log.entries(seat.match), seat.number))


@transaction.atomic
def store(seat: Seat, deals: Sequence[DealReview[Any]]) -> None:
    lock_owners(seat)
    Pricing.objects.filter(seat=seat).delete()
    if review := Review.objects.select_for_update().filter(seat=seat, due_at__isnull=False).first():
        review.deals += [deal.model_dump(mode="json") for deal in deals[len(review.deals) :]]
        review.save(update_fields=["deals"])
    store_accuracy(seat, deals)


def store_accuracy(seat: Seat, deals: Sequence[DealReview[Any]]) -> None:
    """Does nothing if the seat has its accuracy already, or its player has been erased."""
    own = log.deals_of_own_moves(seat)
    notes = [note for deal in deals for note in deal.notes if note.seq in own and note.cost is not None]
    seat.accuracy, seat.priced_choices = accuracy_of(seat.match.edition, notes), len(notes)
    waiting = Seat.objects.filter(id=seat.id, player__isnull=False, priced_choices=None)
    if waiting.update(accuracy=seat.accuracy, priced_choices=seat.priced_choices):
        accuracy_stored.send(Seat, seat=seat)
