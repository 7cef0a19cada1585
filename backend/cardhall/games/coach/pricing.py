"""The coach of every released game: Hard's values price each move, and play-outs confirm the mistakes among them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardhall.games.coach.accuracy import Standard, standard_of
from cardhall.games.coach.advice import BEST, DealReview, Hint, Note, Rating, Verdict, same_mistake
from cardhall.games.coach.base import Coach
from cardhall.games.coach.trials import Sample, Trial, confirm
from cardhall.games.core.rules import AnyRules, MoveT, ViewT
from cardhall.games.core.shapes import Reason, because
from cardhall.games.core.sight import Choice, Sight

DIGITS = 3


class Fault(NamedTuple):
    kind: str
    reason: Reason = because("did_better")
    """What is true of the better move, and false of the one played. The default is for when no fact parts them."""


class PricingCoach(Coach[ViewT, MoveT], ABC):
    least_mistake: float
    """The smallest cost that is called a mistake."""
    tolerance = 0.0
    """A move within this many points of the best costs nothing, since good play mixes it in."""
    work_a_match: int
    """What the play-outs of one review may take, in the unit of `Sample.work`."""
    work_a_try: int
    """What they may take to judge another move in place of a mistake."""

    @abstractmethod
    def values(self, sight: Sight[ViewT, MoveT], *moves: MoveT) -> Mapping[MoveT, float]:
        """Returns the result to expect after each of these moves, and after each distinct other one that is open.

        Returns nothing if there is no real choice.
        """

    @abstractmethod
    def explain(self, sight: Sight[ViewT, MoveT], move: MoveT) -> Reason:
        """Returns a fact that speaks for the move, or else says that it is Hard's."""

    @abstractmethod
    def fault(self, sight: Sight[ViewT, MoveT], played: MoveT, better: MoveT) -> Fault:
        """Names the difference between two moves, the second of which is better."""

    @abstractmethod
    def samples(self, choices: Sequence[Choice[ViewT, MoveT]], move: MoveT, rival: MoveT) -> Iterator[Sample]:
        """Plays both moves out in place of the last choice, in one world after another."""

    @abstractmethod
    def worst_case(self, sight: Sight[ViewT, MoveT]) -> float:
        """Returns about how much worse a move can do than another, in an unlucky world."""

    def standard(self, rules: AnyRules) -> Standard:
        return standard_of(rules)

    def hint(self, sight: Sight[ViewT, MoveT]) -> Hint[MoveT]:
        move = self.bots["hard"](sight)
        return Hint(move=move, reason=self.explain(sight, move))

    def price(self, choices: Sequence[Choice[ViewT, MoveT]]) -> DealReview[MoveT]:
        notes, sight = tuple(filter(None, map(self.note, choices))), choices[0].sight
        if not notes:
            return DealReview(deal=sight.deal, notes=())
        standard = self.standard(sight.rules)
        dealt = notes[0].ratings[0].expected - standard.opening_value
        played = sum(standard.cost - (note.cost or 0) for note in notes)
        return DealReview(deal=sight.deal, notes=notes, dealt=round(dealt, 2), played=round(played, 2))

    def note(self, choice: Choice[ViewT, MoveT]) -> Note[MoveT] | None:
        if not (ratings := self.ratings(choice.sight, choice.move)):
            return None
        cost = ratings[choice.move].cost
        return Note(
            seq=choice.seq,
            move=choice.move,
            reason=because("not_proven" if cost else "as_hard"),
            mistake=False,
            cost=cost,
            ratings=tuple(ratings.values()),
            hinted=choice.hinted,
        )

    def ratings(self, sight: Sight[ViewT, MoveT], *moves: MoveT) -> dict[MoveT, Rating[MoveT]]:
        """Returns the open moves with their prices, best first."""
        ranked = sorted(self.values(sight, *moves).items(), key=lambda pair: -pair[1])
        ratings = dict[MoveT, Rating[MoveT]]()
        for move, value in ranked:
            gap = ranked[0][1] - value
            cost = round(gap, DIGITS) if gap > self.tolerance else 0
            ratings[move] = Rating(move=move, expected=round(value, DIGITS), margin=self.tolerance, cost=cost)
        return ratings

    def accuracy(self, rules: AnyRules, costs: Sequence[float]) -> float | None:
        return self.standard(rules).accuracy(costs) if costs else None

    def review(self, choices: Sequence[Choice[ViewT, MoveT]]) -> DealReview[MoveT]:
        priced, trials = self.price(choices), {}
        notes = {note.seq: note for note in priced.notes}
        for count, choice in enumerate(choices, 1):
            note = notes.get(choice.seq)
            # Hard may play for the match rather than for points, and following its hint must never be a mistake.
            if note and (note.cost or 0) >= self.least_mistake and self.bots["hard"](choice.sight) != choice.move:
                trials[self.trial(choices[:count], choice.move, note.ratings[0].move, note.cost or 0)] = choice
        for trial in confirm(list(trials), self.work_a_match / choices[0].sight.rules.deals, self.least_mistake):
            choice = trials[trial]
            better = notes[choice.seq].ratings[0].move
            fault = self.fault(choice.sight, choice.move, better)
            notes[choice.seq] = notes[choice.seq].model_copy(
                update={"mistake": True, "better": better, **fault._asdict()}
            )
        return priced.model_copy(update={"notes": tuple(notes.values())})

    def trial(self, choices: Sequence[Choice[ViewT, MoveT]], move: MoveT, rival: MoveT, price: float) -> Trial:
        return Trial(self.samples(choices, move, rival), price, self.worst_case(choices[-1].sight))

    def rejudge(self, choices: Sequence[Choice[ViewT, MoveT]], note: Note[MoveT], move: MoveT) -> Verdict:
        assert note.better
        values = self.values(choices[-1].sight, move, note.move, note.better)
        if not values or values[move] == values[note.better]:
            return BEST
        if values[move] == values[note.move]:
            return same_mistake(note)
        cost = round(values[note.better] - values[move], DIGITS)
        if cost < self.least_mistake:
            return Verdict(grade="good", cost=cost if abs(cost) > self.tolerance else 0)
        confirmed = confirm([self.trial(choices, move, note.better, cost)], self.work_a_try, self.least_mistake)
        return Verdict(grade="mistake" if confirmed else "unclear", cost=cost)
