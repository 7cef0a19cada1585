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
    """The result to expect from the deal after this move, on what the seat could know."""
    margin: float
    """How far below the best a move may be and still cost nothing."""
    cost: float | None = None
    """The points that it gives up next to the best move. Null in a review made before release 1.2."""


class Note(Shape, Generic[MoveT]):
    """A remark on one choice."""

    seq: int
    """The entry that the move made. The frame before it shows what the seat faced."""
    move: MoveT
    better: MoveT | None = None
    reason: Reason
    mistake: bool
    cost: float | None = None
    """The points that the choice gave up, whether or not play-outs confirmed a mistake."""
    ratings: tuple[Rating[MoveT], ...] = ()
    """Every move that was open, best first. Of moves that come to the same thing, only one may be listed."""
    kind: str | None = None
    """What kind of mistake it was, from a short list for each game."""
    hinted: bool = False
    """Whether the seat took a hint before it chose."""


class DealReview(Shape, Generic[MoveT]):
    deal: int
    notes: tuple[Note[MoveT], ...]
    dealt: float | None = None
    """How much better than usual the seat's prospects were, at its first choice."""
    played: float | None = None
    """What the seat's choices added to that, next to Medium's. The rest is chance and the others' play."""


class Verdict(Shape):
    """What another move would have been worth, where a review found a mistake."""

    grade: str
    """`best`: the review's better move. `good`: about as good. `mistake`: clearly worse. `unclear`: none was shown."""
    cost: float | None = None
    """How much score it gives up next to the better move, where the game can tell. Below 0 if it did better."""
    margin: float | None = None
    """Always null, since a cost is the coach's price and is not sampled."""


BEST = Verdict(grade="best", cost=0)


def same_mistake(note: Note[MoveT]) -> Verdict:
    return Verdict(grade="mistake", cost=note.cost)
