"""A small neural network that rates each card that fits. `backend/training/sevens` makes its weights."""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from itertools import compress
from operator import mul

from cardhall.games.sevens.hard.features import deal_facts, lies, side_facts
from cardhall.games.sevens.hard.memory import Memory

Vector = Sequence[float]


class Network:
    """It sums up each side of each row alike, then weighs the side that a card is on against all eight."""

    def __init__(self, thousandths: dict[str, list[list[int]]]) -> None:
        layers = {name: [[weight / 1000 for weight in row] for row in rows] for name, rows in thousandths.items()}
        # Facts are yes or no, so their layers add up rows. The other layers multiply by columns.
        self.side, self.deal_to_side, self.deal = layers["side"], layers["deal_to_side"], layers["deal"]
        self.every_side, self.played_side, self.worth = (
            list(zip(*layers[name], strict=True)) for name in ("every_side", "played_side", "worth")
        )

    def worths(self, memory: Memory) -> dict[int, float]:
        """Each card that can be played, in pack order, with its worth in chips. Only the differences mean anything."""
        sides = lies(memory)
        whole = deal_facts(memory, sides)
        backdrop = total(compress(self.deal_to_side, whole))
        summaries = [positive(total([backdrop, *compress(self.side, side_facts(memory, lie))])) for lie in sides]
        shared = total([times(total(summaries), self.every_side), *compress(self.deal, whole)])

        def worth(card: int) -> float:
            played = total(compress(summaries, (lie.front == card for lie in sides)))
            return times(positive(total([shared, times(played, self.played_side)])), self.worth)[0]

        return {card: worth(card) for card in sorted({lie.front for lie in sides if lie.front & memory.hand})}


@cache
def trained() -> Network:
    return Network(json.loads((files("cardhall.games.sevens.hard") / "weights.json").read_bytes()))


def total(vectors: Iterable[Vector]) -> Vector:
    return list(map(sum, zip(*vectors, strict=True)))


def times(vector: Vector, columns: Iterable[Vector]) -> Vector:
    return [sum(map(mul, vector, column)) for column in columns]


def positive(vector: Vector) -> Vector:
    return [value if value > 0 else 0.0 for value in vector]
