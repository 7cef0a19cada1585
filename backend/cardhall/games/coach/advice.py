"""What a coach can say, in any game. Reasons are codes with parameters, which each client turns into text."""

from typing import Generic

from cardhall.games.core.rules import MoveT
from cardhall.games.core.shapes import Reason, Shape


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


class Verdict(Shape):
    """What another move would have been worth, where a review found a mistake."""

    grade: str
    """`best`: the review's better move. `good`: about as good. `mistake`: clearly worse. `unclear`: none was shown."""
    cost: float | None = None
    """How much score it gives up next to the better move, where the game can tell. Below 0 if it did better."""
    margin: float | None = None
    """Half the 95% interval of that, if it was sampled for this verdict."""


BEST = Verdict(grade="best", cost=0)


def same_mistake(note: Note[MoveT]) -> Verdict:
    return Verdict(grade="mistake", cost=note.cost)
