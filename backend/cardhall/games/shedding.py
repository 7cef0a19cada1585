"""What Durak, President, Cheat and Macao have in common as games."""

from collections.abc import Sequence
from typing import Any

from cardhall.games.coaching import DealReview, Hint, Note, Verdict
from cardhall.games.judging import rejudge, review
from cardhall.games.protocol import Choice, DealT, Game, MoveT, Sight, ViewT
from cardhall.games.strategy import Strategy


class SheddingGame(Game[DealT, MoveT, ViewT]):
    """A game whose hints and reviews come from the `Strategy` of its bots."""

    strategy: Strategy[DealT, MoveT, Any]

    def hint(self, sight: Sight[ViewT, MoveT]) -> Hint[MoveT]:
        return self.strategy.hint(sight)

    def review(self, choices: Sequence[Choice[ViewT, MoveT]]) -> DealReview[MoveT]:
        return review(self, self.strategy, choices)

    def rejudge(self, choices: Sequence[Choice[ViewT, MoveT]], note: Note[MoveT], move: MoveT) -> Verdict:
        return rejudge(self, self.strategy, choices[-1], note, move)
