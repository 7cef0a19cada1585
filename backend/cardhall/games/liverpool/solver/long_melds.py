"""Finds the lay-down with the most points when melds may be longer than the contract asks, with up to six jokers.

A spare joker nearly always finds a place, so the search is over natural cards: stretches of each suit for the runs,
and ranks for the sets. Only a choice that could beat the best so far is made into melds.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from cardhall.games.core.cards import JOKER, SUITS, Cards, without_cards
from cardhall.games.liverpool.contracts import POINTS, RANK_POINTS, Contract, Layout
from cardhall.games.liverpool.melds import by_rank, ladders, naturals, read_run
from cardhall.games.liverpool.solver.runs import fillings

IMPOSSIBLE = -10_000


class Runs(NamedTuple):
    worth: int
    stretches: tuple[Cards, ...]
    cards: Cards
    """The natural cards that they take."""


NO_RUNS = Runs(0, (), ())


def richest_long(hand: Cards, contract: Contract) -> Layout:
    plain, jokers = naturals(hand), hand.count(JOKER)
    choices = set_choices(by_rank(plain), jokers, contract)
    suits = [suit_runs(plain, suit, jokers, contract) for suit in SUITS] if contract.runs and choices else []
    best: Layout = ()
    most = -jokers * contract.joker_points  # Points are counted as if every joker were shed.

    @cache
    def upper_bound(suit: int, runs: int, spare: int) -> int:
        if not runs or suit == len(suits):
            return max([worth for worth, wild, _ in choices if wild <= spare and not runs], default=IMPOSSIBLE)
        return max(
            ways[0].worth + upper_bound(suit + 1, runs - count, spare - holes)
            for (count, holes), ways in suits[suit].items()
            if count <= runs and holes <= spare
        )

    def search(suit: int, chosen: Runs, spare: int) -> None:
        runs = contract.runs - len(chosen.stretches)
        if not runs:
            settle(chosen, spare)
            return
        groups = [
            (upper_bound(suit + 1, runs - count, spare - holes), holes, ways)
            for (count, holes), ways in (suits[suit].items() if suit < len(suits) else ())
            if count <= runs and holes <= spare
        ]
        for to_come, holes, ways in sorted(groups, key=lambda group: -group[0] - group[2][0].worth):
            for worth, stretches, cards in ways:
                if chosen.worth + worth + to_come <= most:
                    break
                more = Runs(chosen.worth + worth, chosen.stretches + stretches, chosen.cards + cards)
                search(suit + 1, more, spare - holes)

    def settle(chosen: Runs, spare: int) -> None:
        nonlocal best, most
        for worth, wild, ranks in choices:
            if chosen.worth + worth <= most:
                break
            shared = sum([POINTS[card] for card in chosen.cards if card[0] in ranks])
            if wild <= spare and chosen.worth + worth - shared > most:
                for layout in made(chosen, ranks, hand, contract):
                    if (shed := contract.points(sum(layout, ())) - jokers * contract.joker_points) > most:
                        best, most = layout, shed

    search(0, NO_RUNS, jokers)
    return best


def set_choices(groups: dict[str, Cards], jokers: int, contract: Contract) -> list[tuple[int, int, tuple[str, ...]]]:
    """Lists the points, the jokers needed and the ranks of each way to make the sets, with the most points first."""
    least = max(contract.set_naturals, contract.set_size - jokers)
    choices = []
    for ranks in combinations_with_replacement([rank for rank in groups if len(groups[rank]) >= least], contract.sets):
        shares = [(rank, len(groups[rank]), ranks.count(rank)) for rank in set(ranks)]
        wild = sum(max(0, sets * contract.set_size - held) for _, held, sets in shares)
        if wild <= jokers and all(held >= sets * contract.set_naturals for _, held, sets in shares):
            choices.append((sum(RANK_POINTS[rank] * held for rank, held, _ in shares), wild, ranks))
    return sorted(choices, reverse=True)


def suit_runs(plain: Cards, suit: str, jokers: int, contract: Contract) -> dict[tuple[int, int], list[Runs]]:
    """Lists the ways to make runs in one suit, by the number of runs and of jokers, with the most points first."""
    ladder, size, ranks = ladders(contract.high_aces)[suit], contract.run_size, Counter(card[0] for card in plain)
    left = {card: plain.count(card) for card in ladder}
    held = [card in plain for card in ladder]
    # A run never stops just short of a card that nothing else could need. An ace may be needed at the other end.
    plenty = contract.sets * contract.set_size + 2 * contract.runs
    free = [
        (not contract.sets or not contract.set_naturals <= ranks[card[0]] < plenty) and ladder.count(card) == 1
        for card in ladder
    ]
    found = defaultdict(list, {(0, 0): [NO_RUNS]})

    def extend(runs: Runs, holes: int, first: int, first_top: int) -> None:
        """Runs start and end in rising order, since one inside another could trade ends with it."""
        count = len(runs.stretches) + 1
        for low in range(first, len(ladder) - size + 1):
            if low and free[low - 1] and left[ladder[low - 1]]:
                continue
            worth, wild, taken = runs.worth, holes, []
            for top in range(low, len(ladder)):
                if left[card := ladder[top]]:
                    left[card] -= 1
                    worth += POINTS[card]
                    taken.append(card)
                elif (wild := wild + 1) > jokers:
                    break
                length = top + 1 - low
                if top < first_top or length < size:
                    continue
                if any(held[low : top + 1]) if length == size else held[low] and held[top]:
                    stops_short = top + 1 < len(ladder) and free[top + 1] and left[ladder[top + 1]]
                    if stops_short and count == contract.runs:
                        continue
                    more = Runs(worth, (*runs.stretches, ladder[low : top + 1]), (*runs.cards, *taken))
                    if not stops_short:
                        found[count, wild].append(more)
                    if count < contract.runs:
                        extend(more, wild, low, top)
            for card in taken:
                left[card] += 1

    extend(NO_RUNS, 0, 0, 0)
    return {key: sorted(ways, key=lambda way: -way.worth) for key, ways in found.items()}


def made(chosen: Runs, ranks: tuple[str, ...], hand: Cards, contract: Contract) -> Iterator[Layout]:
    """A card that a set wants too goes to the run, or else to the set and leaves a joker in its place."""
    shared = [card for card in chosen.cards if card[0] in ranks]
    for given in product(*(((), (card,)) for card in shared)):
        in_runs = without_cards(chosen.cards, sum(given, ()))
        spare = hand.count(JOKER) - sum(map(len, chosen.stretches)) + len(in_runs)
        groups = by_rank(without_cards(hand, in_runs))
        shares = Counter(ranks).items()
        sets = [groups.get(rank, ())[place::share] for rank, share in shares for place in range(share)]
        needed = sum(max(0, contract.set_size - len(cards)) for cards in sets)
        if spare < needed or any(len(cards) < contract.set_naturals for cards in sets):
            continue
        if (runs := next(fillings(chosen.stretches, in_runs), None)) is not None:
            yield with_jokers(sets, list(runs), spare, contract)


def with_jokers(sets: list[Cards], runs: list[Cards], spare: int, contract: Contract) -> Layout:
    """Puts each spare joker on the shortest set with room, or on a run's end, or in place of a run's cheapest card."""
    top = len(ladders(contract.high_aces)["C"])
    for _ in range(spare):
        if roomy := [cards for cards in sets if 2 * cards.count(JOKER) < len(cards)]:
            sets[sets.index(min(roomy, key=len))] += (JOKER,)
        elif runs and len(run := min(runs, key=len)) < top:
            at_bottom = read_run(run, contract.high_aces)[0][0] == "A"
            runs[runs.index(run)] = (*run, JOKER) if at_bottom else (JOKER, *run)
        elif runs:
            _, nth, place = min(
                (POINTS[card], nth, place) for nth, run in enumerate(runs) for place, card in enumerate(run)
            )
            runs[nth] = (*runs[nth][:place], JOKER, *runs[nth][place + 1 :])
    return (*sets, *runs)
