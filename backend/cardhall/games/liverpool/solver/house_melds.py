"""Finds the lay-down with the most points under the default options, with up to four jokers.

Another natural card never spoils a set, so the search chooses only ranks, and for a run a stretch of one suit. Medium
lays down what this finds, so its results, including how it breaks ties, must never change.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from cardhall.games.core.cards import JOKER, Card, Cards, without
from cardhall.games.liverpool.contracts import POINTS, RANK_POINTS, Contract, Layout, points
from cardhall.games.liverpool.melds import LADDERS, RUN_RANKS, by_rank, naturals

MOST_JOKERS = 4


def shed(layout: Layout) -> int:
    return sum(map(points, layout))


def richest_house(hand: Cards, contract: Contract) -> Layout:
    groups = {rank: cards for rank, cards in by_rank(hand).items() if len(cards) >= contract.set_naturals}
    if contract.run_size:
        return richest_set_and_run(hand, groups, contract)
    return richest_sets(groups, hand.count(JOKER), contract)


def richest_sets(groups: dict[str, Cards], jokers: int, contract: Contract) -> Layout:
    """Two sets always have room for four jokers, so choices are compared by their natural cards alone."""
    best, most = dict[str, int](), 0
    usable = [rank for rank, cards in groups.items() if len(cards) + jokers >= contract.set_size]
    for ranks in combinations_with_replacement(usable, contract.sets):
        shares = {rank: ranks.count(rank) for rank in ranks}
        worth = sum(RANK_POINTS[rank] * len(groups[rank]) for rank in shares)
        if (
            worth > most
            and all(len(groups[rank]) >= share * contract.set_naturals for rank, share in shares.items())
            and sum(max(0, share * contract.set_size - len(groups[rank])) for rank, share in shares.items()) <= jokers
        ):
            best, most = shares, worth
    sets = [groups[rank][place::share] for rank, share in best.items() for place in range(share)]
    for _ in range(jokers if sets else 0):
        shortest = min((cards for cards in sets if 2 * cards.count(JOKER) < len(cards)), key=len)
        sets[sets.index(shortest)] += (JOKER,)
    return tuple(sets)


def richest_set_and_run(hand: Cards, groups: dict[str, Cards], contract: Contract) -> Layout:
    jokers = hand.count(JOKER)
    sets = sorted(groups.values(), key=points, reverse=True)
    best: Layout = ()
    most = 0
    for stretch in stretches(hand, contract.run_size) if sets else ():
        upper_bound = points(naturals(stretch)) + jokers * POINTS[JOKER]
        for group in sets:
            if upper_bound + points(group) <= most:
                break
            for cards, run in sharings(group, stretch):
                layout = with_jokers(cards, run, jokers - run.count(JOKER), contract)
                if shed(layout) > most:
                    best, most = layout, shed(layout)
    return best


def stretches(hand: Cards, size: int) -> Iterator[Cards]:
    """Yields every run of at least `size` that the hand can make, with jokers only where it lacks the card."""
    held, jokers = set(hand), hand.count(JOKER)
    for ladder in LADDERS.values():
        if len(held.intersection(ladder)) + jokers < size:
            continue
        rungs = tuple(card if card in held else JOKER for card in ladder)
        for low in range(len(rungs) - size + 1):
            for high in range(low + size, len(rungs) + 1):
                if rungs[low:high].count(JOKER) > jokers:
                    break
                yield rungs[low:high]


def sharings(group: Cards, run: Cards) -> Iterator[tuple[Cards, Cards]]:
    """A card that both melds want goes to the run, or else to the set and leaves a joker in its place."""
    shared = next((card for card in group if card in run), None)
    if shared is None:
        yield group, run
    else:
        yield without(group, shared), run
        yield group, joker_for(shared, run)


def with_jokers(cards: Cards, run: Cards, spare: int, contract: Contract) -> Layout:
    if spare < max(0, contract.set_size - len(cards)) or len(cards) < contract.set_naturals or not naturals(run):
        return ()
    in_set = min(spare, len(cards))
    # Only a full run swaps cards for jokers. A shorter one takes them at an end, which `stretches` already covers.
    if len(run) == len(RUN_RANKS):
        for cheapest in sorted(naturals(run), key=POINTS.__getitem__)[: spare - in_set]:
            run = joker_for(cheapest, run)
    return cards + (JOKER,) * in_set, run


def joker_for(card: Card, run: Cards) -> Cards:
    return tuple(JOKER if other == card else other for other in run)
