"""A plan is the largest group of a hand's natural cards that one way of making the contract can use.

Medium rests on this, ties included, so it is frozen with Medium.
"""

from functools import lru_cache

from cardhall.games.cards import RANKS, Card, Cards, without
from cardhall.games.liverpool.contracts import Contract
from cardhall.games.liverpool.melds import LADDERS
from cardhall.games.liverpool.solver import by_rank


@lru_cache(maxsize=256)
def plan(hand: Cards, contract: Contract) -> Cards:
    groups = sorted(by_rank(hand).values(), key=lambda group: (-len(group), RANKS.index(group[0][0])))
    size = contract.set_size
    if not contract.run_size:
        sets = [group[start : start + size] for group in groups for start in range(0, len(group), size)]
        return sum(sorted(sets, key=len, reverse=True)[: contract.sets], ())
    best: Cards = ()
    for ladder in LADDERS.values():
        held = [card in hand for card in ladder]
        for low in range(len(ladder) - contract.run_size + 1):
            if groups and sum(held[low : low + contract.run_size]) + min(size, len(groups[0])) > len(best):
                run = tuple(card for card in ladder[low : low + contract.run_size] if card in hand)
                best = max(best, run + max((beside(run, group)[:size] for group in groups), key=len), key=len)
    return best


def beside(run: Cards, group: Cards) -> Cards:
    return next((without(group, card) for card in run if card in group), group)


def enlarges_plan(card: Card, hand: Cards, contract: Contract) -> bool:
    return len(plan((*hand, card), contract)) > len(plan(hand, contract))


def outside_plan(hand: Cards, contract: Contract) -> Cards:
    for card in plan(hand, contract):
        hand = without(hand, card)
    return hand
