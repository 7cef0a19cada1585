"""Rates each card that fitted by playing out many deals that the seat could not tell from the real one."""

from random import Random
from statistics import fmean

from cardhall.games.coach.advice import Note, Rating
from cardhall.games.coach.trials import is_mistake, rate
from cardhall.games.core.shapes import because
from cardhall.games.core.sight import Choice
from cardhall.games.sevens.bots import hard
from cardhall.games.sevens.bots.memory import Memory
from cardhall.games.sevens.bots.simple import SevensSight, holdback, holdback_worth, medium, medium_worth
from cardhall.games.sevens.coach.hints import reason_against
from cardhall.games.sevens.coach.playouts import play_out, preference
from cardhall.games.sevens.coach.worlds import sample_worlds
from cardhall.games.sevens.moves import Play, SevensMove
from cardhall.games.sevens.view import SevensView

SevensChoice = Choice[SevensView, SevensMove]

WORLDS = 1000
# The review is not told who the opponents were, so each is as likely to play toward its cards as to hold back.
STYLES = (medium_worth, holdback_worth)
LEAST_MISTAKE = 0.25


def judge(choice: SevensChoice) -> Note[SevensMove]:
    ratings = ratings_of(choice.sight)
    best, made = ratings[0], next(rating for rating in ratings if rating.move == choice.move)
    gap = round(best.expected - made.expected, 2)
    if not is_mistake(gap, made.margin, LEAST_MISTAKE):
        reason = because("too_close" if gap else "best_card")
        return Note(seq=choice.seq, move=choice.move, reason=reason, mistake=False, cost=0, ratings=ratings)
    # Hard infers more from the others' play than the sampling does, and following a hint must never count as a mistake.
    disputed = hard.choose(choice.sight) == choice.move
    assert isinstance(best.move, Play)
    assert isinstance(choice.move, Play)
    return Note(
        seq=choice.seq,
        move=choice.move,
        better=None if disputed else best.move,
        reason=because("hard_agrees") if disputed else reason_against(choice.move.card, best.move.card, choice.sight),
        mistake=not disputed,
        cost=gap,
        ratings=ratings,
    )


def ratings_of(sight: SevensSight) -> tuple[Rating[SevensMove], ...]:
    memory, random, rows = hard.recall(sight), Random(sight.luck), sight.view.rows
    own = preference(holdback_worth, [rows.bit[card] for card in sight.view.hand or ()], rows)
    knocks = sight.view.knocks[sight.seat :] + sight.view.knocks[: sight.seat]

    def score(preferences: list[list[int]], move: SevensMove) -> int:
        assert isinstance(move, Play)
        return play_out(preferences, memory.laid | rows.bit[move.card], 1, knocks, rows)[0]

    dealt = sample_worlds(memory, random, WORLDS)
    tables = ([own, *(preference(random.choice(STYLES), hand, rows) for hand in hands)] for hands in dealt)
    return rate(sight.legal_moves, tables, score)


def hand_worth(first: SevensSight) -> float:
    """Returns the hand's expected score among heuristic players. The average over all hands is zero."""
    rows, sizes = first.view.rows, hard.dealt_sizes(first)
    hand, opening, random = first.view.hand or (), rows.bit[rows.opening], Random(first.luck)
    scores = []
    for others in sample_worlds(Memory.fresh(rows.bits(hand), sizes), random, WORLDS):
        hands = [[rows.bit[card] for card in hand], *others]
        opener = next(seat for seat, cards in enumerate(hands) if opening in cards)
        preferences = [preference(random.choice(STYLES), cards, rows) for cards in hands]
        scores.append(play_out(preferences, opening, (opener + 1) % len(sizes), (0,) * len(sizes), rows)[0])
    return fmean(scores)


def edge(note: Note[SevensMove], sight: SevensSight) -> float:
    """Returns what the choice gained over the average of Medium's and Holdback's choices."""
    expected = {rating.move: rating.expected for rating in note.ratings}
    return expected[note.move] - fmean(expected[bot(sight)] for bot in (medium, holdback))
