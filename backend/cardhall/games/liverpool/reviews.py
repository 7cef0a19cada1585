"""Remarks on one seat's round, judged only on what it could know at each choice."""

from collections.abc import Sequence

from cardhall.games.coaching import DealReview, Note
from cardhall.games.liverpool.hard.memory import Memory
from cardhall.games.liverpool.hard.player import fewest_left, melding, ratings, way_out
from cardhall.games.liverpool.hard.shedding import best_shedding
from cardhall.games.liverpool.hints import because, collected, user_of
from cardhall.games.liverpool.moves import DRAW_DISCARD, AddCard, DiscardCard, LayDown, LiverpoolMove
from cardhall.games.liverpool.view import LiverpoolView
from cardhall.games.protocol import Choice
from cardhall.games.shapes import Reason

LiverpoolChoice = Choice[LiverpoolView, LiverpoolMove]

# Hard's ratings are estimates, so a smaller gap than this many points is no mistake.
CLEARLY_WORSE = 3.0


def review(choices: Sequence[LiverpoolChoice]) -> DealReview[LiverpoolMove]:
    notes = (note_on(choice) for choice in choices if len(choice.sight.legal_moves) > 1)
    return DealReview(deal=choices[0].sight.deal, notes=tuple(filter(None, notes)))


def note_on(choice: LiverpoolChoice) -> Note[LiverpoolMove] | None:
    move = choice.move
    if isinstance(move, LayDown | AddCard):
        return None
    memory = Memory(choice.sight)
    if missed := melding(choice.sight):
        return Note(seq=choice.seq, move=move, better=missed, reason=for_missing(missed, memory), mistake=True)
    if way_out(memory):
        return note_on_way_out(choice, memory)
    rated = ratings(memory)
    better = min(rated, key=rated.__getitem__)
    gap = round(rated[move] - rated[better], 1)
    mistake = gap >= CLEARLY_WORSE
    reason = for_feeding(move, better, memory) or (for_erring(move, better, memory) if mistake else None)
    if reason is None:
        return None
    return Note(seq=choice.seq, move=move, better=better, reason=reason, mistake=mistake, cost=gap if mistake else 0)


def note_on_way_out(choice: LiverpoolChoice, memory: Memory) -> Note[LiverpoolMove] | None:
    """Either draw will do for a seat whose every card already fits."""
    if choice.move == DRAW_DISCARD or not fewest_left(memory.hand, memory):
        return None
    reason = because("missed_way_out", card=memory.view.discard or "")
    return Note(seq=choice.seq, move=choice.move, better=DRAW_DISCARD, reason=reason, mistake=True)


def for_missing(missed: LayDown | AddCard, memory: Memory) -> Reason:
    if isinstance(missed, LayDown):
        return because("missed_lay_down", cards=[card for meld in missed.melds for card in meld.cards])
    additions, left = best_shedding(memory.hand, memory.view.melds)
    cards = [addition.card for addition in additions[: len(memory.hand) - 1]]
    return because("missed_going_out" if len(left) <= 1 else "missed_addition", cards=cards)


def for_feeding(move: LiverpoolMove, better: LiverpoolMove, memory: Memory) -> Reason | None:
    """Says nothing where Hard's own discard would have been as useful to somebody."""
    if not (isinstance(move, DiscardCard) and isinstance(better, DiscardCard)):
        return None
    seat = user_of(move.card, memory)
    if seat is None or user_of(better.card, memory) is not None:
        return None
    if memory.view.down[seat]:
        return because("fed_addition", card=move.card, seat=seat)
    return because("fed_collector", card=move.card, seat=seat, cards=collected(move.card, memory, seat))


def for_erring(move: LiverpoolMove, better: LiverpoolMove, memory: Memory) -> Reason:
    if isinstance(move, DiscardCard) and isinstance(better, DiscardCard):
        return because("poor_discard", card=move.card, better=better.card)
    if move.type == "draw":
        code = "missed_discard" if move.pile == "stock" else "poor_draw"
    else:
        code = "poor_buy" if move.type == "buy" else "missed_buy"
    return because(code, card=memory.view.discard or "")
