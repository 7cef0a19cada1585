"""The interface that a game's coach implements."""

from collections.abc import Sequence
from typing import Any, Generic

from cardhall.games.bots.base import Bots
from cardhall.games.coach.advice import DealReview, Hint, Note, Verdict
from cardhall.games.core.dealing import Seat
from cardhall.games.core.rules import AnyRules, MoveT, ViewT
from cardhall.games.core.shapes import because
from cardhall.games.core.sight import Choice, Sight


class Coach(Generic[ViewT, MoveT]):
    """Gives hints and reviews. By default it only reports Hard's moves, and a game overrides what it can do better."""

    kinds: tuple[str, ...] = ()
    """Each kind of mistake that its reviews can name."""

    def __init__(self, bots: Bots[ViewT, MoveT]) -> None:
        self.bots = bots

    def hint(self, sight: Sight[ViewT, MoveT]) -> Hint[MoveT]:
        """Returns Hard's move, with a reason that is true of the position."""
        reason = because("only_move" if len(sight.legal_moves) == 1 else "hard_prefers")
        return Hint(move=self.bots["hard"](sight), reason=reason)

    def price(self, choices: Sequence[Choice[ViewT, MoveT]]) -> DealReview[MoveT]:
        """Judges one seat's moves in one deal, quickly. They come in the order made, and there is at least one."""
        hints = ((choice, self.hint(choice.sight)) for choice in choices)
        notes = tuple(
            Note[Any](seq=choice.seq, move=choice.move, better=hint.move, reason=hint.reason, mistake=False)
            for choice, hint in hints
            if hint.move != choice.move
        )
        return DealReview(deal=choices[0].sight.deal, notes=notes)

    def review(self, choices: Sequence[Choice[ViewT, MoveT]]) -> DealReview[MoveT]:
        """Returns what `price` does, with the mistakes marked. This may take seconds."""
        return self.price(choices)

    def accuracy(self, rules: AnyRules, costs: Sequence[float]) -> float | None:
        """Rates a seat's play from 0 to 100, given the cost of each real choice. Returns None if it cannot."""
        return None

    def rejudge(self, choices: Sequence[Choice[ViewT, MoveT]], note: Note[MoveT], move: MoveT) -> Verdict:
        """Judges a legal move in place of the last choice, a mistake. It is neither of the moves in `note`."""
        return Verdict(grade="unclear")

    def best_line(self, deal: Any, seat: Seat, medium_version: int) -> Sequence[MoveT] | None:
        """Finds the moves that score best against Mediums, if the game can be solved. Only this sees every hand."""
        return None
