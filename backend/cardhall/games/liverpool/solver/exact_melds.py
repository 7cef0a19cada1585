"""Finds the lay-down with the most points when each meld must be exactly the contract's size, by branch and bound.

What a hand has and what a meld needs are each one number, with a field for every card and rank, so that one
subtraction tells whether the meld can still be made. A set needs only its rank, and gets its cards last.
"""

from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from cardhall.games.core.cards import JOKER, PACK, RANKS, Cards, without_cards
from cardhall.games.liverpool.contracts import RANK_POINTS, Contract, Layout, points
from cardhall.games.liverpool.melds import by_rank, ladders, naturals

FIELD = {name: 1 << 5 * place for place, name in enumerate((*RANKS, *PACK))}
# These are the top bits of the fields. A subtraction clears one if its field goes below zero.
GUARDS = 16 * sum(FIELD.values())
IMPOSSIBLE = -10_000


class Candidate(NamedTuple):
    worth: int
    """The points of its natural cards."""
    needs: int
    cards: Cards


def stock_of(cards: Cards) -> int:
    return sum(FIELD[card] + FIELD[card[0]] for card in cards)


def richest_exact(hand: Cards, contract: Contract) -> Layout:
    plain, jokers = naturals(hand), hand.count(JOKER)
    runs = run_candidates(plain, jokers, contract) if contract.runs else []
    slots = [runs] * contract.runs + [set_candidates(plain, jokers, contract)] * contract.sets
    best: list[Candidate] = []
    most = 0

    @cache
    def upper_bound(slot: int, spare: int) -> int:
        """Returns the most points that the remaining melds could shed if they never needed the same card."""
        if slot == len(slots):
            return 0
        return max(
            (
                group[0].worth + wild * contract.joker_points + upper_bound(slot + 1, spare - wild)
                for wild, group in enumerate(slots[slot][: spare + 1])
                if group
            ),
            default=IMPOSSIBLE,
        )

    def search(chosen: list[Candidate], stock: int, spare: int, worth: int, last: tuple[int, int]) -> None:
        """Avoids permutations by taking melds of a kind in one order: from `last`, by jokers and then by place."""
        nonlocal best, most
        slot = len(chosen)
        if slot == len(slots):
            best, most = chosen, worth
            return
        fewest, first = (0, 0) if slot == contract.runs else last
        for wild, group in enumerate(slots[slot][fewest : spare + 1], fewest):
            so_far, to_come = worth + wild * contract.joker_points, upper_bound(slot + 1, spare - wild)
            for place in range(first if wild == fewest else 0, len(group)):
                meld = group[place]
                if so_far + meld.worth + to_come <= most:
                    break
                if (left := stock - meld.needs) & GUARDS == GUARDS:
                    search([*chosen, meld], left, spare - wild, so_far + meld.worth, (wild, place))

    search([], GUARDS + stock_of(plain), jokers, 0, (0, 0))
    return dealt_out(best, plain, contract)


def dealt_out(melds: list[Candidate], plain: Cards, contract: Contract) -> Layout:
    runs = tuple(meld.cards for meld in melds[: contract.runs])
    left, sets = without_cards(plain, sum(runs, ())), []
    for meld in melds[contract.runs :]:
        cards = by_rank(left)[meld.cards[0][0]][: len(meld.cards)]
        sets.append(cards + (JOKER,) * (contract.set_size - len(cards)))
        left = without_cards(left, cards)
    return (*sets, *runs)


def set_candidates(plain: Cards, jokers: int, contract: Contract) -> list[list[Candidate]]:
    """Lists the possible sets, grouped by how many jokers they use, with the most points first."""
    groups = sorted(by_rank(plain).items(), key=lambda item: -RANK_POINTS[item[0]])
    counts = range(contract.set_size, max(contract.set_naturals, contract.set_size - jokers) - 1, -1)
    return [
        [Candidate(n * RANK_POINTS[rank], n * FIELD[rank], cards[:n]) for rank, cards in groups if len(cards) >= n]
        for n in counts
    ]


def run_candidates(plain: Cards, jokers: int, contract: Contract) -> list[list[Candidate]]:
    held, size = frozenset(plain), contract.run_size
    suits = [(ladder, held.intersection(ladder)) for ladder in ladders(contract.high_aces).values()]
    return [
        sorted([run for ladder, suited in suits for run in runs_in(ladder, suited, size, wild)], reverse=True)
        for wild in range(min(jokers + 1, size))
    ]


@lru_cache(maxsize=4096)
def runs_in(ladder: Cards, suited: frozenset[str], size: int, jokers: int) -> tuple[Candidate, ...]:
    """Returns one run for each possible choice of natural cards."""
    found = {}
    for low in range(len(ladder) - size + 1):
        stretch = ladder[low : low + size]
        for cards in combinations([card for card in stretch if card in suited], size - jokers):
            found[cards] = tuple(card if card in cards else JOKER for card in stretch)
    return tuple(Candidate(points(cards), stock_of(cards), run) for cards, run in found.items())
