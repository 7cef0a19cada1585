"""Which lay-down and which additions leave the lightest hand, counting the melds already on the table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardhall.games.cards import JOKER, Cards, without
from cardhall.games.liverpool.contracts import POINTS, Contract
from cardhall.games.liverpool.melds import TableMeld, beyond, naturals, tabled
from cardhall.games.liverpool.moves import ENDS, AddCard, End, LayDown
from cardhall.games.liverpool.solver import best_lay_down

# Each card left in the hand is one more to find a place for before going out, which is worth about this much.
POINTS_A_CARD = 10


class Shedding(NamedTuple):
    additions: tuple[AddCard, ...]
    left: Cards
    """Empty if the additions would take even the discard, in which case the last of them is not made."""

    @property
    def burden(self) -> int:
        """The dearest card's points do not count, since it can be the discard."""
        return sum(sorted(map(POINTS.__getitem__, self.left))[:-1]) + POINTS_A_CARD * len(self.left)

    def adding(self, place: int, card: str, end: End | None = None) -> "Shedding":
        return Shedding((*self.additions, AddCard(meld=place, card=card, end=end)), without(self.left, card))


def lightest_lay_down(hand: Cards, contract: Contract, melds: tuple[TableMeld, ...]) -> LayDown:
    """For a hand that has one. The richest may spend a rank that the table would take, or a joker that could bridge."""
    return min(dict.fromkeys(lay_downs(hand, contract)), key=lambda lay_down: following(lay_down, hand, melds).burden)


def following(lay_down: LayDown, hand: Cards, melds: tuple[TableMeld, ...]) -> Shedding:
    for card in (card for meld in lay_down.melds for card in meld.cards):
        hand = without(hand, card)
    return best_shedding(hand, melds + tuple(tabled(meld, 0) for meld in lay_down.melds))


def lay_downs(hand: Cards, contract: Contract) -> Iterator[LayDown]:
    """The richest with each number of jokers, and the richest that does without each of its melds."""
    plain = naturals(hand)
    for jokers in range(hand.count(JOKER), -1, -1):
        richest = best_lay_down(plain + (JOKER,) * jokers, contract)
        if richest is None:
            return
        yield richest
        for meld in richest.melds:
            rank_or_suit = naturals(meld.cards)[0][0 if meld.kind == "set" else 1]
            rest = tuple(card for card in plain if rank_or_suit not in card)
            if other := best_lay_down(rest + (JOKER,) * jokers, contract):
                yield other


def best_shedding(hand: Cards, melds: Sequence[TableMeld]) -> Shedding:
    ends = [(place, end, beyond(meld, end)) for place, meld in enumerate(melds) if meld.kind == "run" for end in ENDS]
    ways = (onto_sets(way, melds) for way in onto_runs(Shedding((), hand), ends))
    return min(ways, key=lambda way: way.burden)


def onto_runs(way: Shedding, ends: Sequence[tuple[int, End, Cards]]) -> Iterator[Shedding]:
    """Natural cards always go on. Each joker either bridges a gap at this end or is saved for a later one."""
    if not ends:
        yield way
        return
    (place, end, cards), *later = ends
    for card in cards:
        if card not in way.left:
            if JOKER not in way.left:
                break
            yield from onto_runs(way, later)
        way = way.adding(place, card if card in way.left else JOKER, end)
    yield from onto_runs(way, later)


def onto_sets(way: Shedding, melds: Sequence[TableMeld]) -> Shedding:
    for place, meld in enumerate(melds):
        if meld.kind == "set":
            room = len(meld.cards) - 2 * meld.cards.count(JOKER)
            for card in way.left:
                if card != JOKER and card[0] == meld.stands_for[0]:
                    way, room = way.adding(place, card), room + 1
            for _ in range(min(room, way.left.count(JOKER))):
                way = way.adding(place, JOKER)
    return way
