"""Explains why some cards are not the contract, by the fewest cards that must be removed or added."""

from collections.abc import Iterator
from heapq import nsmallest
from itertools import combinations_with_replacement
from typing import NamedTuple

from cardhall.games.core.cards import JOKER, Cards, without_cards
from cardhall.games.core.shapes import Reason, because
from cardhall.games.liverpool.contracts import Contract
from cardhall.games.liverpool.melds import by_rank, ladders, naturals

NOT_BEGUN = ""
# With several melds there are too many interpretations to try, so a beam search keeps only the best few.
READINGS_KEPT, MANY_CARDS = 12, 30


class Runs(NamedTuple):
    """A stretch of a suit for each run that is begun, with the cards that they lack and the cards left over."""

    stretches: tuple[Cards, ...]
    holes: Cards
    left: Cards


class Attempt(NamedTuple):
    """One interpretation of the cards: the runs, and a rank for each set."""

    runs: Runs
    ranks: tuple[str, ...]
    strays: int
    places: int
    missing: int


def shortfall(cards: Cards, contract: Contract) -> Reason:
    if contract.exact and len(cards) > contract.size:
        return because("too_many_cards", count=contract.size)
    groups, jokers = by_rank(cards), cards.count(JOKER)
    closest = min(
        attempts(cards, contract),
        key=lambda attempt: (
            attempt.strays + attempt.missing,
            attempt.strays,
            -sum(len(groups.get(rank, ())) for rank in set(attempt.ranks)),
        ),
    )
    (stretches, holes, left), ranks = closest.runs, closest.ranks
    in_sets = {rank: cards[: room(ranks.count(rank), contract)] for rank, cards in by_rank(left).items()}
    if strays := without_cards(left, sum(in_sets.values(), ())):
        high_ace = any(run[-1][0] == "K" and "A" + run[-1][1] in strays for run in stretches)
        code = "ace_is_low" if high_ace and not contract.high_aces else "stray_cards"
        return because(code, cards=list(strays))
    if not closest.missing or (contract.exact and closest.missing + jokers > closest.places):
        return because("too_many_jokers", cards=list(cards))
    wanted = [
        rank
        for rank in dict.fromkeys(ranks)
        if rank != NOT_BEGUN
        for _ in range(ranks.count(rank) * contract.set_size - len(in_sets[rank]))
    ]
    return because(
        "cards_missing",
        count=closest.missing,
        ranks=wanted,
        cards=list(holes),
        sets=ranks.count(NOT_BEGUN),
        runs=contract.runs - len(stretches),
        jokers=jokers,
    )


def room(sets: int, contract: Contract) -> int | None:
    """Returns how many cards of a rank that many sets can take, or None if there is no limit."""
    return sets * contract.set_size if contract.exact or not sets else None


def attempts(cards: Cards, contract: Contract) -> Iterator[Attempt]:
    jokers = cards.count(JOKER)
    for runs in begun_runs(naturals(cards), jokers, contract):
        groups, unbegun = by_rank(runs.left), contract.runs - len(runs.stretches)
        largest = sorted(groups, key=lambda rank: -len(groups[rank]))[: contract.sets + 1]
        for ranks in combinations_with_replacement((NOT_BEGUN, *filter(largest.__contains__, groups)), contract.sets):
            strays, places, natural_places = len(runs.left), len(runs.holes) + unbegun * contract.run_size, unbegun
            for rank in set(ranks):
                sets = ranks.count(rank)
                held = len(groups.get(rank, ())[: room(sets, contract)])
                strays -= held
                places += max(0, sets * contract.set_size - held)
                natural_places += max(0, sets * contract.set_naturals - held)
            yield Attempt(runs, ranks, strays, places, max(natural_places, places - jokers))


def begun_runs(plain: Cards, jokers: int, contract: Contract) -> Iterator[Runs]:
    """Yields the interpretations with no run, then those with one, and so on."""

    def distance(runs: Runs) -> tuple[int, int]:
        return len(runs.left) + max(0, len(runs.holes) - jokers), len(runs.holes)

    readings = [Runs((), (), plain)]
    yield from readings
    for _ in range(contract.runs):
        kept = nsmallest(READINGS_KEPT if len(plain) <= MANY_CARDS else 1, readings, key=distance)
        readings = list({frozenset(more.stretches): more for runs in kept for more in grown(runs, contract)}.values())
        yield from readings if contract.runs == 1 else nsmallest(READINGS_KEPT**2, readings, key=distance)


def grown(runs: Runs, contract: Contract) -> Iterator[Runs]:
    """Yields `runs` with one more stretch, which is as short as it can be for the cards that it covers."""
    held, size = set(runs.left), contract.run_size
    for ladder in ladders(contract.high_aces).values():
        for low in range(len(ladder) - size + 1):
            for high in range(low + size, (low + size if contract.exact else len(ladder)) + 1):
                stretch = ladder[low:high]
                if {stretch[0], stretch[-1]} <= held or (len(stretch) == size and not held.isdisjoint(stretch)):
                    holes = without_cards(stretch, runs.left)
                    yield Runs((*runs.stretches, stretch), runs.holes + holes, without_cards(runs.left, stretch))
