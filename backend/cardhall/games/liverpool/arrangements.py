"""Every way to use all of some cards: as the contract, or on one meld of the table."""

from collections.abc import Iterator

from cardhall.games.cards import JOKER, Cards, without
from cardhall.games.liverpool.contracts import Contract
from cardhall.games.liverpool.melds import LADDERS, RUN_RANKS, TableMeld, naturals
from cardhall.games.liverpool.moves import AddCard
from cardhall.games.liverpool.solver import Layout, by_rank


def layouts(cards: Cards, contract: Contract) -> Iterator[Layout]:
    """Two sets of one rank that differ only by their suits play alike, so they count as one way."""
    groups, jokers = by_rank(cards), cards.count(JOKER)
    if contract.run_size:
        yield from sets_with_runs(groups, jokers, contract)
    elif len(groups) <= contract.sets:
        ways = set_layouts(sum(groups.values(), ()), jokers, contract.sets, contract)
        yield from {tuple(sorted(map(set_shape, way))): way for way in ways}.values()


def set_shape(cards: Cards) -> tuple[str, int, int]:
    return cards[0][0], len(cards), cards.count(JOKER)


def set_layouts(cards: Cards, jokers: int, sets: int, contract: Contract) -> Iterator[Layout]:
    """`cards` are natural, with each rank's together."""
    if not sets or not cards:
        if not (sets or cards or jokers):
            yield ()
        return
    alike = sum(card[0] == cards[0][0] for card in cards)
    for taken in range(contract.set_naturals, alike + 1):
        for wild in range(max(0, contract.set_size - taken), min(taken, jokers) + 1):
            for rest in set_layouts(cards[taken:], jokers - wild, sets - 1, contract):
                yield (cards[:taken] + (JOKER,) * wild, *rest)


def sets_with_runs(groups: dict[str, Cards], jokers: int, contract: Contract) -> Iterator[Layout]:
    for rank, group in groups.items():
        others = tuple(card for cards in groups.values() for card in cards if card[0] != rank)
        splits = [(group, others), *((without(group, lent), (*others, lent)) for lent in dict.fromkeys(group))]
        for kept, rest in splits:
            if len(kept) < contract.set_naturals:
                continue
            for wild in range(max(0, contract.set_size - len(kept)), min(len(kept), jokers) + 1):
                if len(rest) + jokers - wild >= contract.run_size:
                    yield from ((kept + (JOKER,) * wild, run) for run in runs_of(rest, jokers - wild))


def runs_of(cards: Cards, jokers: int) -> Iterator[Cards]:
    if len({card[1] for card in cards}) != 1 or len(set(cards)) < len(cards):
        return
    ladder, size = LADDERS[cards[0][1]], len(cards) + jokers
    for low in range(len(ladder) - size + 1):
        if set(cards) <= set(ladder[low : low + size]):
            yield tuple(card if card in cards else JOKER for card in ladder[low : low + size])


def ways_to_add(cards: Cards, meld: TableMeld, place: int) -> list[list[AddCard]]:
    """Each way is in an order in which every move is legal."""
    plain, jokers = naturals(cards), cards.count(JOKER)
    if meld.kind == "set":
        room = len(meld.cards) + len(cards) >= 2 * (meld.cards.count(JOKER) + jokers)
        if room and all(card[0] == meld.stands_for[0] for card in plain):
            return [[AddCard(meld=place, card=card) for card in plain + (JOKER,) * jokers]]
        return []
    size, ways = len(meld.cards), []
    if size + len(cards) <= len(RUN_RANKS):
        for run in runs_of(meld.stands_for + plain, jokers):
            below = run.index(meld.stands_for[0])
            lower = [AddCard(meld=place, card=card, end="low") for card in reversed(run[:below])]
            ways.append(lower + [AddCard(meld=place, card=card, end="high") for card in run[below + size :]])
    return ways
