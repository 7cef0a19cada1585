"""Judges moves by play-outs, in any game.

A game supplies *worlds*, which are deals that the seat could not tell from the real one, and a way to play one out
after a move. Moves are always compared in the same worlds, so the gaps between them are much surer than their scores.

`rate` scores every move in a fixed number of worlds, and suits quick play-outs. `confirm` suits slow ones: it shares a
budget among a few suspected mistakes, and leaves each as soon as its answer is clear. `weigh` spends a budget on one.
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

WORLDS_A_LOOK, MOST_LOOKS = 16, 50
# In standard errors. Chance passes this at any of fifty looks as seldom as it passes 1.96 at one (Pocock's boundary).
CLEAR = 2.8
# A prior weighs as much as this many worlds in choosing what to play out next, and nothing in a verdict.
PRIOR_WEIGHT = 24
# A trial that stops when it is ahead overstates its gap. So part of the budget is kept for playing on, until the gap is
# this many standard errors.
SHARE_FOR_COSTS, PRECISE = 0.2, 8


def rate(
    moves: Iterable[MoveT], worlds: Iterable[WorldT], score: Callable[[WorldT, MoveT], float]
) -> tuple[Rating[MoveT], ...]:
    """Each move's average score, highest first, with the margin of its gap to the first."""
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
    """A gap counts only if it is clear of its sampling error, and large enough to be worth a player's thought."""
    return gap > max(margin, least)


def verdict(gap: float, margin: float, least: float) -> Verdict:
    """A move is not called good merely because too few worlds were played to condemn it."""
    grade = "mistake" if is_mistake(gap, margin, least) else "good" if gap <= least else "unclear"
    return Verdict(grade=grade, cost=round(gap, 2), margin=round(margin, 2))


class Sample(NamedTuple):
    """One world, played out after both moves."""

    gap: float
    """How much better the rival did than the move made."""
    work: int
    """What that took, in any unit that follows CPU time."""


@dataclass(eq=False)
class Trial:
    """A move that was made against one rival. The rival is chosen beforehand, so its luck cannot have got it chosen."""

    samples: Iterator[Sample]
    prior: float
    """A cheap guess at the gap."""
    worst_case: float
    """How far a rare world might go against the rival."""
    gap: Average = field(default_factory=Average)
    looks: int = 0

    def look(self) -> int:
        """Play out some more worlds, and return the work."""
        samples = list(islice(self.samples, WORLDS_A_LOOK))
        for sample in samples:
            self.gap.add(sample.gap)
        self.looks = self.looks + 1 if samples else MOST_LOOKS
        return sum(sample.work for sample in samples)

    @property
    def wary(self) -> Average:
        """The gaps and one worst case, since a gamble that seldom pays looks like a sure loss until it first wins."""
        gap = replace(self.gap)
        gap.add(-self.worst_case)
        return gap

    @property
    def promise(self) -> float:
        return (self.gap.total + PRIOR_WEIGHT * self.prior) / (self.gap.count + PRIOR_WEIGHT)

    def confirms(self, least: float) -> bool:
        wary = self.wary
        return self.gap.count > 0 and is_mistake(self.gap.mean, self.gap.mean - wary.mean + CLEAR * wary.error, least)

    def may_confirm(self, least: float) -> bool:
        return self.looks < MOST_LOOKS and self.promise + self.wary.error > least

    @property
    def vagueness(self) -> float:
        """The gap's standard error as a share of it, or 0 once there is no more to learn."""
        return self.wary.error / self.gap.mean if self.looks < MOST_LOOKS and self.gap.mean > 0 else 0


def confirm(trials: Sequence[Trial], budget: float, least: float) -> list[float | None]:
    """For each trial, what the move cost if it was clearly a mistake. The budget is overrun by one look at most."""
    work, waiting, confirmed = 0, list(trials), list[Trial]()
    while waiting and work < budget * (1 - SHARE_FOR_COSTS * bool(confirmed)):
        trial = max(waiting, key=attrgetter("promise"))
        work += trial.look()
        if trial.confirms(least):
            confirmed.append(trial)
        if trial in confirmed or not trial.may_confirm(least):
            waiting.remove(trial)
    while confirmed and work < budget:
        trial = max(confirmed, key=attrgetter("vagueness"))
        if trial.vagueness < 1 / PRECISE:
            break
        work += trial.look()
    return [trial.gap.mean if trial.confirms(least) else None for trial in trials]


def weigh(trial: Trial, budget: float, least: float) -> Verdict:
    """Play on until the gap is well known, whichever way it points. The budget is overrun by one look at most."""
    work = trial.look()
    if trial.gap.count < 2:
        return Verdict(grade="unclear")
    while work < budget and trial.looks < MOST_LOOKS and trial.wary.error > max(least / 4, trial.gap.mean / PRECISE):
        work += trial.look()
    return verdict(trial.gap.mean, trial.gap.margin, least)
