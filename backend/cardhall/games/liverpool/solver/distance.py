"""How far a hand is from the contract."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, combinations_with_replacement

from cardhall.games.core.cards import JOKER, Card, Cards, without, without_cards
from cardhall.games.liverpool.contracts import Contract
from cardhall.games.liverpool.melds import ladders, naturals
from cardhall.games.liverpool.solver.plans import enlarges_plan, plan


def brings_nearer(card: Card, hand: Cards, contract: Contract) -> bool:
    """Tells whether the card helps a hand between turns. If the whole hand must go, it must enlarge the plan."""
    if contract.whole_hand:
        return card == JOKER or enlarges_plan(card, hand, contract)
    return cards_short((*hand, card), contract) < cards_short(hand, contract)


def is_spare(card: Card, hand: Cards, contract: Contract) -> bool:
    """Tells whether a seat that has drawn is as near the contract without this card."""
    rest = without(hand, card)
    if contract.whole_hand:
        return card != JOKER and len(plan(rest, contract, len(hand))) == len(plan(hand, contract))
    return cards_short(rest, contract) == cards_short(hand, contract)


@lru_cache(maxsize=256)
def cards_short(hand: Cards, contract: Contract) -> int:
    """Returns how many more cards the hand needs for the contract, counting its jokers."""
    plain, jokers, size = naturals(hand), hand.count(JOKER), contract.run_size
    pieces = run_pieces(plain, contract)
    set_places, set_naturals = map(min, zip(*set_gaps(plain, contract), strict=True))
    fewest = contract.size

    def search(left: Cards, runs: int, first: int, places: int, natural_places: int) -> None:
        nonlocal fewest
        if not runs:
            gaps = set_gaps(left, contract)
            fewest = min(fewest, *(max(natural_places + bare, places + empty - jokers) for empty, bare in gaps))
            return
        for place, piece in enumerate(pieces[first:], first):
            if max(natural_places + set_naturals, places + runs * (size - len(piece)) + set_places - jokers) >= fewest:
                break
            if all(card in left for card in piece):
                rest = without_cards(left, piece)
                search(rest, runs - 1, place, places + size - len(piece), natural_places + (not piece))

    search(plain, contract.runs, 0, 0, 0)
    return fewest


def run_pieces(plain: Cards, contract: Contract) -> list[Cards]:
    """Returns every group of these cards that one shortest run could hold, the largest first."""
    size, pieces = contract.run_size, set[Cards]()
    for ladder in ladders(contract.high_aces).values() if contract.runs else ():
        for low in range(len(ladder) - size + 1):
            held = [card for card in ladder[low : low + size] if card in plain]
            pieces.update(piece for count in range(len(held) + 1) for piece in combinations(held, count))
    return sorted(pieces, key=len, reverse=True)


def set_gaps(plain: Cards, contract: Contract) -> Iterable[tuple[int, int]]:
    counts = sorted(Counter(card[0] for card in plain).values(), reverse=True) if contract.sets else []
    return gaps_beside(tuple(counts[: contract.sets]), contract)


@lru_cache(maxsize=1024)
def gaps_beside(counts: tuple[int, ...], contract: Contract) -> set[tuple[int, int]]:
    """Returns, for each way to make sets from these rank counts, the empty places and how many need natural cards."""
    gaps = set()
    for choice in combinations_with_replacement(enumerate((0, *counts)), contract.sets):
        shares = [(sets, held) for (_, held), sets in Counter(choice).items()]
        empty = sum(max(0, sets * contract.set_size - held) for sets, held in shares)
        gaps.add((empty, sum(max(0, sets * contract.set_naturals - held) for sets, held in shares)))
    return gaps
