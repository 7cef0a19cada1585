"""A small neural network that rates a move. `backend/training/liverpool` makes its weights."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import compress
from operator import mul

Vector = Sequence[float]
POINTS_A_UNIT = 30


class Network:
    """Each layer has a row for each input, and a last row for its bias."""

    def __init__(self, thousandths: dict[str, list[list[int]]]) -> None:
        layers = {name: [[weight / 1000 for weight in row] for row in rows] for name, rows in thousandths.items()}
        self.first, self.second, self.last = layers["first"], layers["second"], layers["last"]

    def values(self, table: list[float], moves: Sequence[list[float]]) -> list[float]:
        """For each move, the points by which the seat expects to trail the others' average in this round."""
        # The moves of one decision have most facts in common, so each after the first adds only its differences.
        wide = weighed([*table, *moves[0], 1], self.first)
        values, rows = [], [wide, *self.first[len(table) : -1]]
        for move in moves:
            own = weighed([1, *(fact - other for fact, other in zip(move, moves[0], strict=True))], rows)
            narrow = weighed([*positive(own), 1], self.second)
            values.append(POINTS_A_UNIT * weighed([*positive(narrow), 1], self.last)[0])
        return values


@cache
def trained() -> Network:
    return Network(json.loads((files("cardhall.games.liverpool.hard") / "weights.json").read_bytes()))


def weighed(inputs: Vector, rows: Sequence[Vector]) -> Vector:
    factors = list(filter(None, inputs))
    return [sum(map(mul, factors, column)) for column in zip(*compress(rows, inputs), strict=True)]


def positive(vector: Vector) -> Vector:
    return [value if value > 0 else 0.0 for value in vector]
