"""Turns the costs of a seat's choices into an accuracy from 0 to 100, on a scale that Medium's play sets."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from math import exp, log1p
from statistics import fmean
from typing import NamedTuple

from cardhall.games.core.rules import AnyRules

MEDIUM_ACCURACY = 70
DAMPED_FROM = 4
"""A cost counts in full while it is well under this many times Medium's mean, and then ever less."""


class Standard(NamedTuple):
    """How Medium plays among Mediums, at one size of table. `training/calibration.py` measures it."""

    opening_value: float
    """The mean value of the best move at a deal's first choice."""
    cost: float
    """The mean cost of a choice."""
    steepness: float
    """This makes Medium's mean accuracy `MEDIUM_ACCURACY`."""

    def accuracy(self, costs: Sequence[float]) -> float:
        """Large costs are damped, so that one blunder does not hide how the rest of a match was played."""
        loss = fmean(log1p(cost / (DAMPED_FROM * self.cost)) for cost in costs)
        return round(100 * exp(-self.steepness * loss), 1)


def standard_of(rules: AnyRules, name: str = "standards") -> Standard:
    return standards_in(rules.package, name)[rules.seats]


@cache
def standards_in(package: str, name: str) -> dict[int, Standard]:
    stored = json.loads((files(package) / f"{name}.json").read_bytes())
    return {int(seats): Standard(**fields) for seats, fields in stored.items()}
