"""The arithmetic of ratings.

A match gives a *performance*: the opponents' mean rating, plus the lead over them that the cards do not explain.
A rating is the mean of a normal belief about a player's usual performance, which a Kalman filter updates.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from itertools import combinations_with_replacement
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from cardhall.games.core.averages import Z
from cardhall.games.core.rules import USUAL_SEATS
from cardhall.games.game import Game
from cardhall.games.match.position import Position

MEDIUM_RATING = 1500
NEWCOMERS_SPREAD = 350
DRIFT = 6
"""How far a player's strength may move in one match, or in a week without any, as a standard deviation."""
MOST_SURPRISE = 3
"""A performance counts as at most this many standard deviations from what was expected."""
SETTLED_MARGIN = 100

# Bots are mixed only with those of the next level.
OPPOSITIONS = [
    levels
    for pair in (("easy", "medium"), ("medium", "hard"))
    for levels in combinations_with_replacement(pair, USUAL_SEATS - 1)
]


class Skill(NamedTuple):
    mean: float = MEDIUM_RATING
    variance: float = NEWCOMERS_SPREAD**2

    @property
    def margin(self) -> float:
        """Half the 95% interval."""
        return Z * sqrt(self.variance)

    @property
    def provisional(self) -> bool:
        return round(self.margin) > SETTLED_MARGIN

    def after_weeks(self, weeks: float) -> "Skill":
        return self._replace(variance=min(self.variance + weeks * DRIFT**2, NEWCOMERS_SPREAD**2))


class Scale(NamedTuple):
    """A game's `rating.json`, which `training/anchors.py` measures."""

    medium_version: int
    """The Medium that is rated 1500, and that plays every rated match."""
    unit: float
    """The rating that a lead of one point a deal stands for. It never changes."""
    play_outs: int
    luck: float
    """The share of the play-outs' lead that is taken off. It is under 1, since they are few."""
    spread: float
    """The standard deviation of one player's performances."""
    anchors: Mapping[str, float]
    fingerprint: str
    """Identifies the play of the bots that were measured."""

    def bots_near(self, rating: float) -> tuple[str, ...]:
        return min(OPPOSITIONS, key=lambda levels: abs(fmean(map(self.anchors.__getitem__, levels)) - rating))

    def leads(self, end: Position, worths: Sequence[float]) -> list[float]:
        """Returns each seat's lead over the others, less what its cards were worth, in rating points."""
        rules = end.rules
        return [
            self.unit * (rules.lead(end.totals, seat) - self.luck * worth) / rules.deals
            for seat, worth in enumerate(worths)
        ]

    def update(self, skill: Skill, opposition: Skill, lead: float, weight: float = 1) -> Skill:
        """Returns the belief after a match. A weight under 1 counts it as that fraction of a match."""
        variance, noise = skill.variance + weight * DRIFT**2, self.spread**2 + opposition.variance
        most = MOST_SURPRISE * sqrt(variance + noise)
        surprise = max(-most, min(most, opposition.mean + lead - skill.mean))
        gain = weight * variance / (weight * variance + noise)
        return Skill(skill.mean + gain * surprise, (1 - gain) * variance)


def opposition_of(opponents: Sequence[Skill]) -> Skill:
    """Returns the belief about the opponents' mean rating."""
    return Skill(fmean(each.mean for each in opponents), fmean(each.variance for each in opponents) / len(opponents))


def weight_against(skill: Skill, opponent: Skill, meetings: int) -> float:
    """A match counts for less against someone who is less known than oneself, or who has often been met lately.

    Either might be a second account that loses on purpose.
    """
    return min(1, skill.variance / opponent.variance) / (1 + meetings) ** 2


def scale_of(game: Game) -> Scale | None:
    """Returns None for a game that has not been measured, and so cannot be rated."""
    return scale_in(game.rules.package)


@cache
def scale_in(package: str) -> Scale | None:
    path = files(package) / "rating.json"
    return Scale(**json.loads(path.read_bytes())) if path.is_file() else None
