"""A last round of three runs that must take the whole hand, which the network has never played.

Hard never buys there, so its thirteen cards must make two runs of four and one of five. It rates a hand by the
chance of all such runs together, and leans to cheap cards, since every seat but one is left with its whole hand.
"""

from functools import lru_cache
from math import log

from cardhall.games.core.cards import JOKER, SUITS, Cards, without
from cardhall.games.liverpool.bots.memory import Memory
from cardhall.games.liverpool.contracts import POINTS, RANK_POINTS
from cardhall.games.liverpool.melds import HEIGHT, RUN_RANKS
from cardhall.games.liverpool.moves import DISCARDS, DRAW_DISCARD, DRAW_STOCK, LiverpoolMove

SHORT, RUNS = 4, 3
# A place that is still to be filled counts this much for each point of its odds, and a held one counts 1.
BY_ODDS = 0.03
# A run counts this much less for each point of its cards.
THRIFT = 0.96
# In points: what doubling the chance is worth, roughly, and what a card from the stock adds to it.
POINTS_A_LOG, STOCK_GAIN = 14, 9
# The share of a card's own points that is at stake in holding it for one more turn.
AT_STAKE = 0.15

# By the number of runs and then by whether one of them is the long one.
Chances = tuple[float, ...]
NO_RUNS = (1.0,) + (0.0,) * (2 * RUNS + 1)


def ratings(memory: Memory) -> dict[LiverpoolMove, float]:
    """Each draw or discard, with its cost in points. Only the differences mean anything."""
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
    """Of runs in one suit. A run is made of the cards that the others leave, and they are counted in any order."""
    total = list(NO_RUNS)
    for left, long, holes in stretches(heights, len(odds)):
        weight = 0.0
        for chance, places in holes:
            for place in places:
                chance *= BY_ODDS * odds[place]
            weight += chance
        # What follows a run without any card is too unlikely to count.
        rest = NO_RUNS if left == heights else chances(left, odds)
        for runs in range(RUNS):
            total[2 * runs + 2 + long] += weight * rest[2 * runs] / (runs + 1)
            if not long:
                total[2 * runs + 3] += weight * rest[2 * runs + 1] / (runs + 1)
    return tuple(total)


@lru_cache(maxsize=8192)
def stretches(heights: tuple[int, ...], top: int) -> list[tuple[tuple[int, ...], int, list[tuple[float, list[int]]]]]:
    """Every stretch, with its thrift and its empty places, grouped by the cards that it leaves and its length."""
    groups: dict[tuple[tuple[int, ...], int], list[tuple[float, list[int]]]] = {}
    for long in (0, 1):
        for low in range(top - SHORT - long + 1):
            left, holes, thrift = list(heights), [], 1.0
            for place in range(low, low + SHORT + long):
                thrift *= THRIFT ** RANK_POINTS[RUN_RANKS[place % 13]]
                if place % 13 in left:
                    left.remove(place % 13)
                else:
                    holes.append(place)
            groups.setdefault((tuple(left), long), []).append((thrift, holes))
    return [(*key, holes) for key, holes in groups.items()]
