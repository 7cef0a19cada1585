"""The plan for a set and a run under the default options. Medium depends on it, so even its ties must never change."""

from functools import lru_cache

from cardhall.games.core.cards import RANKS, Card, Cards, without
from cardhall.games.liverpool.contracts import Contract
from cardhall.games.liverpool.melds import HEIGHT, LADDERS, by_rank


@lru_cache(maxsize=256)
def house_plan(hand: Cards, contract: Contract) -> Cards:
    groups = sorted(by_rank(hand).values(), key=lambda group: (-len(group), RANKS.index(group[0][0])))
    size = contract.set_size
    best: Cards = ()
    largest = [group for group in groups if len(group) == len(groups[0])]
    for ladder in LADDERS.values():
        for run in fullest_runs(frozenset(hand).intersection(ladder), contract.run_size):
            if len(run) + min(size, len(largest[0])) > len(best):
                best = max(best, run + max([beside(run, group)[:size] for group in largest], key=len), key=len)
    return best


@lru_cache(maxsize=1024)
def fullest_runs(suited: frozenset[Card], size: int) -> tuple[Cards, ...]:
    """Returns each largest group of these cards that one run can use. A smaller one frees at most one for the set."""
    cards = sorted(suited, key=HEIGHT.__getitem__)
    runs = [tuple([card for card in cards if 0 <= HEIGHT[card] - HEIGHT[low] < size]) for low in cards]
    most = max(map(len, runs), default=0)
    return tuple(run for run in runs if len(run) == most)


def beside(run: Cards, group: Cards) -> Cards:
    return next((without(group, card) for card in run if card in group), group)
