"""The deck, what its cards cost, and what each of the seven rounds asks for."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from cardhall.games.cards import JOKER, PACK, RANKS, Card
from cardhall.games.shapes import Shape

Kind = Literal["set", "run"]

DECK = PACK * 2 + (JOKER,) * 4
RANK_POINTS = dict(zip(RANKS, (2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 15), strict=True))
POINTS = {card: RANK_POINTS[card[0]] for card in PACK} | {JOKER: 25}


def points(cards: Iterable[Card]) -> int:
    return sum(map(POINTS.__getitem__, cards))


class ContractPart(Shape):
    kind: Kind
    size: int
    """The fewest cards that the meld may have."""


class Contract(NamedTuple):
    """Either several sets of one size, or one set and one run."""

    sets: int
    set_size: int
    run_size: int
    dealt: int

    @property
    def size(self) -> int:
        return self.sets * self.set_size + self.run_size

    @property
    def set_naturals(self) -> int:
        """The fewest natural cards that carry a set."""
        return (self.set_size + 1) // 2

    @property
    def parts(self) -> tuple[ContractPart, ...]:
        sets = (ContractPart(kind="set", size=self.set_size),) * self.sets
        return (*sets, ContractPart(kind="run", size=self.run_size)) if self.run_size else sets


CONTRACTS = {
    1: Contract(sets=2, set_size=3, run_size=0, dealt=10),
    2: Contract(sets=1, set_size=3, run_size=4, dealt=10),
    3: Contract(sets=2, set_size=4, run_size=0, dealt=10),
    4: Contract(sets=1, set_size=3, run_size=5, dealt=11),
    5: Contract(sets=2, set_size=5, run_size=0, dealt=12),
    6: Contract(sets=1, set_size=3, run_size=6, dealt=12),
    7: Contract(sets=3, set_size=4, run_size=0, dealt=12),
}
