"""When an opponent is about to go out, the network's ratings are least accurate, and the round is quick to play out.

So Hard checks a late buy by play-outs. In the match's last round these take the totals into account, and also decide
whether to pass, and whether to let the next seat have a card that it can add.
"""

from collections.abc import Sequence
from itertools import islice
from math import tanh
from random import Random

from cardhall.games.core.averages import Average
from cardhall.games.liverpool.bots.memory import Memory
from cardhall.games.liverpool.bots.playouts import playout_of
from cardhall.games.liverpool.bots.simple import LiverpoolSight
from cardhall.games.liverpool.bots.worlds import sample_worlds
from cardhall.games.liverpool.moves import BUY, LiverpoolMove, played

# `Memory.threat` reaches this when an opponent has laid down and holds two cards.
LATE = 0.5
# The work is in the units of `Playout.work`.
WORLDS_A_BATCH, MOST_WORLDS, MOST_WORK = 16, 160, 4000
# A rival must do better by this many standard errors and points, since a play-out uses Medium in place of Hard.
Z_THRESHOLD, LEAST_GAIN = 1.5, 2
# These are in points: the value of winning the match, and the lead at which a win is likely.
MATCH, CLOSE = 200, 10


def best_after_playouts(rated: dict[LiverpoolMove, float], memory: Memory, sight: LiverpoolSight) -> LiverpoolMove:
    """Returns the best-rated move, unless play-outs clearly prefer its rival."""
    favourite = min(rated, key=rated.__getitem__)
    rival = rival_of(favourite, rated, memory) if memory.threat >= LATE else None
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


def rival_of(favourite: LiverpoolMove, rated: dict[LiverpoolMove, float], memory: Memory) -> LiverpoolMove | None:
    view = memory.view
    if view.phase == "buy" and (favourite == BUY or memory.is_last):
        return next(move for move in rated if move != favourite)
    if view.phase == "play" and memory.is_last and view.down[memory.opponents[0]]:
        feeds = {move: played(move)[0] in memory.playable for move in rated}
        return min((move for move in rated if feeds[move] != feeds[favourite]), key=rated.__getitem__, default=None)
    return None


def loss(scores: Sequence[int], memory: Memory) -> float:
    """Returns the points by which the seat trails the others' average. In the last round, winning counts for most."""
    seat, others = memory.seat, memory.opponents
    trails = scores[seat] - sum(scores[other] for other in others) / len(others)
    if not memory.is_last:
        return trails
    behind = memory.totals[seat] + scores[seat] - min(memory.totals[other] + scores[other] for other in others)
    return (trails + MATCH * tanh(behind / CLOSE)) / 2
