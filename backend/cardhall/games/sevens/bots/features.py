"""A position as yes-or-no facts: some about each of the eight sides of the rows, and some about the whole deal.

Like `Memory`, all but `lie_of` also runs on NumPy arrays.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from cardhall.games.sevens.bots.memory import Memory
from cardhall.games.sevens.rows import SUIT_SIZE, Rows

# A side runs from its suit's seven outward, to either end.
LONGEST_SIDE = 8
# The network knows three opponents. By the size of the table, these stand for the next, the one across and the last.
WATCHED = {3: (1, 1, 2), 4: (1, 2, 3), 5: (1, 2, 4), 6: (1, 3, 5)}


class Lie(NamedTuple):
    """How the cards still to come on one side lie. `own` and `others` have a bit for each, nearest first."""

    front: int
    """The next card to be laid."""
    last: int
    """The last card laid."""
    cards: int
    own: int
    others: int
    held: int
    ready: int
    """Own cards that need nobody else."""
    free: int
    """Others' cards that do not need ours."""
    needed: int
    """Others' cards that ours wait for."""
    beyond: int
    """Others' cards past the last of ours."""


@cache
def lie_of(side: tuple[int, ...], laid: int, hand: int) -> Lie:
    done = [1 << rank for rank in side if laid >> rank & 1]
    coming = [1 << rank for rank in side if not laid >> rank & 1]
    holders = "".join("1" if card & hand else "0" for card in coming)
    own = int(holders[::-1] or "0", 2)
    return Lie(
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


def lies(memory: Memory, rows: Rows, look_up: Callable[[tuple[int, ...], int, int], Lie] = lie_of) -> list[Lie]:
    found = []
    for shift in range(0, 4 * SUIT_SIZE, SUIT_SIZE):
        for side in (tuple(range(rows.seven, -1, -1)), tuple(range(rows.seven, SUIT_SIZE))):
            ranks = sum(1 << rank for rank in side)
            front, last, cards, *rest = look_up(side, memory.laid >> shift & ranks, memory.hand >> shift & ranks)
            found.append(Lie(front << shift, last << shift, cards << shift, *rest))
    return found


def at_least(count: int, *steps: int) -> list[bool]:
    return [count >= step for step in steps]


def side_facts(memory: Memory, lie: Lie, rows: Rows) -> list[bool]:
    facts = [cards & 1 << place != 0 for cards in (lie.own, lie.others) for place in range(LONGEST_SIDE)]
    facts += [lie.front & rows.sevens != 0, *at_least(lie.held, 1, 2, 3), *at_least(lie.ready, 2, 3)]
    facts += at_least(lie.free, 2, 3, 4) + at_least(lie.needed, 1, 2, 3, 4, 5) + at_least(lie.beyond, 1, 2, 3, 4, 5, 6)
    # Players who rate two cards alike tend to play them in pack order.
    facts += [lie.cards & rows.high != 0, *at_least(lie.cards, 1 << SUIT_SIZE, 1 << 2 * SUIT_SIZE, 1 << 3 * SUIT_SIZE)]
    facts += [lie.front & fitted != 0 for fitted in memory.fitted]
    for seat in WATCHED[len(memory.sizes)]:
        played = memory.played[seat] & lie.cards
        facts += [played != 0, played & (played - 1) != 0, played & lie.last != 0]
        facts += [played & memory.delayed != 0, played & ~memory.delayed & ~rows.sevens != 0]
        facts += [lie.front & cards[seat] != 0 for cards in (memory.ruled_out, memory.passed_over, memory.put_second)]
    return facts


def deal_facts(memory: Memory, sides: Sequence[Lie], rows: Rows) -> list[bool]:
    size = memory.sizes[0]
    # A seven is on both sides of its suit, and must count once.
    ready = sum(lie.ready for lie in sides) - sum(lie.front & memory.hand & rows.sevens != 0 for lie in sides[::2])
    facts = at_least(size, 0, 3, 4, 5, 7, 9, 11) + at_least(memory.knocks, 1, 3, 6)
    facts += at_least(ready, 3, 4, 5, 6, 7, 8) + at_least(size - ready, 1, 2, 3, 4, 6, 8)
    facts += at_least(sum(lie.free for lie in sides), 1, 2, 3, 4, 6, 8, 11, 15)
    facts += at_least(sum(lie.needed for lie in sides), 2, 3, 4, 6, 9, 12, 16)
    for seat in WATCHED[len(memory.sizes)]:
        facts += [memory.knocked[seat] != 0, memory.last_delayed[seat] != 0]
        facts += at_least(memory.sizes[seat] - size, -2, -1, 0, 1, 2)
    return facts
