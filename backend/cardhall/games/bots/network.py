"""A small network that scores each move from some facts about it. `training/shedding` makes its weights."""

import json
from functools import cache
from operator import mul
from pathlib import Path
from typing import Generic, NamedTuple

from cardhall.games.core.rules import MoveT

Facts = list[float]
SCALE = 1000
"""Weights are stored as whole thousandths."""


class Candidates(NamedTuple, Generic[MoveT]):
    """The moves worth weighing, with facts that hold for them all and facts about each."""

    situation: Facts
    moves: list[MoveT]
    facts: list[Facts]


class Network(NamedTuple):
    """One hidden layer. Each list has an item for each of its units."""

    situation: list[list[int]]
    move: list[list[int]]
    bias: list[int]
    output: list[int]

    def scores(self, situation: Facts, moves: list[Facts]) -> list[float]:
        """The logarithm of each move's chance of being chosen, give or take a constant."""
        shared = [sum(map(mul, row, situation), bias) for row, bias in zip(self.situation, self.bias, strict=True)]
        units = list(zip(self.move, shared, self.output, strict=True))
        return [
            sum(output * max(0, sum(map(mul, row, facts), start)) for row, start, output in units) / SCALE**2
            for facts in moves
        ]


@cache
def network_at(path: Path) -> Network:
    return Network(**json.loads(path.read_text()))
