"""The network plays for points, but at the end of the last round it is the match that counts.

So when an opponent is about to go out there, play-outs that take the totals into account decide whether to buy, and
whether to let the next seat have a card that it can add.
"""

from collections.abc import Sequence
from itertools import islice
from math import tanh
from random import Random

from cardhall.games.bots.network import best_of
from cardhall.games.core.averages import Average
from cardhall.games.liverpool.bots.memory import Memory
from cardhall.games.liverpool.bots.playouts import playout_of
from cardhall.games.liverpool.bots.simple import LiverpoolSight
from cardhall.games.liverpool.bots.worlds import sample_worlds
from cardhall.games.liverpool.moves import LiverpoolMove, played

# `Memory.threat` reaches this when an opponent has laid down and holds two cards.
LATE = 0.5
# The work is in the units of `Playout.work`.
WORLDS_A_BATCH, MOST_WORLDS, MOST_WORK = 16, 160, 4000
# A rival must do better by this many standard errors and points, since a play-out uses Medium in place of Hard.
Z_THRESHOLD, LEAST_GAIN = 1.5, 2
# These are in points: the value of winning the match, and the lead at which a win is likely.
MATCH, CLOSE = 200, 10


def best_for_the_match(values: dict[LiverpoolMove, float], memory: Memory, sight: LiverpoolSight) -> LiverpoolMove:
    """Returns the network's best move, unless play-outs clearly prefer its rival."""
    favourite = best_of(values)
    rival = rival_of(favourite, values, memory) if memory.is_last and memory.threat >= LATE else None
    if rival is None:
        return favourite
    # The seed comes from the position, so that a hint and a review can reproduce Hard's choice.
    gain, work, deals = Average(), 0, sample_worlds([sight], Random(f"{memory.hand}{sight.view.discards_made}"))
    while work < MOST_WORK and gain.count < MOST_WORLDS and (some := list(islice(deals, WORLDS_A_BATCH))):
        for world in some:
            one, other = playout_of(world), playout_of(world)
            gain.add(loss(one.scores(sight.seat, favourite), memory) - loss(other.scores(sight.seat, rival), memory))
            work += one.work + other.work
            if work > 2 * MOST_WORK:
                return favourite
        if gain.mean + gain.error < LEAST_GAIN:
            return favourite
    return rival if gain.count and gain.mean > max(LEAST_GAIN, Z_THRESHOLD * gain.error) else favourite


def rival_of(favourite: LiverpoolMove, values: dict[LiverpoolMove, float], memory: Memory) -> LiverpoolMove | None:
    view = memory.view
    if view.phase == "buy":
        return next(move for move in values if move != favourite)
    if view.phase == "play" and view.down[memory.opponents[0]]:
        feeds = {move: played(move)[0] in memory.playable for move in values}
        return max((move for move in values if feeds[move] != feeds[favourite]), key=values.__getitem__, default=None)
    return None


def loss(scores: Sequence[int], memory: Memory) -> float:
    """Returns a loss in points, in which winning the match counts for most."""
    seat, others = memory.seat, memory.opponents
    trails = scores[seat] - sum(scores[other] for other in others) / len(others)
    behind = memory.totals[seat] + scores[seat] - min(memory.totals[other] + scores[other] for other in others)
    return (trails + MATCH * tanh(behind / CLOSE)) / 2
