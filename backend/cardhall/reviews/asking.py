"""A player asks for a hint or a review."""

from datetime import timedelta
from itertools import takewhile
from typing import Any

from django.utils import timezone

from cardhall.games.position import Position
from cardhall.games.reviewing import hint_for
from cardhall.matches import log
from cardhall.matches.models import Seat
from cardhall.matches.refusals import MatchOver, NotYourTurn, StaleStep
from cardhall.matches.sitting import Sitting
from cardhall.matches.writing import writing
from cardhall.outages import queue
from cardhall.problems import problem
from cardhall.reviews.models import Review
from cardhall.reviews.shapes import AnyHint, SeatReview
from cardhall.reviews.tasks import work_on_reviews

HintsNotAllowed = problem(403, "hints_not_allowed", "Hints are for solo matches, other than a ranked Daily.")
MatchNotFinished = problem(409, "match_not_finished", "Only a match that was played to its end has a review.")

CALL_AGAIN_AFTER = timedelta(seconds=2)


def take_hint(sitting: Sitting, seat: int) -> AnyHint:
    """The hint is given only once the log has it."""
    position = sitting.position
    if not sitting.match.hints_allowed:
        raise HintsNotAllowed
    if position.status != "playing":
        raise MatchOver
    if seat not in position.to_act:
        raise NotYourTurn
    hint = hint_for(position, seat)
    with writing(sitting.match.id) as pen:
        if pen.position.step != position.step:
            raise StaleStep
        if not hinted(pen.position, seat):
            pen.note("hint", seat)
            pen.change_seat(pen.sitting.seats[seat], hints=pen.sitting.seats[seat].hints + 1)
    return AnyHint(step=position.step, move=hint.move, reason=hint.reason)


def hinted(position: Position, seat: int) -> bool:
    this_step = takewhile(lambda entry: entry.step in (None, position.step), reversed(position.log))
    return any(entry.kind == "hint" and entry.seat == seat for entry in this_step)


def ask_for_review(sitting: Sitting, seat: Seat) -> Review:
    """Asking again while nobody is at work on it makes up for a lost message."""
    if sitting.match.status != "finished":
        raise MatchNotFinished
    sitting.require_public_seed()
    review, _ = Review.objects.get_or_create(seat=seat)
    now = timezone.now()
    if review.due_at and review.due_at <= now and not (review.called_at and now < review.called_at + CALL_AGAIN_AFTER):
        Review.objects.filter(id=review.id).update(called_at=now)
        queue(work_on_reviews)
    return review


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
