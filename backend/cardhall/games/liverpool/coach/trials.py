"""Plays two moves out in the same worlds."""

from collections.abc import Iterator, Sequence
from random import Random

from cardhall.games.coach.trials import Sample
from cardhall.games.core.dealing import Seat
from cardhall.games.liverpool.bots.playouts import playout_of
from cardhall.games.liverpool.bots.simple import LiverpoolSight
from cardhall.games.liverpool.bots.worlds import sample_worlds
from cardhall.games.liverpool.coach.values import MELDING, after_melding
from cardhall.games.liverpool.deal import Round
from cardhall.games.liverpool.moves import LiverpoolMove

# This is in the units of `Playout.work`.
WORK_TO_MELD = 20


def samples(sights: Sequence[LiverpoolSight], move: LiverpoolMove, rival: LiverpoolMove) -> Iterator[Sample]:
    seat = sights[-1].seat
    for world in sample_worlds(sights, Random(sights[-1].luck)):
        (made, work), (other, more) = deficit_after(world, seat, move), deficit_after(world, seat, rival)
        yield Sample(made - other, work + more)


def deficit_after(world: Round, seat: Seat, move: LiverpoolMove) -> tuple[float, int]:
    """Returns the points by which the seat trails the others' average after this move, and the work taken."""
    melds = isinstance(move, MELDING)
    playout = playout_of(after_melding(world, move) if melds else world)
    scores = playout.scores(seat, None if melds else move)
    own = scores.pop(seat)
    return own - sum(scores) / len(scores), playout.work + WORK_TO_MELD * melds
