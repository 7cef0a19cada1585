"""The network with which every game's Hard values moves. `backend/training` makes the weights.

It uses fixed-point integers, in thousandths, so it plays the same on every machine.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from itertools import compress
from operator import mul
from struct import Struct
from typing import Generic, NamedTuple

from cardhall.games.bots.features import Features
from cardhall.games.core.rules import MoveT

ONE = 1000
Weights = Mapping[str, Sequence[Sequence[int]]]
"""Each layer has a row for each input, and then one for its biases."""


class Candidates(NamedTuple, Generic[MoveT]):
    """Some moves, with the features that they share and the features of each."""

    situation: Features
    moves: list[MoveT]
    features: list[Features]
    parts: Sequence[Features] = ()
    """Like pieces of the situation, such as the sides of Sevens' rows. They share weights, and their sum is used."""


class Layer:
    """Each row of weights is packed into one integer, 32 bits a column, so that one operation scales or adds a row."""

    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        self.columns = Struct(f"<{len(rows[0])}i")
        # Flipping the sign bits makes every column positive, so that none borrows from the next.
        self.signs = sum(1 << 32 * column + 31 for column in range(len(rows[0])))
        packed = (int.from_bytes(self.columns.pack(*row), "little") for row in rows)
        *self.rows, bias = ((row ^ self.signs) - self.signs for row in packed)
        self.start = ONE * bias + self.signs

    def weigh(self, inputs: Sequence[int], first_row: int = 0) -> int:
        total: int = sum(map(mul, filter(None, inputs), compress(self.rows[first_row:], inputs)))
        return total

    def outputs(self, total: int) -> Iterable[int]:
        """Adds the biases, and unpacks the outputs in millionths."""
        return self.columns.unpack(((total + self.start) ^ self.signs).to_bytes(self.columns.size, "little"))

    def rectified(self, total: int) -> list[int]:
        return [value // ONE if value > 0 else 0 for value in self.outputs(total)]


class Network:
    def __init__(self, weights: Weights) -> None:
        self.first, self.second, self.last = (Layer(weights[name]) for name in ("first", "second", "last"))

    def values(self, candidates: Candidates[MoveT]) -> dict[MoveT, float]:
        """Returns the result in points to expect after each move. One that is listed twice gets its better value."""
        situation, moves, features, parts = candidates
        first, shared, row, pooled = self.first, self.first.weigh(fixed_point(situation)), len(situation), 0
        if parts:
            hidden = [first.rectified(shared + first.weigh(fixed_point(part), row)) for part in parts]
            pooled = self.second.weigh(list(map(sum, zip(*hidden, strict=True))), len(hidden[0]))
            row += len(parts[0])
        values = dict[MoveT, float]()
        for move, own in zip(moves, features, strict=True):
            wide = first.rectified(shared + first.weigh(fixed_point(own), row))
            (value,) = self.last.outputs(self.last.weigh(self.second.rectified(pooled + self.second.weigh(wide))))
            values[move] = max(value / ONE**2, values.get(move, value / ONE**2))
        return values


@cache
def trained(package: str, name: str = "weights") -> Network:
    return Network(json.loads((files(package) / f"{name}.json").read_bytes()))


def fixed_point(features: Features) -> list[int]:
    return [round(ONE * feature) if feature else 0 for feature in features]


def best_of(values: Mapping[MoveT, float]) -> MoveT:
    return max(values, key=values.__getitem__)


def promoted(values: Mapping[MoveT, float], surely_best: Iterable[MoveT], by: float = 1 / ONE) -> dict[MoveT, float]:
    """Puts moves that are provably best on top, by at least that much, since the network's error could hide them."""
    top, sure = max(values.values()), set(surely_best)
    return {move: top if move in sure else min(value, top - by * bool(sure)) for move, value in values.items()}
