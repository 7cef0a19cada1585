"""Finds the swaps and additions that leave the best hand. Medium depends on this, so its results must never change."""

from collections.abc import Sequence
from heapq import nsmallest
from typing import NamedTuple

from cardhall.games.core.cards import JOKER, Cards, without
from cardhall.games.liverpool.contracts import POINTS
from cardhall.games.liverpool.melds import TableMeld, beyond, naturals, replaced
from cardhall.games.liverpool.moves import ENDS, AddCard, End, SwapJoker

# Each card left in the hand must still be shed before going out, which costs about this many points.
POINTS_A_CARD = 10
# The search keeps this many partial solutions. Only a very large hand has more ways to extend the runs.
WAYS_KEPT = 48

OpenEnd = tuple[int, End, Cards]


class Way(NamedTuple):
    added: tuple[tuple[int, str, End | None], ...]
    left: Cards

    def adding(self, place: int, card: str, end: End | None = None) -> "Way":
        return Way((*self.added, (place, card, end)), without(self.left, card))


class Shedding(NamedTuple):
    moves: tuple[AddCard | SwapJoker, ...]
    left: Cards
    """Empty if even the discard could be added. `moves` then stops short of it."""

    @property
    def burden(self) -> int:
        return burden(self.left)


def burden(hand: Cards) -> int:
    """Returns the cost of keeping this hand. Its highest card's points do not count, since that can be discarded."""
    return sum(sorted(map(POINTS.__getitem__, hand))[:-1]) + POINTS_A_CARD * len(hand)


def best_shedding(hand: Cards, melds: Sequence[TableMeld], joker_swap: bool) -> Shedding:
    """Finds the best swaps and additions. Swaps come first, since a joker fits wherever the swapped card would."""
    swaps = []
    for place, meld in enumerate(melds) if joker_swap and len(hand) > 1 else ():
        for card in replaced(meld):
            if card in hand:
                swaps.append(SwapJoker(meld=place, card=card))
                hand = (*without(hand, card), JOKER)
    added, left = lightest(hand, melds)
    additions = (AddCard(meld=place, card=card, end=end) for place, card, end in added[: len(hand) - 1])
    return Shedding((*swaps, *additions), left)


def lightest(hand: Cards, melds: Sequence[TableMeld]) -> Way:
    ends = [(place, end, beyond(meld, end)) for place, meld in enumerate(melds) if meld.kind == "run" for end in ENDS]
    ways = [Way((), hand)]
    for end in ends:
        ways = list({way.left: way for earlier in ways for way in onto_run(earlier, end)}.values())
        if len(ways) > WAYS_KEPT:
            ways = nsmallest(WAYS_KEPT, ways, key=lambda way: len(naturals(way.left)) - 2 * way.left.count(JOKER))
    return min((spare_jokers(onto_sets(way, melds), ends) for way in ways), key=lambda way: burden(way.left))


def onto_run(way: Way, open_end: OpenEnd) -> list[Way]:
    """Lists the ways to extend a run to each natural card, with jokers in the gaps. The longest comes first."""
    (place, end, cards), ways = open_end, [way]
    for card in cards:
        if card in way.left:
            way = way.adding(place, card, end)
            ways.append(way)
        elif JOKER in way.left:
            way = way.adding(place, JOKER, end)
        else:
            break
    return ways[::-1]


def onto_sets(way: Way, melds: Sequence[TableMeld]) -> Way:
    for place, meld in enumerate(melds):
        if meld.kind == "set":
            room = len(meld.cards) - 2 * meld.cards.count(JOKER)
            for card in way.left:
                if card != JOKER and card[0] == meld.stands_for[0]:
                    way, room = way.adding(place, card), room + 1
            for _ in range(min(room, way.left.count(JOKER))):
                way = way.adding(place, JOKER)
    return way


def spare_jokers(way: Way, ends: Sequence[OpenEnd]) -> Way:
    for place, end, cards in ends if JOKER in way.left else ():
        room = len(cards) - sum((at, side) == (place, end) for at, _, side in way.added)
        for _ in range(min(room, way.left.count(JOKER))):
            way = way.adding(place, JOKER, end)
    return way
