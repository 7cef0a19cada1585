"""Plays a suspected move and Hard's move out in the same worlds."""

from collections.abc import Iterator, Sequence
from random import Random

from cardhall.games.coach.trials import Sample, Trial
from cardhall.games.core.dealing import Seat
from cardhall.games.liverpool import rules
from cardhall.games.liverpool.bots.hard.melding import melding_line
from cardhall.games.liverpool.bots.playouts import playout_of
from cardhall.games.liverpool.bots.worlds import sample_worlds
from cardhall.games.liverpool.coach.suspects import LiverpoolChoice, Suspect
from cardhall.games.liverpool.contracts import points
from cardhall.games.liverpool.deal import Round
from cardhall.games.liverpool.moves import AddCard, LayDown, LiverpoolMove, SwapJoker
from cardhall.games.liverpool.view import view_of

# This is in the units of `Playout.work`.
WORK_TO_MELD = 3
# This is in points.
LEAST_WORST_CASE = 50


def with_follow_up_melds(choices: Sequence[LiverpoolChoice], move: LiverpoolMove) -> Sequence[LiverpoolMove]:
    """Returns the move and, if it melds, the rest of Hard's melding, so that it compares fairly with Hard's line."""
    sight = choices[-1].sight
    world = next(sample_worlds([choice.sight for choice in choices], Random(sight.luck)), None)
    if world is None or not isinstance(move, LayDown | AddCard | SwapJoker):
        return [move]
    after = rules.apply(world, sight.seat, move)
    return [move, *(() if after.ending else melding_line(after.hand, view_of(after, sight.seat), down=True))]


def trial_of(choices: Sequence[LiverpoolChoice], found: Suspect, made: Sequence[LiverpoolMove] = ()) -> Trial:
    """Builds the trial for the last of these choices, or for the moves `made` in its place."""
    # A lucky card can take the whole hand off the score.
    worst_case = max(LEAST_WORST_CASE, points(choices[-1].sight.view.hand or ()))
    return Trial(samples(choices, made or [choices[-1].move], found.line), found.prior, worst_case)


def samples(
    choices: Sequence[LiverpoolChoice], own: Sequence[LiverpoolMove], line: Sequence[LiverpoolMove]
) -> Iterator[Sample]:
    sight = choices[-1].sight
    for world in sample_worlds([choice.sight for choice in choices], Random(sight.luck)):
        (made, work), (rival, more) = deficit_after(world, sight.seat, own), deficit_after(world, sight.seat, line)
        yield Sample(made - rival, work + more)


def deficit_after(world: Round, seat: Seat, line: Sequence[LiverpoolMove]) -> tuple[float, int]:
    """Returns the points by which the seat trails the others' average after these moves, and the work taken."""
    melds = isinstance(line[-1], LayDown | AddCard | SwapJoker)
    for move in line if melds else ():
        world = rules.apply(world, seat, move)
    playout = playout_of(world)
    scores = playout.scores(seat, None if melds else line[0])
    own = scores.pop(seat)
    return own - sum(scores) / len(scores), playout.work + WORK_TO_MELD * len(line) * melds
