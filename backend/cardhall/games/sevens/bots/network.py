"""A small neural network that rates each card that fits. `backend/training/sevens` makes its weights.

Weights are integers in thousandths, so every machine gets the same answer. A row of them is packed into one big
integer, 64 bits a weight, so that adding two rows or scaling one is a single step for Python.
"""

import json
import struct
from functools import cache
from importlib.resources import files
from itertools import compress
from operator import mul

from cardhall.games.sevens.bots.features import deal_features, side_features, side_states
from cardhall.games.sevens.bots.memory import Memory
from cardhall.games.sevens.rows import Rows

ONE = 1000
# This is added to each packed number before unpacking, so that a negative one borrows nothing from its neighbour.
OFFSET = 1 << 63


class Network:
    """Encodes each of the eight sides with shared weights, then scores a card from its own side and the sum of all."""

    def __init__(self, layers: dict[str, list[list[int]]]) -> None:
        self.side, self.deal_to_side, self.deal, self.every_side, self.played_side = (
            list(map(packed, layers[name])) for name in ("side", "deal_to_side", "deal", "every_side", "played_side")
        )
        self.worth = [weight for (weight,) in layers["worth"]]

    def worths(self, memory: Memory, rows: Rows) -> dict[int, float]:
        """Returns each playable card, in row order, with its value in chips. Only the differences mean anything."""
        sides = side_states(memory, rows)
        whole = deal_features(memory, sides, rows)
        shared_sum, width = sum(compress(self.deal_to_side, whole)), len(self.every_side)
        summaries = [
            relu(sum(compress(self.side, side_features(memory, state, rows)), shared_sum), width) for state in sides
        ]
        pooled = list(map(sum, zip(*summaries, strict=True)))
        shared = ONE * sum(compress(self.deal, whole)) + dot(pooled, self.every_side)

        def worth(card: int) -> float:
            played = compress(summaries, (state.front == card for state in sides))
            hidden = shared + sum(dot(summary, self.played_side) for summary in played)
            return dot(relu(hidden, len(self.worth)), self.worth) / ONE**3

        return {card: worth(card) for card in sorted({state.front for state in sides if state.front & memory.hand})}


@cache
def trained() -> Network:
    return Network(json.loads((files(__package__) / "weights.json").read_bytes()))


def packed(row: list[int]) -> int:
    return sum(weight << 64 * place for place, weight in enumerate(row))


@cache
def offsets(width: int) -> int:
    return packed([OFFSET] * width)


def relu(row: int, width: int) -> list[int]:
    """Unpacks a row, and replaces negative values with zero."""
    shifted = struct.unpack(f"<{width}Q", (row + offsets(width)).to_bytes(8 * width, "little"))
    return [value - OFFSET if value > OFFSET else 0 for value in shifted]


def dot(amounts: list[int], rows: list[int]) -> int:
    return sum(map(mul, amounts, rows))
