"""Says what keeps some cards from being the contract, by the fewest cards to put back or to find."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement
from typing import NamedTuple

from cardhall.games.cards import JOKER, Cards, without
from cardhall.games.liverpool.contracts import Contract
from cardhall.games.liverpool.melds import LADDERS, naturals
from cardhall.games.liverpool.solver import by_rank
from cardhall.games.shapes import Reason

NOT_BEGUN = ""


class Attempt(NamedTuple):
    """One reading of the cards: a rank for each set, and a stretch of a suit for the run."""

    ranks: tuple[str, ...]
    stretch: Cards
    in_run: Cards
    strays: int
    missing: int


def shortfall(cards: Cards, contract: Contract) -> Reason:
    groups, jokers = by_rank(cards), cards.count(JOKER)
    closest = min(
        attempts(cards, groups, contract),
        key=lambda attempt: (
            attempt.strays + attempt.missing,
            attempt.strays,
            -sum(len(groups.get(rank, ())) for rank in set(attempt.ranks)),
        ),
    )
    left = naturals(cards)
    for card in closest.in_run:
        left = without(left, card)
    if strays := [card for card in left if card[0] not in closest.ranks]:
        top = closest.stretch[-1] if closest.stretch else ""
        high_ace = top.startswith("K") and "A" + top[1] in strays
        return Reason(code="ace_is_low" if high_ace else "stray_cards", params={"cards": strays})
    if not closest.missing:
        return Reason(code="too_many_jokers", params={"cards": list(cards)})
    ranks = [
        rank
        for rank in dict.fromkeys(closest.ranks)
        if rank != NOT_BEGUN
        for _ in range(closest.ranks.count(rank) * contract.set_size - sum(card[0] == rank for card in left))
    ]
    return Reason(
        code="cards_missing",
        params={
            "count": closest.missing,
            "ranks": ranks,
            "cards": [card for card in closest.stretch if card not in closest.in_run],
            "sets": closest.ranks.count(NOT_BEGUN),
            "runs": int(contract.run_size > 0 and not closest.stretch),
            "jokers": jokers,
        },
    )


def cards_short(hand: Cards, contract: Contract) -> int:
    """The fewest more cards with which the hand would hold the contract, counting its jokers."""
    counts, jokers = Counter(card[0] for card in naturals(hand)), hand.count(JOKER)
    ranks = [rank for rank, _ in counts.most_common(None if contract.run_size else contract.sets)]
    size, least = contract.set_size, contract.set_naturals

    def short(in_sets: Iterable[tuple[int, int]], in_run: int) -> int:
        """`in_sets` has, for each rank, how many sets are of it and how many cards they get."""
        places, natural_places = contract.run_size - in_run, int(contract.run_size > 0 and not in_run)
        for sets, held in in_sets:
            places += max(0, sets * size - held)
            natural_places += max(0, sets * least - held)
        return max(natural_places, places - jokers)

    if not contract.run_size:
        choices = combinations_with_replacement((NOT_BEGUN, *ranks), contract.sets)
        return min(short([(choice.count(rank), counts[rank]) for rank in set(choice)], 0) for choice in choices)
    stretches = (ladder[low : low + contract.run_size] for ladder in LADDERS.values() for low in range(len(ladder)))
    runs = {
        frozenset(card[0] for card in stretch if card in hand)
        for stretch in stretches
        if len(stretch) == contract.run_size
    }
    # A card that both melds want may go to either.
    ways = {
        (counts[rank] - (rank in run and to_run), len(run) - (rank in run and not to_run))
        for run in runs
        for rank in (NOT_BEGUN, *ranks)
        for to_run in (True, False)
    }
    return min(short([(1, in_set)], in_run) for in_set, in_run in ways)


def attempts(cards: Cards, groups: dict[str, Cards], contract: Contract) -> Iterator[Attempt]:
    jokers = cards.count(JOKER)
    choices = list(combinations_with_replacement((NOT_BEGUN, *groups), contract.sets))
    for stretch, in_run in begun_runs(frozenset(cards), contract.run_size):
        lent = {card[0] for card in in_run}
        for ranks in choices:
            used, places = len(in_run), (len(stretch) or contract.run_size) - len(in_run)
            natural_places = int(contract.run_size > 0 and not stretch)
            for rank in set(ranks):
                held = len(groups.get(rank, ())) - (rank in lent)
                used += held
                places += max(0, ranks.count(rank) * contract.set_size - held)
                natural_places += max(0, ranks.count(rank) * contract.set_naturals - held)
            yield Attempt(ranks, stretch, in_run, len(cards) - jokers - used, max(natural_places, places - jokers))


def begun_runs(held: frozenset[str], size: int) -> Iterator[tuple[Cards, Cards]]:
    """No run at all, then each stretch that is as short as it can be for the cards that it takes in."""
    yield (), ()
    for ladder in LADDERS.values() if size else ():
        for low in range(len(ladder) - size + 1):
            for high in range(low + size, len(ladder) + 1):
                stretch = ladder[low:high]
                in_run = tuple(card for card in stretch if card in held)
                if in_run and (len(stretch) == size or {stretch[0], stretch[-1]} <= held):
                    yield stretch, in_run
