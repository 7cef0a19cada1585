"""Hard's heuristic for a last round of three runs that must use the whole hand. The network is not trained on it.

Hard never buys there, so its thirteen cards must make two runs of four and one of five. It rates a hand by the
total chance of all such runs, and prefers cheap cards, since every seat but one is left with its whole hand.
"""

from functools import lru_cache
from math import log

from cardhall.games.core.cards import JOKER, SUITS, Cards, without
from cardhall.games.liverpool.bots.memory import Memory
from cardhall.games.liverpool.contracts import POINTS, RANK_POINTS
from cardhall.games.liverpool.melds import HEIGHT, RUN_RANKS
from cardhall.games.liverpool.moves import DISCARDS, DRAW_DISCARD, DRAW_STOCK, LiverpoolMove

SHORT, RUNS = 4, 3
# An empty place has a weight of this times its odds, and a held place has a weight of 1.
BY_ODDS = 0.03
# A run's weight is multiplied by this for each point that its cards are worth.
POINT_DISCOUNT = 0.96
# These are in points: the value of one unit of log chance, and the expected gain of drawing from the stock.
POINTS_A_LOG, STOCK_GAIN = 14, 9
# Holding a card for one more turn costs this share of its points.
AT_STAKE = 0.15

# The index is twice the number of runs, plus 1 if one of them is the run of five.
Chances = tuple[float, ...]
NO_RUNS = (1.0,) + (0.0,) * (2 * RUNS + 1)


def costs(memory: Memory) -> dict[LiverpoolMove, float]:
    """Returns each draw or discard with its cost in points. Only the differences mean anything."""
    hand, card = memory.hand, memory.view.discard
    if memory.view.phase == "play":
        return {DISCARDS[card]: cost(without(hand, card), memory) for card in dict.fromkeys(hand)}
    rated: dict[LiverpoolMove, float] = {DRAW_STOCK: cost(hand, memory) - STOCK_GAIN}
    if card:
        rated[DRAW_DISCARD] = cost((*hand, card), memory) - AT_STAKE * POINTS[card] * (card != JOKER)
    return rated


def cost(hand: Cards, memory: Memory) -> float:
    total = NO_RUNS
    for suit in SUITS:
        heights = tuple(sorted([HEIGHT[card] for card in hand if card != JOKER and card[1] == suit]))
        total = together(total, chances(heights, memory.odds_by_suit[suit]))
    points = sum([POINTS[card] for card in hand if card != JOKER])
    return AT_STAKE * points - POINTS_A_LOG * (log(total[-1]) + 3 * hand.count(JOKER))


def together(one: Chances, other: Chances) -> Chances:
    total = [0.0] * len(one)
    for runs in range(RUNS + 1):
        short, long = one[2 * runs : 2 * runs + 2]
        for more in range(RUNS + 1 - runs):
            total[2 * (runs + more)] += short * other[2 * more]
            total[2 * (runs + more) + 1] += short * other[2 * more + 1] + long * other[2 * more]
    return tuple(total)


@lru_cache(maxsize=4096)
def chances(heights: tuple[int, ...], odds: tuple[int, ...]) -> Chances:
    """Returns the chances of runs in one suit. Each run uses cards that the others leave, and order is ignored."""
    total = list(NO_RUNS)
    for left, long, holes in stretches(heights, len(odds)):
        weight = 0.0
        for chance, places in holes:
            for place in places:
                chance *= BY_ODDS * odds[place]
            weight += chance
        # Further runs after one with no held card are too unlikely to count.
        rest = NO_RUNS if left == heights else chances(left, odds)
        for runs in range(RUNS):
            total[2 * runs + 2 + long] += weight * rest[2 * runs] / (runs + 1)
            if not long:
                total[2 * runs + 3] += weight * rest[2 * runs + 1] / (runs + 1)
    return tuple(total)


@lru_cache(maxsize=8192)
def stretches(heights: tuple[int, ...], top: int) -> list[tuple[tuple[int, ...], int, list[tuple[float, list[int]]]]]:
    """Lists every stretch with its discount and empty places, grouped by the cards that it leaves and its length."""
    groups: dict[tuple[tuple[int, ...], int], list[tuple[float, list[int]]]] = {}
    for long in (0, 1):
        for low in range(top - SHORT - long + 1):
            left, holes, discount = list(heights), [], 1.0
            for place in range(low, low + SHORT + long):
                discount *= POINT_DISCOUNT ** RANK_POINTS[RUN_RANKS[place % 13]]
                if place % 13 in left:
                    left.remove(place % 13)
                else:
                    holes.append(place)
            groups.setdefault((tuple(left), long), []).append((discount, holes))
    return [(*key, holes) for key, holes in groups.items()]
