"""Reviews a deal in games with slow play-outs. A move is a mistake only if Hard differs and a trial confirms it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple

from cardhall.games.coach.advice import DealReview, Hint, Note
from cardhall.games.coach.base import Coach
from cardhall.games.coach.trials import Trial, confirm
from cardhall.games.core.rules import MoveT, ViewT
from cardhall.games.core.shapes import Reason
from cardhall.games.core.sight import Choice, Sight


class Finding(NamedTuple, Generic[MoveT]):
    """The coach's assessment of one choice before any play-out."""

    remark: Reason | None
    """What to say if no mistake is confirmed."""
    better: Hint[MoveT] | None = None
    """What to say if a mistake is confirmed."""
    trial: Trial | None = None


class TrialCoach(Coach[ViewT, MoveT], ABC):
    least_mistake: float
    """The smallest cost that is called a mistake."""
    cost_digits = 2

    @abstractmethod
    def budget(self, sight: Sight[ViewT, MoveT]) -> float:
        """Returns the work that the review of this deal may take, in the unit of `Sample.work`."""

    @abstractmethod
    def examine(self, choices: Sequence[Choice[ViewT, MoveT]]) -> Finding[MoveT] | None:
        """Compares the last of these choices with Hard's."""

    def work_to_examine(self, choice: Choice[ViewT, MoveT]) -> int:
        return 0

    def review(self, choices: Sequence[Choice[ViewT, MoveT]]) -> DealReview[MoveT]:
        budget, findings = self.budget(choices[0].sight), []
        for count, choice in enumerate(choices, 1):
            if (work := self.work_to_examine(choice)) <= budget:
                budget -= work
                if finding := self.examine(choices[:count]):
                    findings.append((choice, finding))
        trials = [finding.trial for _, finding in findings if finding.trial]
        costs = dict(zip(trials, confirm(trials, budget, self.least_mistake), strict=True))
        notes = (self.note(choice, found, costs[found.trial] if found.trial else None) for choice, found in findings)
        return DealReview(deal=choices[0].sight.deal, notes=tuple(filter(None, notes)))

    def note(self, choice: Choice[ViewT, MoveT], found: Finding[MoveT], cost: float | None) -> Note[MoveT] | None:
        seq, move, better = choice.seq, choice.move, found.better
        if cost is None or better is None:
            return Note(seq=seq, move=move, reason=found.remark, mistake=False) if found.remark else None
        cost = round(cost, self.cost_digits)
        return Note(seq=seq, move=move, better=better.move, reason=better.reason, mistake=True, cost=cost)
