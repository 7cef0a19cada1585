"""When an opponent may go out at any turn, the network's ratings are roughest, and the round is quick to play out.

So Hard checks a late buy by play-outs. In the match's last round they count the totals, and there they also decide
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

# As `Memory.threat`: an opponent is down to two cards.
LATE = 0.5
# The work is in the units of `Playout.work`.
WORLDS_A_LOOK, MOST_WORLDS, MOST_WORK = 16, 160, 4000
# A rival must do better by this many standard errors and points, since Mediums finish a play-out in Hard's place.
CLEAR, LEAST_GAIN = 1.5, 2
# In points: what winning the match is worth, and the lead that counts as most of a win.
MATCH, CLOSE = 200, 10


def checked(rated: dict[LiverpoolMove, float], memory: Memory, sight: LiverpoolSight) -> LiverpoolMove:
    """The move that is rated best, unless play-outs clearly prefer its rival."""
    favourite = min(rated, key=rated.__getitem__)
    rival = rival_of(favourite, rated, memory) if memory.threat >= LATE else None
    if rival is None:
        return favourite
    # Hard's choice uses no chance, so that a hint and a review can tell what it would do.
    gain, work, deals = Average(), 0, sample_worlds([sight], Random(f"{memory.hand}{sight.view.discards_made}"))
    while work < MOST_WORK and gain.count < MOST_WORLDS and (some := list(islice(deals, WORLDS_A_LOOK))):
        for world in some:
            one, other = playout_of(world), playout_of(world)
            gain.add(loss(one.scores(sight.seat, favourite), memory) - loss(other.scores(sight.seat, rival), memory))
            work += one.work + other.work
            if work > 2 * MOST_WORK:
                return favourite
        if gain.mean + gain.error < LEAST_GAIN:
            return favourite
    return rival if gain.count and gain.mean > max(LEAST_GAIN, CLEAR * gain.error) else favourite


def rival_of(favourite: LiverpoolMove, rated: dict[LiverpoolMove, float], memory: Memory) -> LiverpoolMove | None:
    view = memory.view
    if view.phase == "buy" and (favourite == BUY or memory.is_last):
        return next(move for move in rated if move != favourite)
    if view.phase == "play" and memory.is_last and view.down[memory.opponents[0]]:
        feeds = {move: played(move)[0] in memory.playable for move in rated}
        return min((move for move in rated if feeds[move] != feeds[favourite]), key=rated.__getitem__, default=None)
    return None


def loss(scores: Sequence[int], memory: Memory) -> float:
    """The points by which the seat trails the others' average or, in the last round, mostly whether it loses."""
    seat, others = memory.seat, memory.opponents
    trails = scores[seat] - sum(scores[other] for other in others) / len(others)
    if not memory.is_last:
        return trails
    behind = memory.totals[seat] + scores[seat] - min(memory.totals[other] + scores[other] for other in others)
    return (trails + MATCH * tanh(behind / CLOSE)) / 2
