"""Every lay-down, order of additions and way to the contract, found by offering the rules everything."""

from collections import Counter
from contextlib import suppress
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement

from cardhall.games.core.cards import JOKER, RANKS, SUITS, in_pack_order, without
from cardhall.games.core.rules import IllegalMove
from cardhall.games.liverpool.contracts import DECK
from cardhall.games.liverpool.melds import LADDERS, extended, ladders, swapped, tabled
from cardhall.games.liverpool.moves import NewMeld


def sets_in(hand, size):
    for rank in RANKS:
        alike = [card for card in hand if card[0] == rank and card != JOKER]
        for count in range(1, len(alike) + 1):
            for plain in set(combinations(alike, count)):
                for jokers in range(max(0, size - count), min(count, hand.count(JOKER)) + 1):
                    yield plain + (JOKER,) * jokers


def runs_in(hand, size, high_aces):
    for ladder in ladders(high_aces).values():
        for low, high in combinations(range(len(ladder) + 1), 2):
            stretch = ladder[low:high]
            held = [place for place, card in enumerate(stretch) if card in hand]
            for count in range(max(1, len(stretch) - hand.count(JOKER)), len(held) + 1) if high - low >= size else ():
                for plain in combinations(held, count):
                    run = tuple(card if place in plain else JOKER for place, card in enumerate(stretch))
                    if run.count(ladder[0]) <= hand.count(ladder[0]):
                        yield run


def every_layout(hand, parts, high_aces=False, exact=False):
    """Each as its melds and the cards left over."""
    if not parts:
        yield (), hand
        return
    size = parts[-1].size
    for meld in sets_in(hand, size) if parts[-1].kind == "set" else runs_in(hand, size, high_aces):
        if exact and len(meld) > size:
            continue
        rest = hand
        for card in meld:
            rest = without(rest, card)
        for melds, left in every_layout(rest, parts[:-1], high_aces, exact):
            yield (*melds, meld), left


def lawful_layouts(hand, contract):
    """Those that keep a discard or, if the contract says so, do not."""
    layouts = every_layout(hand, contract.parts, contract.high_aces, contract.exact)
    return ((melds, left) for melds, left in layouts if bool(left) != contract.whole_hand)


@lru_cache(maxsize=64)
def most_melded(hand, contract, places):
    """The most natural cards that the melds of a last round could hold, if they had that many places in all."""
    plain = Counter(card if contract.runs else card[0] for card in hand if card != JOKER)
    sizes = range(places - 8, 3, -1)
    if contract.runs:
        suits = ladders(contract.high_aces).values()
        shapes = [
            ladder[low : low + size] for size in sizes for ladder in suits for low in range(len(ladder) - size + 1)
        ]
    else:
        shapes = [(rank,) * size for size in sizes for rank in plain]
    # The shortest comes last, and so is kept.
    needs = {tuple((Counter(shape) & plain).elements()): len(shape) for shape in shapes}
    most = 0
    for one, two, three in combinations_with_replacement(sorted(needs, key=len, reverse=True), 3):
        if len(one) + len(two) + len(three) > most and needs[one] + needs[two] + needs[three] <= places:
            most = max(most, (Counter(one + two + three) & plain).total())
    return most


def every_extension(meld, cards):
    """What the meld can become by taking all of these cards, one at a time."""
    if not cards:
        return {meld}
    found = set()
    for card in set(cards):
        for end in (None, "low", "high"):
            with suppress(IllegalMove):
                found |= every_extension(extended(meld, card, end), without(cards, card))
    return found


def every_addition(melds, card):
    """What the table can become by taking this card."""
    for place, meld in enumerate(melds):
        for grown in every_extension(meld, (card,)):
            yield (*melds[:place], grown, *melds[place + 1 :])


def every_swap(melds, card):
    for place, meld in enumerate(melds):
        with suppress(IllegalMove):
            yield (*melds[:place], swapped(meld, card), *melds[place + 1 :])


def can_shed(cards, melds, keeping=0, swapping=False):
    """Whether additions and any swaps, in some order, leave no more than that many of the cards."""
    if len(cards) <= keeping:
        return True
    for card in set(cards):
        rest = without(cards, card)
        if any(can_shed(rest, table, keeping, swapping) for table in every_addition(melds, card)):
            return True
        if swapping and any(can_shed((*rest, JOKER), table, keeping, True) for table in every_swap(melds, card)):
            return True
    return False


def can_go_out(deal):
    """For the seat in turn, which has just drawn."""
    contract, options = deal.contract, deal.options
    if deal.down[deal.turn]:
        return can_shed(deal.hand, deal.melds, 1, options.joker_swap)
    for layout, left in lawful_layouts(deal.hand, contract):
        new = (NewMeld(kind=part.kind, cards=cards) for part, cards in zip(contract.parts, layout, strict=True))
        melds = (*deal.melds, *(tabled(meld, 0, contract.high_aces) for meld in new))
        if len(left) <= 1 or (options.add_same_turn and can_shed(left, melds, 1, options.joker_swap)):
            return True
    return False


def fewest_missing(hand, parts, high_aces=False):
    """How many more cards the hand needs for these melds."""
    return next(missing for missing in range(len(DECK)) if can_finish(in_pack_order(hand), parts, missing, high_aces))


@lru_cache(maxsize=20_000)
def can_finish(hand, parts, missing, high_aces):
    if not parts:
        return True
    kind, size = parts[-1].kind, parts[-1].size
    for plain in beginnings(hand, kind, size, size - missing - hand.count(JOKER), high_aces):
        for jokers in range(min(hand.count(JOKER), size - len(plain), most_jokers(kind, size)) + 1):
            if (gaps := size - len(plain) - jokers) <= missing:
                rest = hand
                for card in (*plain, *[JOKER] * jokers):
                    rest = without(rest, card)
                if can_finish(rest, parts[:-1], missing - gaps, high_aces):
                    return True
    return False


def beginnings(hand, kind, size, fewest, high_aces):
    """Every group of at least `fewest` natural cards that one such meld could hold. Suits are alike in a set."""
    sizes = range(max(0, fewest), size + 1)
    if kind == "set":
        groups = (tuple(card for card in hand if card[0] == rank and card != JOKER) for rank in RANKS)
        return {group[:taken] for group in groups for taken in sizes if taken <= len(group)}
    suits = ladders(high_aces).values()
    stretches = (ladder[low : low + size] for ladder in suits for low in range(len(ladder) - size + 1))
    groups = {tuple(card for card in stretch if card in hand) for stretch in stretches}
    return {plain for group in groups for taken in sizes for plain in combinations(group, taken)}


@cache
def most_jokers(kind, size):
    plain = ("5C",) * size if kind == "set" else LADDERS["C"][:size]
    for jokers in range(size, -1, -1):
        with suppress(IllegalMove):
            tabled(NewMeld(kind=kind, cards=(JOKER,) * jokers + plain[jokers:]), 0)
            return jokers
    raise AssertionError("the rules take no such meld")


def promising_hand(random, contract, size):
    """Drawn from a few ranks and a piece of one suit, since a fair hand seldom has a lay-down to find."""
    ladder = LADDERS[random.choice(SUITS)]
    low = random.randrange(len(ladder) - 5)
    piece = ladder[low : low + contract.run_size + 2] if contract.run_size else ()
    ranks = {card[0] for card in random.sample(piece or ladder, random.randint(1, contract.sets + 1))}
    pool = [*piece, *(card for card in DECK if card != JOKER and card[0] in ranks)]
    pool = [card for place, card in enumerate(pool) if pool[:place].count(card) < 2]
    jokers = random.randint(0, 4)
    return in_pack_order(random.sample(pool, min(len(pool), size - jokers)) + [JOKER] * jokers)


def promising_large_deck_hand(random, contract, size):
    """The same from three packs, with the contract's melds close together so that they compete for cards."""
    suits, low = random.sample(SUITS, 2), random.choice([0, 3, 7, 8])
    pool = []
    for _ in range(contract.runs):
        start = low + random.randint(0, 2)
        pool += ladders(high_aces=True)[random.choice(suits)][start : start + contract.run_size + 1]
    for _ in range(contract.sets):
        rank = ladders(high_aces=True)["C"][low + random.randint(0, 5)][0]
        pool += [rank + random.choice(SUITS + suits[0]) for _ in range(contract.set_size + 1)]
    pool = [card for place, card in enumerate(pool) if pool[:place].count(card) < 3]
    jokers = min(size, random.choice([0, 1, 1, 2, 2, 3, 4, 5, 6]))
    return in_pack_order(random.sample(pool, min(len(pool), size - jokers)) + [JOKER] * jokers)


def most_shed(hand, contract):
    """The points of the richest lawful lay-down, or None. It remembers each rest of the hand, to be quick enough."""

    @cache
    def least_left(rest, parts):
        if not parts:
            return contract.points(rest) if bool(rest) != contract.whole_hand else None
        lefts = {left for _, left in every_layout(rest, parts[-1:], contract.high_aces, contract.exact)}
        needed = sum(part.size for part in parts[:-1])
        found = (least_left(left, parts[:-1]) for left in lefts if len(left) >= needed)
        return min((points for points in found if points is not None), default=None)

    left = least_left(hand, contract.parts)
    return None if left is None else contract.points(hand) - left
