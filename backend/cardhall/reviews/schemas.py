"""Hints and reviews as the API shows them."""

from typing import Any, Generic

from pydantic import ConfigDict, Field

from cardhall.games import coaching
from cardhall.games.coaching import DealReview, MoveT
from cardhall.games.shapes import Shape
from cardhall.matches.openapi import Move, named


class StepHint(coaching.Hint[MoveT], Generic[MoveT]):
    step: int
    """The decision that the hint is for."""


class SeatReview(Shape, Generic[MoveT]):
    seat: int
    moves: int
    """How many the seat made."""
    own_moves: int
    """How many of those the caller made, and not the clock, a bot or an earlier player. Only they are judged."""
    deals: list[DealReview[MoveT]]


class ReviewProgress(Shape):
    model_config = ConfigDict(json_schema_serialization_defaults_required=False)

    deals_done: int
    deals: int
    worker_missing: bool = Field(False, exclude_if=lambda missing: not missing)
    """Sent only while the server has no worker for reviews, so that this one waits for its operator."""


AnyHint = StepHint[Any]

Hint = named("Hint", StepHint, Move)
Review = named("Review", SeatReview, Move, "One seat's choices, each judged on what the seat could know then.")
