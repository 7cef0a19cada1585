"""A player takes a hint, or asks for a review and is shown their own part of it."""

from datetime import timedelta
from itertools import pairwise
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from cardhall.api.limits import Rate
from cardhall.games.match.coaching import hint_for, is_hinted
from cardhall.lib.problems import TooOften, Unavailable, problem
from cardhall.lib.redis import queue
from cardhall.matches import log
from cardhall.matches.models import Seat
from cardhall.matches.refusals import MatchOver, NotYourTurn, StaleStep
from cardhall.matches.state import MatchState
from cardhall.matches.writer import locked_match
from cardhall.players.models import Player, lock_players
from cardhall.reviews import pricing
from cardhall.reviews.models import Review
from cardhall.reviews.schemas import AnyHint, SeatReview
from cardhall.reviews.tasks import work_on_reviews

HintsNotAllowed = problem(
    403, "hints_not_allowed", "Hints are for unrated solo matches, and for Dailies that have closed."
)
MatchNotFinished = problem(409, "match_not_finished", "Only a match that was played to its end has a review.")

CALL_AGAIN_AFTER = timedelta(seconds=2)
WAITING_A_PLAYER, WAITING_IN_ALL = 20, 1000
NEW_REVIEWS = Rate("reviews", 20, seconds=600)
RECENT_MATCHES = 10


def take_hint(state: MatchState, seat: int) -> AnyHint:
    """Logs the hint before returning it, so that no hint goes unrecorded."""
    position = state.position
    if not state.match.hints_allowed:
        raise HintsNotAllowed
    if position.status != "playing":
        raise MatchOver
    if seat not in position.to_act:
        raise NotYourTurn
    hint = hint_for(position, seat)
    with locked_match(state.match.id) as writer:
        if writer.position.step != position.step:
            raise StaleStep
        if not is_hinted(writer.position, seat):
            writer.note("hint", seat)
            writer.change_seat(writer.state.seats[seat], hints=writer.state.seats[seat].hints + 1)
    return AnyHint(step=position.step, move=hint.move, reason=hint.reason)


def open_to_review(player: Player) -> QuerySet[Seat]:
    """Returns the player's seats in finished matches, except those whose review would be a hint.

    A review shows only what its seat could see, so it need not wait for the seed. But signing in can leave a player
    with two attempts at a Daily, and advice on one is advice on the other.
    """
    same_deals = player.seats.filter(status="playing", match__seed=OuterRef("match__seed"))
    hint = Q(Exists(same_deals), match__reveal_at__gt=timezone.now())
    return player.seats.filter(status="finished", match__damaged=False).exclude(hint)


def require_open(state: MatchState, seat: Seat) -> None:
    assert seat.player
    if state.match.status != "finished":
        raise MatchNotFinished
    log.require_undamaged(state.match)
    if not open_to_review(seat.player).filter(id=seat.id).exists():
        state.require_public_seed()


def ask_for_review(state: MatchState, seat: Seat) -> Review:
    require_open(state, seat)
    review = Review.objects.filter(seat=seat).first() or join_queue(seat)
    review.seat = seat  # This one has its match loaded.
    if not review.priced:
        pricing.enqueue(seat)
    call_worker(review)
    return review


def recent_without_review(player: Player, game: str | None) -> list[Seat]:
    """Only the latest few are looked at, so that asking twice starts no more than asking once."""
    seats = open_to_review(player).filter(credited=True, repeat=False, **{"game": game} if game else {})
    latest = seats.select_related("player").annotate(reviewed=Exists(Review.objects.filter(seat=OuterRef("id"))))
    return [seat for seat in latest.order_by("-id")[:RECENT_MATCHES] if not seat.reviewed]


def waiting_for(player: Player) -> QuerySet[Review]:
    return Review.objects.filter(seat__player=player, due_at__isnull=False, seat__match__damaged=False)


def call_worker(review: Review) -> None:
    """Queues the task if no worker has claimed the review, in case an earlier task was lost."""
    now = timezone.now()
    if (
        review.due_at
        and review.due_at <= now
        and not (review.called_at and abs(now - review.called_at) < CALL_AGAIN_AFTER)
    ):
        Review.objects.filter(id=review.id).update(called_at=now)
        queue(work_on_reviews)


@transaction.atomic
def join_queue(seat: Seat) -> Review:
    assert seat.player
    NEW_REVIEWS.spend(seat.player.id)
    waiting = Review.objects.filter(due_at__isnull=False, seat__match__damaged=False)
    if waiting_for(lock_players(seat.player)).count() >= WAITING_A_PLAYER:
        raise TooOften("You have too many reviews waiting.", retry_after=10)
    if waiting.count() >= WAITING_IN_ALL:
        raise Unavailable("Too many reviews are waiting.", retry_after=30)
    return Review.objects.get_or_create(seat=seat)[0]


def own_part(review: Review, seat: Seat) -> SeatReview[Any]:
    """Returns the review without the moves that the clock, a bot or an earlier player made."""
    others = dict(log.moves_of(seat).exclude(log.own_moves(seat)).values_list("seq", "deal"))
    hinted = hinted_moves(seat)  # A note from before release 1.2 does not say so itself.
    deals = [
        deal
        | {"notes": [note | {"hinted": note["seq"] in hinted} for note in deal["notes"] if note["seq"] not in others]}
        | ({"played": None} if deal["deal"] in others.values() else {})
        for deal in review.deals
    ]
    own, moves = log.count_moves(seat)
    return SeatReview[Any](
        seat=seat.number,
        moves=moves,
        own_moves=own,
        accuracy=seat.accuracy,
        accuracy_pending=seat.awaits_accuracy,
        hints=seat.hints,
        deals=deals,
    )


def hinted_moves(seat: Seat) -> set[int]:
    """Returns the `seq` of each move that followed a hint."""
    if not seat.hints:
        return set()
    entries = seat.match.moves.filter(seat=seat.number, kind__in=["hint", "move"]).order_by("seq")
    return {seq for (before, _), (_, seq) in pairwise(entries.values_list("kind", "seq")) if before == "hint"}
