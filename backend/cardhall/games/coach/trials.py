"""Confirms suspected mistakes by play-outs, in any game.

A game supplies *worlds*, which are deals that the seat could not tell from the real one, and a way to play one out
after a move. Two moves are always compared in the same worlds, so their gap varies far less than their scores.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from cardhall.games.core.averages import Average

WORLDS_A_BATCH, MOST_BATCHES = 16, 50
# In standard errors. Testing at 2.8 after each of 50 batches is as strict as 1.96 once (Pocock's boundary). The rest
# allows for a gamble that seldom pays.
Z_THRESHOLD = 3.1
# A price counts as this many worlds in choosing which trial to run next. It has no weight in a verdict.
PRICE_WEIGHT = 24


class Sample(NamedTuple):
    """One world, played out after both moves."""

    gap: float
    """How much better the rival did than the move made."""
    work: int
    """The cost of the play-outs, in any unit proportional to CPU time."""


@dataclass(eq=False)
class Trial:
    """Compares the move made with one rival move, which is chosen before sampling to avoid selection bias."""

    samples: Iterator[Sample]
    price: float
    """The network's estimate of the gap."""
    worst_case: float
    """How much worse the rival might do in a rare world."""
    gap: Average = field(default_factory=Average)
    batches: int = 0

    def run_batch(self) -> int:
        """Plays out some more worlds, and returns the work that they took."""
        samples = list(islice(self.samples, WORLDS_A_BATCH))
        for sample in samples:
            self.gap.add(sample.gap)
        self.batches = self.batches + 1 if samples else MOST_BATCHES
        return sum(sample.work for sample in samples)

    @property
    def pessimistic(self) -> Average:
        """The gaps plus one worst case, since a move that rarely wins big looks like a sure loss until it wins."""
        gap = replace(self.gap)
        gap.add(-self.worst_case)
        return gap

    @property
    def estimated_gap(self) -> float:
        """The mean gap, shrunk toward the price."""
        return (self.gap.total + PRICE_WEIGHT * self.price) / (self.gap.count + PRICE_WEIGHT)

    def confirms(self, least: float) -> bool:
        """A gap counts only if it exceeds both its sampling error and `least`, the smallest cost worth reporting."""
        low = self.pessimistic
        return self.gap.count > 0 and self.gap.mean > least and low.mean > Z_THRESHOLD * low.error

    def may_confirm(self, least: float) -> bool:
        return self.batches < MOST_BATCHES and self.estimated_gap + self.pessimistic.error > least


def confirm(trials: Sequence[Trial], budget: float, least: float) -> list[Trial]:
    """Returns the trials that show a clear mistake. The budget is exceeded by one batch at most."""
    work, waiting = 0, list(trials)
    while waiting and work < budget:
        trial = max(waiting, key=attrgetter("estimated_gap"))
        work += trial.run_batch()
        if trial.confirms(least) or not trial.may_confirm(least):
            waiting.remove(trial)
    return [trial for trial in trials if trial.confirms(least)]
