"""Reviews a deal for any game with a `Strategy`. Hard suspects a mistake, and only play-outs can confirm it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from cardhall.games.coaching import BEST, DealReview, Hint, Note, Verdict, same_mistake
from cardhall.games.dealing import Seat
from cardhall.games.playouts import Sample, Trial, confirm, weigh
from cardhall.games.protocol import AnyGame, Choice, MoveT
from cardhall.games.strategy import Strategy, because

AnyStrategy = Strategy[Any, Any, Any]

MOVES_A_MATCH = 240_000
"""How many moves the play-outs of one review may make."""
MOVES_A_TRY = 50_000
"""And those that judge another move in place of a mistake."""
# As shares of the game's swing.
LEAST_MISTAKE, LARGEST_HUNCH = 0.04, 0.4
# The difference between two moves' scores that gives half the largest hunch.
CLEAR_PREFERENCE = 8


def review(game: AnyGame, strategy: AnyStrategy, choices: Sequence[Choice[Any, MoveT]]) -> DealReview[MoveT]:
    real = [choice for choice in choices if choice.sight.legal_moves != (choice.move,)]
    hints = {choice.seq: strategy.hint(choice.sight) for choice in real}
    trials = {
        choice.seq: Trial(samples(game, strategy, choice, rival), hunch(strategy, choice, rival), upset=strategy.swing)
        for choice in real
        if not strategy.alike(choice.move, rival := hints[choice.seq].move)
    }
    found = confirm(list(trials.values()), MOVES_A_MATCH / game.deals, LEAST_MISTAKE * strategy.swing)
    costs = dict(zip(trials, found, strict=True))
    notes = tuple(note_on(choice, hints[choice.seq], choice.seq in trials, costs.get(choice.seq)) for choice in real)
    return DealReview(deal=choices[0].sight.deal, notes=notes)


def rejudge(
    game: AnyGame, strategy: AnyStrategy, choice: Choice[Any, MoveT], note: Note[MoveT], move: MoveT
) -> Verdict:
    assert note.better
    if strategy.alike(move, note.better):
        return BEST
    if strategy.alike(move, note.move):
        return same_mistake(note)
    trial = Trial(samples(game, strategy, replace(choice, move=move), note.better), hunch=0, upset=strategy.swing)
    return weigh(trial, MOVES_A_TRY, LEAST_MISTAKE * strategy.swing)


def hunch(strategy: AnyStrategy, choice: Choice[Any, MoveT], rival: MoveT) -> float:
    """The further apart Hard scores them, the sooner they are played out. A move that it never weighs is worst."""
    ranked = strategy.ranked(*strategy.recall(choice.sight))
    made, other = (
        next((score for score, each in ranked if strategy.alike(each, move)), ranked[-1][0])
        for move in (choice.move, rival)
    )
    gap = abs(other - made)
    return strategy.swing * max(LEAST_MISTAKE, LARGEST_HUNCH * gap / (gap + CLEAR_PREFERENCE))


def note_on(choice: Choice[Any, MoveT], hint: Hint[MoveT], suspected: bool, cost: float | None) -> Note[MoveT]:
    seq, move = choice.seq, choice.move
    if cost is None:
        return Note(seq=seq, move=move, reason=because("not_proven" if suspected else "as_hard"), mistake=False)
    return Note(seq=seq, move=move, better=hint.move, reason=hint.reason, mistake=True, cost=round(cost, 2))


def samples(game: AnyGame, strategy: AnyStrategy, choice: Choice[Any, MoveT], rival: MoveT) -> Iterator[Sample]:
    """Both moves are played out in the same world, and with the same luck."""
    (deal, seat, memory), random = strategy.recall(choice.sight), Random(choice.sight.luck)
    while True:
        world, luck = strategy.imagine(deal, seat, memory, random), random.random()
        made, work = play_out(game, strategy, game.apply(world, seat, choice.move), Random(luck))
        other, more = play_out(game, strategy, game.apply(world, seat, rival), Random(luck))
        yield Sample(lead(game, other, seat) - lead(game, made, seat), work + more + len(game.deck) // 4)


def play_out(game: AnyGame, strategy: AnyStrategy, deal: Any, random: Random) -> tuple[Sequence[int], int]:
    """The deal's scores with Medium in every seat, and how many moves that took."""
    medium, moves = strategy.policies["medium"], 0
    while to_act := game.to_act(deal):
        deal, moves = game.apply(deal, to_act[0], medium(deal, to_act[0], random)), moves + 1
    outcome = game.outcome(deal)
    assert outcome
    return outcome.scores, moves


def lead(game: AnyGame, scores: Sequence[int], seat: Seat) -> float:
    """By how much the seat did better than the others' average."""
    above = scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)
    return above if game.highest_wins else -above
