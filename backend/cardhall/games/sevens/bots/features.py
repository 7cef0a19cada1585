"""A position as binary features: some for each of the eight sides of the rows, and some for the whole deal.

Like `Memory`, everything here except `side_state` also runs on NumPy arrays.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from cardhall.games.sevens.bots.memory import Memory
from cardhall.games.sevens.rows import SUIT_SIZE, Rows

# A side runs from its suit's seven outward, to either end.
LONGEST_SIDE = 8
# The network sees three opponents: the next, the one across and the last. These are their seats, by table size.
WATCHED = {3: (1, 1, 2), 4: (1, 2, 3), 5: (1, 2, 4), 6: (1, 3, 5)}


class SideState(NamedTuple):
    """Who holds the unplayed cards of one side. `own` and `others` have a bit for each card, nearest first."""

    front: int
    """The next card to be laid."""
    last: int
    """The last card laid."""
    cards: int
    own: int
    others: int
    held: int
    ready: int
    """How many own cards can be played without waiting for another seat."""
    free: int
    """How many of the others' cards can be played without waiting for ours."""
    needed: int
    """How many of the others' cards ours must wait for."""
    beyond: int
    """How many of the others' cards lie past the last of ours."""


@cache
def side_state(side: tuple[int, ...], laid: int, hand: int) -> SideState:
    done = [1 << rank for rank in side if laid >> rank & 1]
    coming = [1 << rank for rank in side if not laid >> rank & 1]
    holders = "".join("1" if card & hand else "0" for card in coming)
    own = int(holders[::-1] or "0", 2)
    return SideState(
        front=coming[0] if coming else 0,
        last=done[-1] if done else 0,
        cards=sum(done + coming),
        own=own,
        others=(1 << len(coming)) - 1 - own,
        held=holders.count("1"),
        ready=len(holders) - len(holders.lstrip("1")),
        free=len(holders) - len(holders.lstrip("0")),
        needed=holders.rstrip("0").count("0"),
        beyond=len(holders) - len(holders.rstrip("0")),
    )


def side_states(
    memory: Memory, rows: Rows, look_up: Callable[[tuple[int, ...], int, int], SideState] = side_state
) -> list[SideState]:
    found = []
    for shift in range(0, 4 * SUIT_SIZE, SUIT_SIZE):
        for side in (tuple(range(rows.seven, -1, -1)), tuple(range(rows.seven, SUIT_SIZE))):
            ranks = sum(1 << rank for rank in side)
            front, last, cards, *rest = look_up(side, memory.laid >> shift & ranks, memory.hand >> shift & ranks)
            found.append(SideState(front << shift, last << shift, cards << shift, *rest))
    return found


def at_least(count: int, *steps: int) -> list[bool]:
    return [count >= step for step in steps]


def side_features(memory: Memory, side: SideState, rows: Rows) -> list[bool]:
    features = [cards & 1 << place != 0 for cards in (side.own, side.others) for place in range(LONGEST_SIDE)]
    features += [side.front & rows.sevens != 0, *at_least(side.held, 1, 2, 3), *at_least(side.ready, 2, 3)]
    features += (
        at_least(side.free, 2, 3, 4) + at_least(side.needed, 1, 2, 3, 4, 5) + at_least(side.beyond, 1, 2, 3, 4, 5, 6)
    )
    # Players who rate two cards alike tend to play them in pack order.
    features += [
        side.cards & rows.high != 0,
        *at_least(side.cards, 1 << SUIT_SIZE, 1 << 2 * SUIT_SIZE, 1 << 3 * SUIT_SIZE),
    ]
    features += [side.front & fitted != 0 for fitted in memory.fitted]
    for seat in WATCHED[len(memory.sizes)]:
        played = memory.played[seat] & side.cards
        features += [played != 0, played & (played - 1) != 0, played & side.last != 0]
        features += [played & memory.delayed != 0, played & ~memory.delayed & ~rows.sevens != 0]
        features += [
            side.front & cards[seat] != 0 for cards in (memory.ruled_out, memory.passed_over, memory.put_second)
        ]
    return features


def deal_features(memory: Memory, sides: Sequence[SideState], rows: Rows) -> list[bool]:
    size = memory.sizes[0]
    # A seven is on both sides of its suit, and must count once.
    ready = sum(side.ready for side in sides) - sum(side.front & memory.hand & rows.sevens != 0 for side in sides[::2])
    features = at_least(size, 0, 3, 4, 5, 7, 9, 11) + at_least(memory.knocks, 1, 3, 6)
    features += at_least(ready, 3, 4, 5, 6, 7, 8) + at_least(size - ready, 1, 2, 3, 4, 6, 8)
    features += at_least(sum(side.free for side in sides), 1, 2, 3, 4, 6, 8, 11, 15)
    features += at_least(sum(side.needed for side in sides), 2, 3, 4, 6, 9, 12, 16)
    for seat in WATCHED[len(memory.sizes)]:
        features += [memory.knocked[seat] != 0, memory.last_delayed[seat] != 0]
        features += at_least(memory.sizes[seat] - size, -2, -1, 0, 1, 2)
    return features
