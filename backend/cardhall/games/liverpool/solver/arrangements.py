"""Every way to use all of some cards: as the contract, or on one meld of the table."""

from collections.abc import Iterator
from itertools import combinations, product

from cardhall.games.core.cards import JOKER, Cards, without_cards
from cardhall.games.liverpool.contracts import Contract, Layout
from cardhall.games.liverpool.melds import TableMeld, beyond, by_rank, naturals
from cardhall.games.liverpool.moves import AddCard, End
from cardhall.games.liverpool.solver.runs import run_layouts


def layouts(cards: Cards, contract: Contract) -> Iterator[Layout]:
    """Yields each way to lay all the cards down as the contract. Sets that differ only by suit count as one way."""
    if len(cards) < contract.size or (contract.exact and len(cards) > contract.size):
        return
    plain, jokers = naturals(cards), cards.count(JOKER)
    for in_sets in shares_for_sets(plain, contract):
        for wild in range(jokers + 1) if contract.runs else (jokers,):
            ways = set_layouts(in_sets, wild, contract.sets, contract)
            for sets in {tuple(sorted(map(set_shape, way))): way for way in ways}.values():
                yield from (sets + runs for runs in run_layouts(without_cards(plain, in_sets), jokers - wild, contract))


def shares_for_sets(plain: Cards, contract: Contract) -> Iterator[Cards]:
    """Yields each choice of cards for the sets: those of a few ranks, except any that go to the runs."""
    groups = by_rank(plain)
    for count in range(contract.sets + 1):
        for ranks in combinations([rank for rank in groups if len(groups[rank]) >= contract.set_naturals], count):
            others = [card for card in plain if card[0] not in ranks]
            if len({card[1] for card in others}) <= contract.runs and len(others) <= 14 * contract.runs:
                yield from (sum(kept, ()) for kept in product(*(keeps(groups[rank], contract) for rank in ranks)))


def keeps(group: Cards, contract: Contract) -> list[Cards]:
    most_lent = contract.runs * (2 if contract.high_aces and group[0][0] == "A" else 1)
    counts = range(min(most_lent, len(group) - contract.set_naturals) + 1)
    return [without_cards(group, lent) for count in counts for lent in dict.fromkeys(combinations(group, count))]


def set_shape(cards: Cards) -> tuple[str, int, int]:
    return cards[0][0], len(cards), cards.count(JOKER)


def set_layouts(cards: Cards, jokers: int, sets: int, contract: Contract) -> Iterator[Layout]:
    """Yields each way to make the sets. `cards` must be natural, and grouped by rank."""
    if not sets or not cards:
        if not (sets or cards or jokers):
            yield ()
        return
    alike = sum(card[0] == cards[0][0] for card in cards)
    for taken in range(contract.set_naturals, alike + 1):
        for wild in range(max(0, contract.set_size - taken), min(taken, jokers) + 1):
            if contract.exact and taken + wild > contract.set_size:
                break
            for rest in set_layouts(cards[taken:], jokers - wild, sets - 1, contract):
                yield (cards[:taken] + (JOKER,) * wild, *rest)


def ways_to_add(cards: Cards, meld: TableMeld, place: int) -> list[list[AddCard]]:
    """Lists the ways to add all the cards to the meld, each in an order in which every move is legal."""
    plain, jokers = naturals(cards), cards.count(JOKER)
    if meld.kind == "set":
        room = len(meld.cards) + len(cards) >= 2 * (meld.cards.count(JOKER) + jokers)
        if room and all(card[0] == meld.stands_for[0] for card in plain):
            return [[AddCard(meld=place, card=card) for card in plain + (JOKER,) * jokers]]
        return []
    below, above, ways = beyond(meld, "low"), beyond(meld, "high"), []
    for lower in range(min(len(cards), len(below)), max(0, len(cards) - len(above)) - 1, -1):
        places: list[tuple[str, End]] = [(card, "low") for card in below[:lower]]
        places += [(card, "high") for card in above[: len(cards) - lower]]
        # An ace could go at either end, if the run is to fill all fourteen places.
        for filled in combinations(range(len(places)), len(plain)) if not without_cards(plain, below + above) else ():
            if sorted(places[at][0] for at in filled) == sorted(plain):
                ways.append(
                    [
                        AddCard(meld=place, card=card if at in filled else JOKER, end=end)
                        for at, (card, end) in enumerate(places)
                    ]
                )
    return ways
