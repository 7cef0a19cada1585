"""The coach of any game whose bots are a `Strategy`."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, Generic

from cardhall.games.bots.strategy import MemoryT, Strategy
from cardhall.games.coach.advice import BEST, Hint, Note, Verdict, same_mistake
from cardhall.games.coach.review import Finding, TrialCoach
from cardhall.games.coach.trials import Sample, Trial, weigh
from cardhall.games.core.dealing import Seat
from cardhall.games.core.rules import AnyRules, DealT, MoveT
from cardhall.games.core.shapes import Reason, because
from cardhall.games.core.sight import Choice, Sight

# These two are fractions of the game's `score_spread`.
LEAST_MISTAKE, LARGEST_PRIOR = 0.04, 0.4
# This difference between Hard's scores for two moves gives half the largest prior.
CLEAR_PREFERENCE = 8


class StrategyCoach(TrialCoach[Any, MoveT], Generic[DealT, MoveT, MemoryT]):
    bots: Strategy[DealT, MoveT, MemoryT]

    work_a_match = 240_000
    """How many moves the play-outs of one review may make."""
    work_a_try = 50_000
    """How many moves the play-outs may make to judge another move in place of a mistake."""

    def __init__(self, bots: Strategy[DealT, MoveT, MemoryT]) -> None:
        super().__init__(bots)
        self.least_mistake = LEAST_MISTAKE * bots.score_spread

    @abstractmethod
    def reason(self, deal: DealT, seat: Seat, memory: MemoryT, move: MoveT) -> Reason:
        """Returns a reason for the move that is true of the position."""

    def equivalence_key(self, move: MoveT) -> object:
        """Drops the details of a move that make no difference, so that equivalent moves compare equal."""
        return move

    def hint(self, sight: Sight[Any, MoveT]) -> Hint[MoveT]:
        known = self.bots.recall(sight)
        move = self.bots.choose(*known, Random(sight.luck))
        return Hint(move=move, reason=self.reason(*known, move))

    def budget(self, sight: Sight[Any, MoveT]) -> float:
        return self.work_a_match / sight.rules.deals

    def examine(self, choices: Sequence[Choice[Any, MoveT]]) -> Finding[MoveT] | None:
        sight, move = choices[-1].sight, choices[-1].move
        if sight.legal_moves == (move,):
            return None
        hint = self.hint(sight)
        if self.equivalence_key(move) == self.equivalence_key(hint.move):
            return Finding(because("as_hard"))
        trial = Trial(self.samples(sight, move, hint.move), self.prior(sight, move, hint.move), self.bots.score_spread)
        return Finding(because("not_proven"), hint, trial)

    def rejudge(self, choices: Sequence[Choice[Any, MoveT]], note: Note[MoveT], move: MoveT) -> Verdict:
        assert note.better
        if self.equivalence_key(move) == self.equivalence_key(note.better):
            return BEST
        if self.equivalence_key(move) == self.equivalence_key(note.move):
            return same_mistake(note)
        trial = Trial(self.samples(choices[-1].sight, move, note.better), 0, self.bots.score_spread)
        return weigh(trial, self.work_a_try, self.least_mistake)

    def prior(self, sight: Sight[Any, MoveT], move: MoveT, rival: MoveT) -> float:
        """Estimates the cost from the gap between Hard's scores. A move that is no candidate gets the lowest score."""
        ranked = self.bots.ranked(*self.bots.recall(sight))
        made, other = (
            next((score for score, each in ranked if self.equivalence_key(each) == equivalence_key), ranked[-1][0])
            for equivalence_key in (self.equivalence_key(move), self.equivalence_key(rival))
        )
        gap = abs(other - made)
        return self.bots.score_spread * max(LEAST_MISTAKE, LARGEST_PRIOR * gap / (gap + CLEAR_PREFERENCE))

    def samples(self, sight: Sight[Any, MoveT], move: MoveT, rival: MoveT) -> Iterator[Sample]:
        """Plays both moves out in the same world, with the same random numbers."""
        (deal, seat, memory), random, rules = self.bots.recall(sight), Random(sight.luck), sight.rules
        while True:
            world, luck = self.bots.sample_world(deal, seat, memory, random), random.random()
            made, work = self.play_out(rules, rules.apply(world, seat, move), Random(luck))
            other, more = self.play_out(rules, rules.apply(world, seat, rival), Random(luck))
            yield Sample(lead(rules, other, seat) - lead(rules, made, seat), work + more + len(rules.deck) // 4)

    def play_out(self, rules: AnyRules, deal: DealT, random: Random) -> tuple[Sequence[int], int]:
        """Returns the deal's scores with Medium in every seat, and how many moves that took."""
        medium, moves = self.bots.policies["medium"], 0
        while to_act := rules.to_act(deal):
            deal, moves = rules.apply(deal, to_act[0], medium(deal, to_act[0], random)), moves + 1
        outcome = rules.outcome(deal)
        assert outcome
        return outcome.scores, moves


def lead(rules: AnyRules, scores: Sequence[int], seat: Seat) -> float:
    """Returns by how much the seat did better than the others' average."""
    above = scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)
    return above if rules.highest_wins else -above
