"""The coach of any game whose bots are a `Strategy`."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, Generic

from cardhall.games.bots.strategy import MemoryT, Strategy
from cardhall.games.coach.pricing import PricingCoach
from cardhall.games.coach.trials import Sample
from cardhall.games.core.dealing import Seat
from cardhall.games.core.rules import AnyRules, DealT, MoveT
from cardhall.games.core.shapes import Reason
from cardhall.games.core.sight import Choice, Sight


class StrategyCoach(PricingCoach[Any, MoveT], Generic[DealT, MoveT, MemoryT]):
    bots: Strategy[DealT, MoveT, MemoryT]

    score_spread: float
    """Roughly the difference in score between a good deal and a bad one."""
    # The work is in moves played out.
    work_a_match, work_a_try = 240_000, 50_000

    @abstractmethod
    def reason(self, deal: DealT, seat: Seat, memory: MemoryT, move: MoveT) -> Reason:
        """Returns a reason for the move that is true of the position."""

    def equivalence_key(self, move: MoveT) -> Hashable:
        """Drops the details of a move that make no difference, so that equivalent moves compare equal."""
        return move

    def explain(self, sight: Sight[Any, MoveT], move: MoveT) -> Reason:
        return self.reason(*self.bots.recall(sight), move)

    def values(self, sight: Sight[Any, MoveT], *moves: MoveT) -> Mapping[MoveT, float]:
        distinct = self.bots.distinct_moves(self.bots.as_seen(sight), sight.seat)
        given = {self.equivalence_key(move): move for move in moves}
        # A given move takes the place of its equivalent, so that the order, and any search that follows it, is Hard's.
        listed = dict.fromkeys([*(given.get(self.equivalence_key(move), move) for move in distinct), *moves])
        is_choice = len(set(map(self.equivalence_key, [*listed, *sight.legal_moves]))) > 1
        return self.bots.values(*self.bots.recall(sight), list(listed)) if is_choice else {}

    def worst_case(self, sight: Sight[Any, MoveT]) -> float:
        return self.score_spread

    def samples(self, choices: Sequence[Choice[Any, MoveT]], move: MoveT, rival: MoveT) -> Iterator[Sample]:
        """Plays both moves out in the same world, with the same random numbers."""
        sight = choices[-1].sight
        (deal, seat, memory), random, rules = self.bots.recall(sight), Random(sight.luck), sight.rules
        while True:
            world, luck = self.bots.sample_world(deal, seat, memory, random), random.random()
            made, work = self.play_out(rules, rules.apply(world, seat, move), Random(luck))
            other, more = self.play_out(rules, rules.apply(world, seat, rival), Random(luck))
            yield Sample(rules.lead(other, seat) - rules.lead(made, seat), work + more + len(rules.deck) // 4)

    def play_out(self, rules: AnyRules, deal: DealT, random: Random) -> tuple[Sequence[int], int]:
        """Returns the deal's scores with Medium in every seat, and how many moves that took."""
        medium, moves = self.bots.policies["medium"], 0
        while to_act := rules.to_act(deal):
            deal, moves = rules.apply(deal, to_act[0], medium(deal, to_act[0], random)), moves + 1
        outcome = rules.outcome(deal)
        assert outcome
        return outcome.scores, moves
