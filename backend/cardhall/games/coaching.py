"""What a coach can say, in any game. Reasons are codes with parameters, which each client words."""

from typing import Generic, TypeVar

from cardhall.games.shapes import Reason, Shape

MoveT = TypeVar("MoveT")


class Hint(Shape, Generic[MoveT]):
    move: MoveT
    """What Hard would do."""
    reason: Reason


class Rating(Shape, Generic[MoveT]):
    move: MoveT
    expected: float
    """The score to expect from the deal after this move, on what the seat could know."""
    margin: float
    """Half the 95% interval of its gap to the best move, which sampling leaves open."""


class Note(Shape, Generic[MoveT]):
    """A remark on one choice."""

    seq: int
    """The entry that the move made. The frame before it shows what the seat faced."""
    move: MoveT
    better: MoveT | None = None
    reason: Reason
    mistake: bool
    cost: float | None = None
    """How much score the choice gave up, where the game can tell; 0 if that is lost in the margin."""
    ratings: tuple[Rating[MoveT], ...] = ()
    """Every move that was open, best first, where the game rates them all."""


class DealReview(Shape, Generic[MoveT]):
    deal: int
    notes: tuple[Note[MoveT], ...]
    dealt: float | None = None
    """The score to expect from the hand as it was dealt, where the game can tell."""
    played: float | None = None
    """What the seat's choices added to that, next to an ordinary player's. The rest is chance and the others' play."""
