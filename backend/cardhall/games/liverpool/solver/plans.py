"""A plan is the largest group of a hand's natural cards that one way of making the contract can use.

Where sets and several runs compete for cards, the runs choose first, so the plan may fall a card short of the largest.
Medium depends on plans, so their results and tie-breaks must never change.
"""

from functools import lru_cache
from itertools import combinations_with_replacement

from cardhall.games.core.cards import JOKER, SUITS, Card, Cards, without_cards
from cardhall.games.liverpool.contracts import HOUSE_CONTRACTS, Contract
from cardhall.games.liverpool.melds import HEIGHT, HIGH_LADDERS, by_rank
from cardhall.games.liverpool.solver.house_plans import house_plan

Heights = tuple[int, ...]
HIGH_ACE = 13


def plan(hand: Cards, contract: Contract, size: int = 0) -> Cards:
    """`size` is how many cards the seat holds after a draw, which matters where they must all be laid down."""
    if contract.runs and contract in HOUSE_CONTRACTS:
        return house_plan(hand, contract)
    spare = max(0, (size or len(hand)) - contract.size) if contract.whole_hand else 0
    return any_plan(hand, contract, spare)


def enlarges_plan(card: Card, hand: Cards, contract: Contract) -> bool:
    return len(plan((*hand, card), contract)) > len(plan(hand, contract, len(hand) + 1))


def outside_plan(hand: Cards, contract: Contract) -> Cards:
    return without_cards(hand, plan(hand, contract))


@lru_cache(maxsize=1024)
def any_plan(hand: Cards, contract: Contract, spare: int) -> Cards:
    """`spare` is how many places the melds may have beyond the contract's."""
    if not contract.runs:
        return in_sets(hand, contract, spare)
    ways = fullest_runs(hand, contract, spare)
    return max((cards + in_sets(without_cards(hand, cards), contract, 0) for cards in ways), key=len)


def in_sets(hand: Cards, contract: Contract, spare: int) -> Cards:
    if not contract.sets:
        return ()
    size = contract.set_size
    groups = sorted(by_rank(hand).values(), key=lambda group: (-len(group), (HEIGHT[group[0]] - 1) % 13))
    if not spare:
        sets = [group[start : start + size] for group in groups for start in range(0, len(group), size)]
        return sum(sorted(sets, key=len, reverse=True)[: contract.sets], ())
    best: Cards = ()
    for choice in combinations_with_replacement(groups[: contract.sets], contract.sets):
        shares = [(group, size * choice.count(group)) for group in dict.fromkeys(choice)]
        further = [card for group, places in shares for card in group[places:]]
        best = max(best, (*(card for group, places in shares for card in group[:places]), *further[:spare]), key=len)
    return best


def fullest_runs(hand: Cards, contract: Contract, spare: int) -> list[Cards]:
    """Returns the largest groups of cards that the runs can use, over all ways to share the runs among the suits."""
    suited: dict[str, list[int]] = {suit: [] for suit in SUITS}
    for card in hand:
        if card != JOKER:
            suited[card[1]].append(HEIGHT[card])
    ways: dict[tuple[int, int], list[Cards]] = {(0, 0): [()]}
    for suit, heights in suited.items():
        options = suit_ways(suit, tuple(sorted(heights)), contract, spare)
        for (runs, extra), known in list(ways.items()):
            for count, more, cards in options:
                if runs + count <= contract.runs and extra + more <= spare:
                    key, size = (runs + count, extra + more), len(known[0]) + len(cards)
                    rivals = ways.get(key, [()])
                    if size > len(rivals[0]):
                        ways[key] = [way + cards for way in known]
                    elif size == len(rivals[0]) and contract.sets:
                        ways[key] = rivals + [way + cards for way in known]
    most = max(len(known[0]) for known in ways.values())
    return [way for known in ways.values() for way in known if len(way) == most]


@lru_cache(maxsize=16384)
def suit_ways(suit: str, heights: Heights, contract: Contract, spare: int) -> list[tuple[int, int, Cards]]:
    """Returns the most cards usable in this suit, for each number of runs and of places beyond their minimum."""
    aces, found = heights.count(0) * contract.high_aces, dict[tuple[int, int], Heights]()
    for raised in range(aces + 1):
        for key, used in packings(heights[raised:] + (HIGH_ACE,) * raised, contract.runs, contract.run_size, spare):
            found[key] = max(found.get(key, ()), used, key=len)
    return [(*key, tuple(HIGH_LADDERS[suit][height] for height in used)) for key, used in found.items() if used]


@lru_cache(maxsize=32768)
def packings(heights: Heights, runs: int, size: int, spare: int) -> tuple[tuple[tuple[int, int], Heights], ...]:
    """Recurses on the lowest card, which is either left out or starts a run that takes every card up to some other."""
    if not heights or not runs:
        return (((0, 0), ()),)
    found, distinct = dict(packings(heights[1:], runs, size, spare)), sorted(set(heights))
    for count, top in enumerate(distinct, 1):
        if (extra := max(0, top + 1 - heights[0] - size)) > spare:
            break
        left = list(heights)
        for height in distinct[:count]:
            left.remove(height)
        for (others, more), used in packings(tuple(left), runs - 1, size, spare - extra):
            key = (others + 1, extra + more)
            if count + len(used) >= len(found.get(key, ())):
                found[key] = (*distinct[:count], *used)
    return tuple(found.items())
