"""Deals the unseen cards in every way that agrees with what a seat knows, each as likely as the next."""

from collections.abc import Iterator
from itertools import product
from math import factorial, prod
from random import Random

from cardhall.games.sevens.bits import CARD
from cardhall.games.sevens.hard.features import OTHERS
from cardhall.games.sevens.hard.memory import Memory


def worlds(memory: Memory, random: Random, count: int) -> Iterator[list[list[int]]]:
    """The other three hands, clockwise. A seat that knocked holds none of the cards that fitted then."""
    unseen = [card for card in CARD if not card & (memory.hand | memory.laid)]
    holders = {card: [seat for seat in OTHERS if not card & memory.ruled_out[seat]] for card in unseen}
    # Only cards that fit can be ruled out, so there are few enough ways to place those to list them all.
    tied = [card for card in unseen if len(holders[card]) < len(OTHERS)]
    loose = [card for card in unseen if card not in tied]
    placings, ways = [], []
    for seats in product(*(holders[card] for card in tied)):
        room = [memory.sizes[seat] - seats.count(seat) for seat in OTHERS]
        if min(room) >= 0:
            held = [[card for card, holder in zip(tied, seats, strict=True) if holder == seat] for seat in OTHERS]
            placings.append((held, room))
            ways.append(factorial(len(loose)) // prod(map(factorial, room)))
    for (left, across, right), (first, second, _) in random.choices(placings, ways, k=count):
        random.shuffle(loose)
        yield [left + loose[:first], across + loose[first : first + second], right + loose[first + second :]]
