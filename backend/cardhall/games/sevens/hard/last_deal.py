"""In a match's last deal, what counts is to finish ahead, and so who wins the chips that Hard does not.

The network knows nothing of the totals, and play-outs judge chips worse than it does. So the play-outs are asked only
what a card does for the match beyond what its chips explain.
"""

from math import sqrt, tanh
from random import Random
from statistics import StatisticsError, fmean, linear_regression, stdev

from cardhall.games.sevens.bots import SevensSight, holdback_worth, medium_worth
from cardhall.games.sevens.memory import Memory
from cardhall.games.sevens.playouts import play_out, preference
from cardhall.games.sevens.worlds import worlds

WORLDS, WORLDS_TO_GIVE_UP = 120, 20
# A lead or a deficit of this many chips counts as three quarters of a win or a loss, which steadies the samples.
CLOSE = 3
# The standard errors by which a card must beat the network's favourite.
CLEAR = 2.5


def best_for_the_match(worths: dict[int, float], memory: Memory, sight: SevensSight) -> int:
    cards = sorted(worths, key=lambda card: -worths[card])[:3]
    chips, standings = played_out(cards, memory, sight)
    favourite, *rivals = cards
    try:
        slope = max(0.0, linear_regression(chips[favourite], standings[favourite]).slope)
    except StatisticsError:
        slope = 0.0

    def gain(card: int) -> float:
        samples = zip(standings[card], standings[favourite], chips[card], chips[favourite], strict=True)
        beyond_chips = [stands - stood - slope * (won - would) for stands, stood, won, would in samples]
        doubt = CLEAR * stdev(beyond_chips) / sqrt(len(beyond_chips))
        return fmean(beyond_chips) + slope * (worths[card] - worths[favourite]) - doubt

    gains = {card: gain(card) for card in rivals}
    best = max(gains, key=gains.__getitem__)
    return best if gains[best] > 0.001 else favourite


def played_out(
    cards: list[int], memory: Memory, sight: SevensSight
) -> tuple[dict[int, list[int]], dict[int, list[float]]]:
    """For each card and world, the chips won, and how the match ends: from -1 for a clear loss to 1 for a clear win."""
    # Hard has no luck in it, so that a hint and a review can tell what it would do.
    rows, seat, random = sight.view.rows, sight.seat, Random(memory.hand ^ memory.laid << 52)
    totals, knocks = (each[seat:] + each[:seat] for each in (sight.totals, sight.view.knocks))
    own = preference(holdback_worth, [rows.bit[card] for card in sight.view.hand or ()], rows)
    chips: dict[int, list[int]] = {card: [] for card in cards}
    standings: dict[int, list[float]] = {card: [] for card in cards}
    for count, hands in enumerate(worlds(memory, random, WORLDS), 1):
        table = [own, *(preference(random.choice((medium_worth, holdback_worth)), hand, rows) for hand in hands)]
        for card in cards:
            scores = play_out(table, memory.laid | card, 1, knocks, rows)
            stack, *others = map(sum, zip(totals, scores, strict=True))
            chips[card].append(scores[0])
            standings[card].append(round(tanh((stack - max(others)) / CLOSE), 3))
        if count == WORLDS_TO_GIVE_UP and max(map(max, standings.values())) - min(map(min, standings.values())) < 0.1:
            break
    return chips, standings
