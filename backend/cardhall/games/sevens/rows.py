"""A suit's row starts at the seven, and grows both ways. The options say which end the ace is at."""

from collections.abc import Iterable
from functools import cache

from cardhall.games.core.cards import PACK, RANKS, SUITS, Card, Cards

SUIT_SIZE = 13
ROW_RANKS = {"high": RANKS, "low": "A" + RANKS[:-1]}


class Rows:
    """Which cards must be played before which. Code that plays out thousands of deals uses bitmasks, in row order."""

    def __init__(self, opening: Card, ranks: str) -> None:
        self.opening, self.ranks, self.seven = opening, ranks, ranks.index("7")
        self.sides_behind = {card: self.sides_of(card) for card in PACK}
        self.behind = {card: frozenset(sum(sides, ())) for card, sides in self.sides_behind.items()}
        self.opened_by = {card: frozenset(side[0] for side in sides) for card, sides in self.sides_behind.items()}
        self.opened_by[opening] |= {"7" + suit for suit in SUITS} - {opening}

        self.bit = {card: 1 << SUIT_SIZE * SUITS.index(card[1]) + ranks.index(card[0]) for card in PACK}
        self.card = {bit: card for card, bit in self.bit.items()}
        self.low, self.high = self.of_ranks(ranks[: self.seven]), self.of_ranks(ranks[self.seven + 1 :])
        self.sevens, self.ends = self.of_ranks("7"), self.of_ranks(ranks[0] + ranks[-1])
        self.bits_behind = {self.bit[card]: self.bits(self.behind[card]) for card in PACK}
        self.bits_opened = {self.bit[card]: self.bits(self.opened_by[card]) for card in PACK}

    def sides_of(self, card: Card) -> tuple[Cards, ...]:
        """Returns the cards that must wait for this one, nearest first: one side of the row, or both for a seven."""
        place = self.ranks.index(card[0])
        lower, higher = self.ranks[:place][::-1], self.ranks[place + 1 :]
        sides = [lower] * (place <= self.seven) + [higher] * (place >= self.seven)
        return tuple(tuple(rank + card[1] for rank in side) for side in sides if side)

    def fitting_after(self, fitting: frozenset[Card], laid: Card) -> frozenset[Card]:
        return fitting - {laid} | self.opened_by[laid]

    def fitting_on(self, table: Iterable[Card]) -> frozenset[Card]:
        """Returns every card that fits a table, whoever holds it."""
        laid = set(table)
        return frozenset({self.opening}).union(*(self.opened_by[card] for card in laid)) - laid

    def bits(self, cards: Iterable[Card]) -> int:
        return sum(self.bit[card] for card in cards)

    def of_ranks(self, ranks: str) -> int:
        return self.bits(card for card in PACK if card[0] in ranks)

    def fitting(self, laid: int) -> int:
        """Returns the bitmask of the cards that fit, once the opening card has been laid."""
        return (laid << 1 & self.high | laid >> 1 & self.low | self.sevens) & ~laid


@cache
def rows_of(opening: Card, ranks: str) -> Rows:
    return Rows(opening, ranks)
