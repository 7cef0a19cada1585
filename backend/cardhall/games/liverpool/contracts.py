"""The deck, what its cards cost, and what each of the seven rounds asks for."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from cardhall.games.core.cards import JOKER, PACK, RANKS, Card, Cards
from cardhall.games.core.shapes import Shape
from cardhall.games.liverpool.options import LiverpoolOptions

Kind = Literal["set", "run"]

# A layout lists the sets of a lay-down, then its runs.
Layout = tuple[Cards, ...]

DECK = PACK * 2 + (JOKER,) * 4
LARGE_DECK = PACK * 3 + (JOKER,) * 6
RANK_POINTS = dict(zip(RANKS, (2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 15), strict=True))
POINTS = {card: RANK_POINTS[card[0]] for card in PACK} | {JOKER: 25}


def deck_for(seats: int) -> Cards:
    return DECK if seats <= 4 else LARGE_DECK


def points(cards: Iterable[Card]) -> int:
    """Counts a joker as the default 25. `Contract.points` follows the options."""
    return sum(map(POINTS.__getitem__, cards))


class ContractPart(Shape):
    kind: Kind
    size: int
    """The fewest cards that the meld may have."""


class Contract(NamedTuple):
    """All that decides which lay-downs a round allows, and what they are worth."""

    sets: int = 0
    set_size: int = 0
    runs: int = 0
    run_size: int = 0
    high_aces: bool = False
    exact: bool = False
    """Whether a meld may not be laid any longer than its size."""
    whole_hand: bool = False
    joker_points: int = POINTS[JOKER]

    @property
    def size(self) -> int:
        return self.sets * self.set_size + self.runs * self.run_size

    @property
    def set_naturals(self) -> int:
        """The fewest natural cards that a set needs."""
        return (self.set_size + 1) // 2

    @property
    def parts(self) -> tuple[ContractPart, ...]:
        return (part("set", self.set_size),) * self.sets + (part("run", self.run_size),) * self.runs

    def worth(self, card: Card) -> int:
        return self.joker_points if card == JOKER else POINTS[card]

    def points(self, cards: Iterable[Card]) -> int:
        return sum(map(self.worth, cards))


@cache
def part(kind: Kind, size: int) -> ContractPart:
    return ContractPart(kind=kind, size=size)


HOUSE_CONTRACTS = (
    Contract(sets=2, set_size=3),
    Contract(sets=1, set_size=3, runs=1, run_size=4),
    Contract(sets=2, set_size=4),
    Contract(sets=1, set_size=3, runs=1, run_size=5),
    Contract(sets=2, set_size=5),
    Contract(sets=1, set_size=3, runs=1, run_size=6),
    Contract(sets=3, set_size=4),
)
CLASSIC_CONTRACTS = tuple(
    Contract(melds.count("S"), 3 * ("S" in melds), melds.count("R"), 4 * ("R" in melds))
    for melds in ("SS", "SR", "RR", "SSS", "SSR", "SRR", "RRR")
)
DEALT = {"house": (10, 10, 10, 11, 12, 12, 12), "classic": (10, 10, 10, 12, 12, 12, 12)}
LAST_ROUND = 7


@lru_cache(maxsize=1024)
def contracts_of(options: LiverpoolOptions) -> dict[int, Contract]:
    """Returns the contracts of all seven rounds, by round number."""
    contracts = {}
    for number, contract in enumerate(HOUSE_CONTRACTS if options.contracts == "house" else CLASSIC_CONTRACTS, 1):
        whole_hand = number == LAST_ROUND and not options.last_discard
        contracts[number] = contract._replace(
            high_aces=options.aces == "both",
            exact=not (options.add_same_turn or whole_hand),
            whole_hand=whole_hand,
            joker_points=options.joker_points,
        )
    return contracts
