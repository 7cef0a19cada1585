"""How near a hand is to the contract, counting only the cards that can still come."""

from functools import lru_cache
from math import log, prod
from typing import NamedTuple

from cardhall.games.core.cards import Cards, without_cards
from cardhall.games.liverpool.bots.hard.several_runs import settled_runs
from cardhall.games.liverpool.bots.memory import HELD, Memory
from cardhall.games.liverpool.contracts import RANK_POINTS
from cardhall.games.liverpool.melds import HEIGHT, HIGH_LADDERS, LADDERS, RUN_RANKS

HEIGHT_POINTS = [RANK_POINTS[rank] for rank in RUN_RANKS]
RUN_FEATURES, SET_FEATURES = 8, 23


class SuitStats(NamedTuple):
    missing: int
    outs: int
    chance: int
    closest: tuple[tuple[int, int, tuple[int, ...]], ...]
    """The stretches that miss the fewest: each one's chance, its lowest height, and the heights held in it."""


class Progress(NamedTuple):
    missing: int
    used: set[str]
    """The cards that this part of the contract would take off the hand."""
    features: list[float]


@lru_cache(maxsize=1024)
def suit_stats(held: int, live: tuple[int, ...], odds: tuple[int, ...], size: int) -> SuitStats:
    """Measures how near one suit is to a run. `held` has a bit for each height."""
    weights = [HELD if held >> height & 1 else each for height, each in enumerate(odds)]
    stretches = [weights[low : low + size] for low in range(len(weights) - size + 1)]
    most = max(stretch.count(HELD) for stretch in stretches)
    lows = [low for low, stretch in enumerate(stretches) if stretch.count(HELD) == most]
    holes = {height for low in lows for height in range(low, low + size) if weights[height] != HELD}
    closest = tuple(
        (prod(stretches[low]), low, tuple(height for height in range(low, low + size) if height not in holes))
        for low in lows
    )
    return SuitStats(size - most, sum(live[height] for height in holes), sum(map(prod, stretches)), closest)


def run_progress(cards: Cards, counts: list[int], memory: Memory) -> Progress:
    """Picks the run that leaves the best set, and takes its cards out of `counts`, which is by height."""
    size, set_size = memory.contract.run_size, memory.contract.set_size
    settled = settled_runs(cards, memory) if memory.contract.runs > 1 else []
    used = tuple(card for piece in settled for card in piece.cards)
    for card in used:
        counts[HEIGHT[card]] -= 1
    held, ace = dict.fromkeys(LADDERS, 0), 1 | memory.contract.high_aces << len(RUN_RANKS)
    for card in without_cards(cards, used):
        held[card[1]] |= 1 << HEIGHT[card] if HEIGHT[card] else ace
    by_suit = {
        suit: suit_stats(held[suit], live, memory.odds_by_suit[suit], size)
        for suit, live in memory.live_by_suit.items()
    }
    first, second, *_ = sorted(by_suit.values(), key=lambda stats: (stats.missing, -stats.chance))
    groups = [(height, count) for height, count in enumerate(counts) if count > 1]

    def set_beside(heights: tuple[int, ...]) -> int:
        return min(
            set_size,
            max([count - (height in heights or height + 13 in heights) for height, count in groups], default=1),
        )

    _, chance, suit, low, heights = max(
        (set_beside(heights), chance, suit, low, heights)
        for suit, stats in by_suit.items()
        if stats.missing == first.missing
        for chance, low, heights in stats.closest
    )
    for height in heights:
        counts[height % 13] -= 1
    high = low + size
    while low and held[suit] >> low - 1 & 1:
        low -= 1
    while held[suit] >> high & 1:
        high += 1
    outs = sum(stats.outs for stats in by_suit.values() if stats.missing == first.missing)
    chances = (chance, sum(stats.chance for stats in by_suit.values()), second.chance)
    outs += sum(memory.live_by_suit[piece.suit][hole] for piece in settled for hole in piece.holes)
    others = size * len(settled) - len(used)
    doubt = sum(log(HELD**size / piece.chance) for piece in settled)
    missing = first.missing + others
    features = [missing / 2, missing == 0, missing == 1, memory.scale * outs / 8, (second.missing + others) / 3]
    features += [(log(HELD**size / each) + doubt) / 3 for each in chances]
    return Progress(missing, {*HIGH_LADDERS[suit][low:high], *used}, features)


def set_progress(counts: list[int], memory: Memory) -> tuple[Progress, int]:
    """Returns the progress toward the sets, and how many of the missing cards must be natural."""
    if not memory.contract.sets:
        return Progress(0, set(), [0.0] * SET_FEATURES), 0
    contract, live = memory.contract, memory.live_by_height
    size, sets = contract.set_size, contract.sets
    groups = [
        (min(size, count - start), live[height], HEIGHT_POINTS[height], height)
        for height, count in enumerate(counts)
        if count
        for start in range(0, count, size)
    ]
    groups.sort(reverse=True)
    groups += [(0, 0, 0, 0)] * 5
    weakest, features = groups[sets - 1][0], list[float]()
    for count, outs, _, height in reversed(groups[:sets]):
        lacks = size - count
        features += [lacks / 2, outs / 5, outs < lacks, memory.sought[height] / 2] if lacks else [0] * 4
    features += [0] * 4 * (3 - sets)
    for count, outs, _, height in groups[sets : sets + 2]:
        features += [count / 2, count == weakest, outs / 5, min(count, memory.sought[height]) / 2]
    features += [
        sum(outs for count, outs, _, _ in groups if weakest <= count < size) / 10,
        sum(outs for count, outs, _, _ in groups if count == weakest - 1) / 20,
        sum(outs for count, outs, _, _ in groups[sets:] if count > 1) / 10,
    ]
    chosen = [(count, RUN_RANKS[height]) for count, _, _, height in groups[:sets]]
    used = {rank + suit for count, rank in chosen if count for suit in LADDERS}
    missing = sum(size - count for count, _ in chosen)
    return Progress(missing, used, features), sum(max(0, contract.set_naturals - count) for count, _ in chosen)
