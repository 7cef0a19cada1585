"""Hints and reviews as the API shows them."""

from typing import Any, Generic

from cardhall.games import coaching
from cardhall.games.coaching import DealReview, MoveT
from cardhall.games.shapes import Shape
from cardhall.matches.documented import Move, named


class StepHint(coaching.Hint[MoveT], Generic[MoveT]):
    step: int
    """The decision that the hint is for."""


class SeatReview(Shape, Generic[MoveT]):
    seat: int
    deals: list[DealReview[MoveT]]


class ReviewProgress(Shape):
    deals_done: int
    deals: int


AnyHint = StepHint[Any]

Hint = named("Hint", StepHint, Move)
Review = named("Review", SeatReview, Move, "One seat's choices, each judged on what the seat could know then.")
