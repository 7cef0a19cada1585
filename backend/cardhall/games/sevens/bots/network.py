"""A small neural network that rates each card that fits. `backend/training/sevens` makes its weights.

Weights are whole thousandths, so every machine reaches the same answer. A row of them is packed into one big
integer, 64 bits a weight, so that adding two rows or scaling one is a single step for Python.
"""

import json
import struct
from functools import cache
from importlib.resources import files
from itertools import compress
from operator import mul

from cardhall.games.sevens.bots.features import deal_facts, lies, side_facts
from cardhall.games.sevens.bots.memory import Memory
from cardhall.games.sevens.rows import Rows

ONE = 1000
# Added to each packed number before unpacking, so that a negative one borrows nothing from its neighbour.
LIFT = 1 << 63


class Network:
    """It sums up each side of each row alike, then weighs the side that a card is on against all eight."""

    def __init__(self, layers: dict[str, list[list[int]]]) -> None:
        self.side, self.deal_to_side, self.deal, self.every_side, self.played_side = (
            list(map(packed, layers[name])) for name in ("side", "deal_to_side", "deal", "every_side", "played_side")
        )
        self.worth = [weight for (weight,) in layers["worth"]]

    def worths(self, memory: Memory, rows: Rows) -> dict[int, float]:
        """Each card that can be played, in row order, with its worth in chips. Only the differences mean anything."""
        sides = lies(memory, rows)
        whole = deal_facts(memory, sides, rows)
        backdrop, width = sum(compress(self.deal_to_side, whole)), len(self.every_side)
        summaries = [
            positive(sum(compress(self.side, side_facts(memory, lie, rows)), backdrop), width) for lie in sides
        ]
        pooled = list(map(sum, zip(*summaries, strict=True)))
        shared = ONE * sum(compress(self.deal, whole)) + times(pooled, self.every_side)

        def worth(card: int) -> float:
            played = compress(summaries, (lie.front == card for lie in sides))
            hidden = shared + sum(times(summary, self.played_side) for summary in played)
            return times(positive(hidden, len(self.worth)), self.worth) / ONE**3

        return {card: worth(card) for card in sorted({lie.front for lie in sides if lie.front & memory.hand})}


@cache
def trained() -> Network:
    return Network(json.loads((files(__package__) / "weights.json").read_bytes()))


def packed(row: list[int]) -> int:
    return sum(weight << 64 * place for place, weight in enumerate(row))


@cache
def lifts(width: int) -> int:
    return packed([LIFT] * width)


def positive(row: int, width: int) -> list[int]:
    """Unpack a row, with zero for whatever is negative."""
    lifted = struct.unpack(f"<{width}Q", (row + lifts(width)).to_bytes(8 * width, "little"))
    return [value - LIFT if value > LIFT else 0 for value in lifted]


def times(amounts: list[int], rows: list[int]) -> int:
    return sum(map(mul, amounts, rows))
