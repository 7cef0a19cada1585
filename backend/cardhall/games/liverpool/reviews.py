"""Remarks on one seat's round. Hard suspects a mistake, and only play-outs can confirm it."""

from collections.abc import Iterator, Sequence
from random import Random

from cardhall.games.coaching import DealReview, Note, Verdict
from cardhall.games.dealing import Seat
from cardhall.games.liverpool import rules
from cardhall.games.liverpool.any_playouts import playout_of
from cardhall.games.liverpool.contracts import points
from cardhall.games.liverpool.hard.shedding import melding_line
from cardhall.games.liverpool.hints import because
from cardhall.games.liverpool.moves import AddCard, DiscardCard, LayDown, LiverpoolMove, SwapJoker
from cardhall.games.liverpool.rules import Round
from cardhall.games.liverpool.suspects import LiverpoolChoice, Suspect, suspect, work_to_suspect
from cardhall.games.liverpool.view import view_of
from cardhall.games.liverpool.worlds import worlds
from cardhall.games.playouts import Sample, Trial, confirm, weigh
from cardhall.games.shapes import Reason

# In the units of `Playout.work`. The long rounds of sets, where most points are lost, get the largest shares.
WORK_A_MATCH = 600_000
SHARES = {1: 0.04, 2: 0.08, 3: 0.13, 4: 0.12, 5: 0.25, 6: 0.13, 7: 0.25}
WORK_A_TRY = 150_000
WORK_TO_MELD = 3

# In points.
LEAST_HUNCH, LEAST_MISTAKE, LEAST_UPSET = 2, 3, 50


def review(choices: Sequence[LiverpoolChoice]) -> DealReview[LiverpoolMove]:
    number = choices[0].sight.deal
    budget, suspects = WORK_A_MATCH * SHARES[number], dict[int, Suspect]()
    for place, choice in enumerate(choices):
        if (work := work_to_suspect(choice)) <= budget:
            budget -= work
            if found := suspect(choice):
                suspects[place] = found
    trials = {
        place: trial_of(choices[: place + 1], found) for place, found in suspects.items() if found.hunch >= LEAST_HUNCH
    }
    costs = dict(zip(trials, confirm(list(trials.values()), budget, LEAST_MISTAKE), strict=True))
    notes = (note_on(choices[place], found, costs.get(place)) for place, found in suspects.items())
    return DealReview(deal=number, notes=tuple(filter(None, notes)))


def rejudge(choices: Sequence[LiverpoolChoice], move: LiverpoolMove) -> Verdict:
    found = suspect(choices[-1])
    if found is None:  # The review is that of an earlier Hard.
        return Verdict(grade="unclear")
    return weigh(trial_of(choices, found, carried_on(choices, move)), WORK_A_TRY, LEAST_MISTAKE)


def carried_on(choices: Sequence[LiverpoolChoice], move: LiverpoolMove) -> Sequence[LiverpoolMove]:
    """A move that melds is followed by the rest of Hard's melding, as the better move is."""
    sight = choices[-1].sight
    world = next(worlds([choice.sight for choice in choices], Random(sight.luck)), None)
    if world is None or not isinstance(move, LayDown | AddCard | SwapJoker):
        return [move]
    after = rules.moved(world, sight.seat, move)
    return [move, *(() if after.ending else melding_line(after.hand, view_of(after, sight.seat), down=True))]


def trial_of(choices: Sequence[LiverpoolChoice], found: Suspect, made: Sequence[LiverpoolMove] = ()) -> Trial:
    """For the last of these choices, or for moves `made` in its place."""
    # A lucky card can take the whole hand off the score.
    upset = max(LEAST_UPSET, points(choices[-1].sight.view.hand or ()))
    return Trial(samples(choices, made or [choices[-1].move], found.line), found.hunch, upset)


def samples(
    choices: Sequence[LiverpoolChoice], own: Sequence[LiverpoolMove], line: Sequence[LiverpoolMove]
) -> Iterator[Sample]:
    sight = choices[-1].sight
    for world in worlds([choice.sight for choice in choices], Random(sight.luck)):
        (made, work), (rival, more) = trailing(world, sight.seat, own), trailing(world, sight.seat, line)
        yield Sample(made - rival, work + more)


def trailing(world: Round, seat: Seat, line: Sequence[LiverpoolMove]) -> tuple[float, int]:
    """The points by which the seat trails the others' average if it makes these moves, and the work of finding out."""
    melds = isinstance(line[-1], LayDown | AddCard | SwapJoker)
    for move in line if melds else ():
        world = rules.moved(world, seat, move)
    playout = playout_of(world)
    scores = playout.scores(seat, None if melds else line[0])
    own = scores.pop(seat)
    return own - sum(scores) / len(scores), playout.work + WORK_TO_MELD * len(line) * melds


def note_on(choice: LiverpoolChoice, found: Suspect, cost: float | None) -> Note[LiverpoolMove] | None:
    seq, move, better = choice.seq, choice.move, found.line[0]
    if cost is None:
        return Note(seq=seq, move=move, reason=found.fact, mistake=False) if found.fact else None
    reason = found.fact or verdict_on(move, better, choice.sight.view.discard or "")
    return Note(seq=seq, move=move, better=better, reason=reason, mistake=True, cost=round(cost, 1))


def verdict_on(move: LiverpoolMove, better: LiverpoolMove, offered: str) -> Reason:
    if isinstance(move, DiscardCard) and isinstance(better, DiscardCard):
        return because("poor_discard", card=move.card, better=better.card)
    if move.type == "draw":
        return because("missed_discard" if move.pile == "stock" else "poor_draw", card=offered)
    return because("poor_buy" if move.type == "buy" else "missed_buy", card=offered)
