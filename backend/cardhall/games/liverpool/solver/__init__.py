"""Finds the lay-down that sheds the most points. It keeps a card to discard, unless the whole hand must go."""

from functools import lru_cache

from cardhall.games.core.cards import JOKER, Cards, without
from cardhall.games.liverpool.contracts import HOUSE_CONTRACTS, POINTS, Contract, Layout
from cardhall.games.liverpool.moves import LayDown, NewMeld
from cardhall.games.liverpool.solver.arrangements import layouts
from cardhall.games.liverpool.solver.exact_melds import richest_exact
from cardhall.games.liverpool.solver.house_melds import MOST_JOKERS, richest_house
from cardhall.games.liverpool.solver.long_melds import richest_long


@lru_cache(maxsize=256)
def best_lay_down(hand: Cards, contract: Contract) -> LayDown | None:
    layout = best_layout(hand, contract)
    return as_move(layout, contract) if layout else None


def best_layout(hand: Cards, contract: Contract) -> Layout:
    if contract.whole_hand:
        return next(layouts(hand, contract), ())
    layout = richest(hand, contract)
    return richest_keeping_one(hand, contract) if sum(map(len, layout)) == len(hand) else layout


def as_move(layout: Layout, contract: Contract) -> LayDown:
    melds = (NewMeld(kind="set" if place < contract.sets else "run", cards=cards) for place, cards in enumerate(layout))
    return LayDown(melds=tuple(melds))


def richest(hand: Cards, contract: Contract) -> Layout:
    """Returns the layout with the most points, even if it takes the whole hand, or an empty one if there is none."""
    if contract in HOUSE_CONTRACTS and hand.count(JOKER) <= MOST_JOKERS:
        return richest_house(hand, contract)
    return richest_exact(hand, contract) if contract.exact else richest_long(hand, contract)


def richest_keeping_one(hand: Cards, contract: Contract) -> Layout:
    def shed(layout: Layout) -> int:
        return sum(map(contract.points, layout))

    best: Layout = ()
    for kept in sorted(dict.fromkeys(hand), key=POINTS.__getitem__):
        if shed(best) >= contract.points(without(hand, kept)):
            break
        best = max(best, richest(without(hand, kept), contract), key=shed)
    return best
