"""Every lay-down, order of additions and way to the contract, found by offering the rules everything."""

from contextlib import suppress
from functools import cache
from itertools import combinations

from cardhall.games.cards import JOKER, RANKS, SUITS, in_pack_order, without
from cardhall.games.liverpool.contracts import DECK
from cardhall.games.liverpool.melds import LADDERS, extended, tabled
from cardhall.games.liverpool.moves import NewMeld
from cardhall.games.protocol import IllegalMove


def sets_in(hand, size):
    for rank in RANKS:
        alike = [card for card in hand if card[0] == rank and card != JOKER]
        for count in range(1, len(alike) + 1):
            for plain in set(combinations(alike, count)):
                for jokers in range(max(0, size - count), min(count, hand.count(JOKER)) + 1):
                    yield plain + (JOKER,) * jokers


def runs_in(hand, size):
    for ladder in LADDERS.values():
        for low, high in combinations(range(len(ladder) + 1), 2):
            stretch = ladder[low:high]
            held = [card for card in stretch if card in hand]
            for count in range(max(1, len(stretch) - hand.count(JOKER)), len(held) + 1) if high - low >= size else ():
                for plain in combinations(held, count):
                    yield tuple(card if card in plain else JOKER for card in stretch)


def every_layout(hand, parts):
    """Each as its melds and the cards left over."""
    if not parts:
        yield (), hand
        return
    for meld in (sets_in if parts[-1].kind == "set" else runs_in)(hand, parts[-1].size):
        rest = hand
        for card in meld:
            rest = without(rest, card)
        for melds, left in every_layout(rest, parts[:-1]):
            yield (*melds, meld), left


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


def can_shed(cards, melds, keeping=0):
    """Whether additions, in some order, leave no more than that many of the cards."""
    return len(cards) <= keeping or any(
        can_shed(without(cards, card), table, keeping) for card in set(cards) for table in every_addition(melds, card)
    )


def can_go_out(hand, melds, parts):
    """`parts` is empty for a seat that is down."""
    for layout, left in every_layout(hand, parts):
        laid = (tabled(NewMeld(kind=part.kind, cards=cards), 0) for part, cards in zip(parts, layout, strict=True))
        if left and can_shed(left, (*melds, *laid), keeping=1):
            return True
    return False


def fewest_missing(hand, parts):
    """How many more cards the hand needs for these melds."""
    return next(missing for missing in range(len(DECK)) if can_finish(in_pack_order(hand), parts, missing))


def can_finish(hand, parts, missing):
    if not parts:
        return True
    kind, size = parts[-1].kind, parts[-1].size
    for plain in beginnings(hand, kind, size, fewest=size - missing - hand.count(JOKER)):
        for jokers in range(min(hand.count(JOKER), size - len(plain), most_jokers(kind, size)) + 1):
            if (gaps := size - len(plain) - jokers) <= missing:
                rest = hand
                for card in (*plain, *[JOKER] * jokers):
                    rest = without(rest, card)
                if can_finish(rest, parts[:-1], missing - gaps):
                    return True
    return False


def beginnings(hand, kind, size, fewest):
    """Every group of at least `fewest` natural cards that one such meld could hold. Suits are alike in a set."""
    sizes = range(max(0, fewest), size + 1)
    if kind == "set":
        groups = (tuple(card for card in hand if card[0] == rank and card != JOKER) for rank in RANKS)
        return {group[:taken] for group in groups for taken in sizes if taken <= len(group)}
    stretches = (ladder[low : low + size] for ladder in LADDERS.values() for low in range(len(ladder) - size + 1))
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
