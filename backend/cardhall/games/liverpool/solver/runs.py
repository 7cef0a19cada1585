"""Several runs at once: which stretches of the suits can take some cards, and which card goes to which."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product

from cardhall.games.core.cards import JOKER, Cards, without_cards
from cardhall.games.liverpool.contracts import Contract
from cardhall.games.liverpool.melds import HEIGHT, ladders, naturals


def run_layouts(cards: Cards, jokers: int, contract: Contract) -> Iterator[tuple[Cards, ...]]:
    """Yields every way to make the contract's runs of exactly these natural cards and jokers."""
    seen = set()
    for stretches in coverings(cards, jokers, contract.runs, contract):
        for runs in fillings(stretches, cards):
            if (way := tuple(sorted(runs))) not in seen:
                seen.add(way)
                yield runs


def coverings(
    cards: Cards, jokers: int, runs: int, contract: Contract, last: tuple[str, int, int] = ("", 0, 0)
) -> Iterator[tuple[Cards, ...]]:
    """Yields stretches with exactly one place for each card and joker, each after `last` by suit and height."""
    places, size = len(cards) + jokers, contract.run_size
    suits = {card[1] for card in cards}
    if not runs or len(suits) > runs or places < runs * size:
        if not (runs or places):
            yield ()
        return
    first = min(suits, default="S")
    # The lowest card left must be in this stretch or a later one. An ace may be used high instead.
    lowest = min([HEIGHT[card] or 13 * contract.high_aces for card in cards if card[1] == first], default=13)
    for suit, ladder in ladders(contract.high_aces).items():
        for low in range(lowest + 1 if suit == first else len(ladder)) if last[0] <= suit <= first else ():
            longest = size if contract.exact else places - (runs - 1) * size
            for high in range(low + (places if runs == 1 else size), min(low + longest, len(ladder)) + 1):
                left = without_cards(cards, ladder[low:high])
                spare = places - (high - low) - len(left)
                if spare < 0:
                    break
                if (suit, low, high) >= last:
                    rests = coverings(left, spare, runs - 1, contract, (suit, low, high))
                    yield from ((ladder[low:high], *rest) for rest in rests)


def fillings(stretches: Sequence[Cards], cards: Cards) -> Iterator[tuple[Cards, ...]]:
    """Yields each way to share the cards, which must all fit, among the stretches, with a natural card in each."""
    if any(set(cards).isdisjoint(stretch) for stretch in stretches):
        return
    places: dict[str, list[tuple[int, int]]] = {}
    for run, stretch in enumerate(stretches):
        for place, card in enumerate(stretch):
            places.setdefault(card, []).append((run, place))
    for choice in product(*(combinations(places[card], count) for card, count in Counter(cards).items())):
        filled = set().union(*choice)
        runs = tuple(
            tuple(card if (run, place) in filled else JOKER for place, card in enumerate(stretch))
            for run, stretch in enumerate(stretches)
        )
        if all(map(naturals, runs)):
            yield runs
