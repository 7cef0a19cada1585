"""A small network that scores each move from its features. `training/shedding` makes its weights."""

import json
from functools import cache
from operator import mul
from pathlib import Path
from typing import Generic, NamedTuple

from cardhall.games.core.rules import MoveT

Features = list[float]
SCALE = 1000
"""Weights are stored as integers, multiplied by this."""


class Candidates(NamedTuple, Generic[MoveT]):
    """The moves to consider, with the features that they share and the features of each."""

    situation: Features
    moves: list[MoveT]
    features: list[Features]


class Network(NamedTuple):
    """A network with one hidden layer. Each list has an item for each hidden unit."""

    situation: list[list[int]]
    move: list[list[int]]
    bias: list[int]
    output: list[int]

    def scores(self, situation: Features, moves: list[Features]) -> list[float]:
        """Returns each move's logit: the logarithm of its probability, up to a constant."""
        shared = [sum(map(mul, row, situation), bias) for row, bias in zip(self.situation, self.bias, strict=True)]
        units = list(zip(self.move, shared, self.output, strict=True))
        return [
            sum(output * max(0, sum(map(mul, row, features), start)) for row, start, output in units) / SCALE**2
            for features in moves
        ]


@cache
def network_at(path: Path) -> Network:
    return Network(**json.loads(path.read_text()))
