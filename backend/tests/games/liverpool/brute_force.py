"""Every lay-down and every order of additions, found by offering the rules everything."""

from contextlib import suppress
from itertools import combinations

from cardhall.games.cards import JOKER, RANKS, SUITS, in_pack_order, without
from cardhall.games.liverpool.contracts import DECK
from cardhall.games.liverpool.melds import LADDERS, extended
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
