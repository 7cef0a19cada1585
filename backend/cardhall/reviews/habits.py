"""The kinds of mistake that have lately cost a player most."""

from django.db.models import Count, Exists, OuterRef, QuerySet, Sum
from django.utils import timezone

from cardhall.games.core.shapes import Shape
from cardhall.players.models import Player
from cardhall.reviews.actions import open_to_review
from cardhall.reviews.models import Mistake, Review

RECENT_REVIEWS, HABITS_NAMED = 20, 3


class Habit(Shape):
    """A kind of mistake that reviews have confirmed in the caller's play."""

    kind: str
    cost: float
    """The points that it gave up, a match."""
    mistakes: int
    """How many there were in those matches."""
    due: int
    """How many of this kind are ready to be practised, from any match of the game."""


def reviews_of(player: Player, game: str) -> QuerySet[Review]:
    return Review.objects.filter(seat__in=open_to_review(player).filter(game=game), due_at=None)


def recent_reviews(player: Player, game: str) -> list[int]:
    """A review from before release 1.2 gave its mistakes no kind, so it would only lower the averages."""
    lacks_kinds = Exists(Mistake.objects.filter(review=OuterRef("id"), kind=None))
    reviews = reviews_of(player, game).filter(~lacks_kinds, seat__credited=True, seat__repeat=False)
    return list(reviews.order_by("-seat_id").values_list("id", flat=True)[:RECENT_REVIEWS])


def habits_in(reviews: list[int], player: Player, game: str) -> list[Habit]:
    kinds = Mistake.objects.filter(review__in=reviews).values_list("kind")
    costliest = kinds.annotate(lost=Sum("cost", default=0.0), count=Count("id")).order_by("-lost", "kind")
    due = Mistake.objects.filter(review__in=reviews_of(player, game), due_at__lte=timezone.now())
    return [
        Habit(kind=kind, cost=round(lost / len(reviews), 2), mistakes=count, due=due.filter(kind=kind).count())
        for kind, lost, count in costliest[:HABITS_NAMED]
    ]
