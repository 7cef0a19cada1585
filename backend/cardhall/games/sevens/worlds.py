"""Deals the unseen cards in every way that agrees with what a seat knows, each as likely as the next."""

from collections.abc import Iterator
from itertools import accumulate, product
from math import factorial, prod
from random import Random

from cardhall.games.cards import PACK
from cardhall.games.sevens.hard.memory import Memory


def worlds(memory: Memory, random: Random, count: int) -> Iterator[list[list[int]]]:
    """The other hands, clockwise. A seat that knocked holds none of the cards that fitted then."""
    others = range(1, len(memory.sizes))
    unseen = [card for place in range(len(PACK)) if not (card := 1 << place) & (memory.hand | memory.laid)]
    holders = {card: [seat for seat in others if not card & memory.ruled_out[seat]] for card in unseen}
    # Only cards that fit can be ruled out, so there are few enough ways to place those to list them all.
    tied = [card for card in unseen if len(holders[card]) < len(others)]
    loose = [card for card in unseen if card not in tied]
    placings, ways = [], []
    for seats in product(*(holders[card] for card in tied)):
        room = [memory.sizes[seat] - seats.count(seat) for seat in others]
        if min(room) >= 0:
            placings.append((seats, room))
            ways.append(factorial(len(loose)) // prod(map(factorial, room)))
    for seats, room in random.choices(placings, ways, k=count):
        random.shuffle(loose)
        hands = [loose[end - size : end] for size, end in zip(room, accumulate(room), strict=True)]
        for card, seat in zip(tied, seats, strict=True):
            hands[seat - 1].append(card)
        yield hands
