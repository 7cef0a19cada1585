"""Judges moves by play-outs, in any game.

A game supplies *worlds*, which are deals that the seat could not tell from the real one, and a way to play one out
after a move. Moves are always compared in the same worlds, so the gaps between them vary far less than their scores.

`rate` scores every move in a fixed number of worlds, and suits quick play-outs. `confirm` suits slow ones: it shares a
budget among a few suspected mistakes, and stops each once its answer is clear. `weigh` spends a budget on one.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from operator import attrgetter
from statistics import fmean
from typing import NamedTuple, TypeVar

from cardhall.games.coach.advice import Rating, Verdict
from cardhall.games.core.averages import Average
from cardhall.games.core.rules import MoveT

WorldT = TypeVar("WorldT")

WORLDS_A_BATCH, MOST_BATCHES = 16, 50
# In standard errors. Testing at this level after each of 50 batches is as strict as 1.96 once (Pocock's boundary).
Z_THRESHOLD = 2.8
# A prior counts as this many worlds in choosing which trial to run next. It has no weight in a verdict.
PRIOR_WEIGHT = 24
# Stopping a trial as soon as it is significant overstates its gap. So this share of the budget is kept for more
# sampling, until the gap is `PRECISE` standard errors.
SHARE_FOR_COSTS, PRECISE = 0.2, 8


def rate(
    moves: Iterable[MoveT], worlds: Iterable[WorldT], score: Callable[[WorldT, MoveT], float]
) -> tuple[Rating[MoveT], ...]:
    """Returns each move's average score, highest first, with the margin of its gap to the first."""
    scores: dict[MoveT, list[float]] = {move: [] for move in moves}
    columns = list(scores.items())
    for world in worlds:
        for move, column in columns:
            column.append(score(world, move))
    ranked = sorted(scores, key=lambda move: -sum(scores[move]))
    return tuple(
        Rating(move=move, expected=round(fmean(scores[move]), 2), margin=margin(scores[ranked[0]], scores[move]))
        for move in ranked
    )


def margin(best: Sequence[float], other: Sequence[float]) -> float:
    gap = Average()
    for ahead, behind in zip(best, other, strict=True):
        gap.add(ahead - behind)
    return round(gap.margin, 2)


def is_mistake(gap: float, margin: float, least: float) -> bool:
    """A gap counts only if it exceeds both its sampling error and `least`, the smallest cost worth reporting."""
    return gap > max(margin, least)


def verdict(gap: float, margin: float, least: float) -> Verdict:
    """Grades a gap. One that is above `least` but within its margin is unclear rather than good."""
    grade = "mistake" if is_mistake(gap, margin, least) else "good" if gap <= least else "unclear"
    return Verdict(grade=grade, cost=round(gap, 2), margin=round(margin, 2))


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
    prior: float
    """A cheap estimate of the gap."""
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
        """The mean gap, shrunk toward the prior."""
        return (self.gap.total + PRIOR_WEIGHT * self.prior) / (self.gap.count + PRIOR_WEIGHT)

    def confirms(self, least: float) -> bool:
        low = self.pessimistic
        return self.gap.count > 0 and is_mistake(
            self.gap.mean, self.gap.mean - low.mean + Z_THRESHOLD * low.error, least
        )

    def may_confirm(self, least: float) -> bool:
        return self.batches < MOST_BATCHES and self.estimated_gap + self.pessimistic.error > least

    @property
    def relative_error(self) -> float:
        """The standard error divided by the gap, or 0 if further sampling is pointless."""
        return self.pessimistic.error / self.gap.mean if self.batches < MOST_BATCHES and self.gap.mean > 0 else 0


def confirm(trials: Sequence[Trial], budget: float, least: float) -> list[float | None]:
    """Returns each trial's cost, or None if it is no clear mistake. The budget is exceeded by one batch at most."""
    work, waiting, confirmed = 0, list(trials), list[Trial]()
    while waiting and work < budget * (1 - SHARE_FOR_COSTS * bool(confirmed)):
        trial = max(waiting, key=attrgetter("estimated_gap"))
        work += trial.run_batch()
        if trial.confirms(least):
            confirmed.append(trial)
        if trial in confirmed or not trial.may_confirm(least):
            waiting.remove(trial)
    while confirmed and work < budget:
        trial = max(confirmed, key=attrgetter("relative_error"))
        if trial.relative_error < 1 / PRECISE:
            break
        work += trial.run_batch()
    return [trial.gap.mean if trial.confirms(least) else None for trial in trials]


def weigh(trial: Trial, budget: float, least: float) -> Verdict:
    """Samples until the gap is precise, whatever its sign. The budget is exceeded by one batch at most."""
    work = trial.run_batch()
    if trial.gap.count < 2:
        return Verdict(grade="unclear")
    while work < budget and trial.batches < MOST_BATCHES:
        if trial.pessimistic.error <= max(least / 4, trial.gap.mean / PRECISE):
            break
        work += trial.run_batch()
    return verdict(trial.gap.mean, trial.gap.margin, least)
