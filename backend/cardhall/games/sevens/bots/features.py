"""Hard's input features: some for each of the eight sides of the rows, and some for the whole deal.

`training/sevens/features.h` repeats them in C.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from cardhall.games.bots.features import Features, at_least, one_hot
from cardhall.games.bots.network import Candidates
from cardhall.games.sevens.bots.memory import Memory
from cardhall.games.sevens.moves import PLAYS, SevensMove
from cardhall.games.sevens.rows import SUIT_SIZE, Rows

# A side runs from its suit's seven outward, to either end.
LONGEST_SIDE = 8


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


def side_states(memory: Memory, rows: Rows) -> list[SideState]:
    found = []
    for shift in range(0, 4 * SUIT_SIZE, SUIT_SIZE):
        for side in (tuple(range(rows.seven, -1, -1)), tuple(range(rows.seven, SUIT_SIZE))):
            ranks = sum(1 << rank for rank in side)
            front, last, cards, *rest = side_state(side, memory.laid >> shift & ranks, memory.hand >> shift & ranks)
            found.append(SideState(front << shift, last << shift, cards << shift, *rest))
    return found


def candidates(memory: Memory, rows: Rows) -> Candidates[SevensMove]:
    """Describes each card that fits by its side. A seven is at the front of two sides, which both have inputs."""
    sides = side_states(memory, rows)
    parts, features = [side_features(memory, side, rows) for side in sides], dict[SevensMove, Features]()
    for side, part in zip(sides, parts, strict=True):
        if side.front & memory.hand:
            move = PLAYS[rows.card[side.front]]
            features[move] = features[move][: len(part)] + part if move in features else part + [0] * len(part)
    return Candidates(deal_features(memory, sides, rows), list(features), list(features.values()), parts)


def side_features(memory: Memory, side: SideState, rows: Rows) -> Features:
    features: Features = [cards >> place & 1 for cards in (side.own, side.others) for place in range(LONGEST_SIDE)]
    features += at_least(side.held, 1, 2, 3) + at_least(side.ready, 2, 3) + at_least(side.free, 2, 3, 4)
    features += at_least(side.needed, 1, 2, 3, 4, 5) + at_least(side.beyond, 1, 2, 3, 4, 5, 6)
    # Players who rate two cards alike tend to play them in pack order.
    features += at_least(side.cards, 1 << SUIT_SIZE, 1 << 2 * SUIT_SIZE, 1 << 3 * SUIT_SIZE)
    features += [side.front & rows.sevens != 0, side.cards & rows.high != 0]
    features += [side.front & fitted != 0 for fitted in memory.fitted]
    for player in memory.watched:
        played = player.played & side.cards
        delayed = played & memory.delayed
        features += [played != 0, played.bit_count() > 1, played & side.last != 0, delayed != 0]
        features += [played & ~delayed & ~rows.sevens != 0, delayed & side.last != 0]
        features += [side.front & cards != 0 for cards in (player.ruled_out, player.put_second, *player.passed_over)]
        features += [played & player.preferred != 0, side.last & player.preferred != 0]
    return features


def deal_features(memory: Memory, sides: Sequence[SideState], rows: Rows) -> Features:
    players, size = memory.players, memory.players[0].size
    # A seven is on both sides of its suit, and must count once.
    ready = sum(side.ready for side in sides) - (memory.hand & rows.sevens).bit_count()
    features = one_hot(len(players) - 3, 4)
    features += [size / 8, sum(player.knocks for player in players) / 4, players[0].knocks / 2]
    features += at_least(size, 3, 4, 5, 7, 9, 11)
    features += at_least(ready, 3, 4, 5, 6, 7, 8) + at_least(size - ready, 1, 2, 3, 4, 6, 8)
    features += at_least(sum(side.free for side in sides), 1, 2, 3, 4, 6, 8, 11, 15)
    features += at_least(sum(side.needed for side in sides), 2, 3, 4, 6, 9, 12, 16)
    for player in memory.watched:
        features += [player.knocked, player.was_late, *at_least(player.size - size, -2, -1, 0, 1, 2)]
    return features
