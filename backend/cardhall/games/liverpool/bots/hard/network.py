"""A small neural network that rates a move. `backend/training/liverpool` makes its weights.

It uses fixed-point integers, in thousandths, so it plays the same on every machine.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from itertools import compress
from operator import mul
from struct import Struct

ONE = 1000
POINTS_A_UNIT = 30


class Layer:
    """Each row of weights is packed into one integer, 64 bits a column, so that one operation scales or adds a row."""

    def __init__(self, rows: list[list[int]]) -> None:
        *self.rows, self.bias = (sum(weight << 64 * column for column, weight in enumerate(row)) for row in rows)
        self.columns = Struct(f"<{len(rows[0])}q")
        self.signs = sum(1 << 64 * column + 63 for column in range(len(rows[0])))

    def weigh(self, inputs: Sequence[int], first_row: int = 0) -> int:
        total: int = sum(map(mul, filter(None, inputs), compress(self.rows[first_row:], inputs)))
        return total

    def outputs(self, total: int) -> Iterable[int]:
        """Unpacks the outputs, in millionths. Adding the sign bits stops a negative column borrowing from the next."""
        columns = (total + ONE * self.bias + self.signs) ^ self.signs
        return self.columns.unpack(columns.to_bytes(self.columns.size, "little"))


class Network:
    def __init__(self, thousandths: dict[str, list[list[int]]]) -> None:
        self.first, self.second, self.last = (Layer(thousandths[name]) for name in ("first", "second", "last"))

    def values(self, table: list[float], moves: Iterable[list[float]]) -> list[float]:
        """Returns, for each move, the points by which the seat expects to trail the others' average in this round."""
        shared_sum = self.first.weigh(to_fixed_point(table))
        return [self.value(shared_sum + self.first.weigh(to_fixed_point(move), len(table))) for move in moves]

    def value(self, total: int) -> float:
        wide = relu(self.first.outputs(total))
        narrow = relu(self.second.outputs(self.second.weigh(wide)))
        (value,) = self.last.outputs(self.last.weigh(narrow))
        return POINTS_A_UNIT * value / ONE**2


@cache
def trained(contracts: str) -> Network:
    """Loads the network for the house contracts or the classic ones."""
    return Network(json.loads((files(__package__) / f"{contracts}.json").read_bytes()))


def to_fixed_point(features: list[float]) -> list[int]:
    return [round(ONE * feature) if feature else 0 for feature in features]


def relu(millionths: Iterable[int]) -> list[int]:
    return [value // ONE if value > 0 else 0 for value in millionths]
