"""Samples the unseen cards uniformly from the deals that agree with what a seat knows."""

from bisect import bisect
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from math import factorial, prod
from random import Random

from cardhall.games.core.cards import PACK
from cardhall.games.core.dealing import with_seat
from cardhall.games.sevens.bots.memory import Memory

Room = tuple[int, ...]


def sample_worlds(memory: Memory, random: Random) -> Iterator[list[list[int]]]:
    """Yields the other hands endlessly, clockwise. A seat that knocked holds none of the cards that fitted then."""
    ruled_out = [player.ruled_out for player in memory.players[1:]]
    unseen = [card for place in range(len(PACK)) if not (card := 1 << place) & (memory.hand | memory.laid)]
    # Only cards that fit can be ruled out, so there are few enough of those to count every way to place them.
    tied = [card for card in unseen if any(card & cards for cards in ruled_out)]
    loose = [card for card in unseen if card not in tied]

    @cache
    def placings(placed: int, room: Room) -> tuple[list[tuple[int, Room]], list[int]]:
        """Returns each hand that may take the next tied card, with the room then left, and cumulative deal counts."""
        if placed == len(tied):
            return [], [factorial(len(loose)) // prod(map(factorial, room))]
        holders = [hand for hand, cards in enumerate(ruled_out) if room[hand] and not tied[placed] & cards]
        steps = [(hand, with_seat(room, hand, room[hand] - 1)) for hand in holders]
        return steps, list(accumulate(placings(placed + 1, left)[1][-1] for _, left in steps)) or [0]

    while True:
        room = tuple(player.size for player in memory.players[1:])
        hands: list[list[int]] = [[] for _ in room]
        for placed, card in enumerate(tied):
            steps, deals = placings(placed, room)
            hand, room = steps[bisect(deals, random.randrange(deals[-1]))]
            hands[hand].append(card)
        random.shuffle(loose)
        yield [held + loose[end - size : end] for held, size, end in zip(hands, room, accumulate(room), strict=True)]
