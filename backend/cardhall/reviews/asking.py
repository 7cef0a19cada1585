"""A player asks for a hint or a review."""

from datetime import timedelta
from itertools import takewhile
from typing import Any

from django.db import transaction
from django.utils import timezone

from cardhall.games.position import Position
from cardhall.games.reviewing import hint_for
from cardhall.matches import log
from cardhall.matches.models import Seat
from cardhall.matches.refusals import MatchOver, NotYourTurn, StaleStep
from cardhall.matches.sitting import Sitting
from cardhall.matches.writing import writing
from cardhall.outages import queue
from cardhall.players.models import lock_players
from cardhall.problems import TooOften, Unavailable, problem
from cardhall.reviews.models import Review
from cardhall.reviews.shapes import AnyHint, SeatReview
from cardhall.reviews.tasks import work_on_reviews

HintsNotAllowed = problem(403, "hints_not_allowed", "Hints are for solo matches, other than a ranked Daily.")
MatchNotFinished = problem(409, "match_not_finished", "Only a match that was played to its end has a review.")

CALL_AGAIN_AFTER = timedelta(seconds=2)
WAITING_A_PLAYER, WAITING_IN_ALL = 20, 1000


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
