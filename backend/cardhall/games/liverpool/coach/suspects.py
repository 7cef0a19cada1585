"""Picks out the choices that are worth playing out: those where Hard would have done otherwise."""

from typing import NamedTuple

from cardhall.games.core.cards import JOKER
from cardhall.games.core.shapes import Reason, because
from cardhall.games.core.sight import Choice
from cardhall.games.liverpool.bots.hard import ratings, way_out
from cardhall.games.liverpool.bots.hard.endgame import best_after_playouts
from cardhall.games.liverpool.bots.hard.melding import cards_left, melding_line
from cardhall.games.liverpool.bots.memory import Memory
from cardhall.games.liverpool.coach.hints import collected, user_of
from cardhall.games.liverpool.moves import DRAW_DISCARD, AddCard, DiscardCard, LayDown, LiverpoolMove, SwapJoker, played
from cardhall.games.liverpool.solver.additions import best_shedding
from cardhall.games.liverpool.view import LiverpoolView

LiverpoolChoice = Choice[LiverpoolView, LiverpoolMove]

# Hard does not rate melding, so these are the priors, in points, for failing to go out and for delaying a meld.
GOING_OUT, PUTTING_OFF = 15, 3


class Suspect(NamedTuple):
    line: tuple[LiverpoolMove, ...]
    """Hard's move, and any melding that would follow in the same turn."""
    prior: float
    """An estimate of the cost in points, which decides only whether and how soon it is played out."""
    remark: Reason | None
    """What can be said of the move whether or not it was a mistake."""


def suspect(choice: LiverpoolChoice) -> Suspect | None:
    move, sight = choice.move, choice.sight
    if len(sight.legal_moves) == 1 or isinstance(move, LayDown | AddCard | SwapJoker):
        return None
    memory = Memory(sight)
    view, hand, down = memory.view, memory.hand, memory.view.down[sight.seat]
    if view.phase == "play" and len(hand) == 1:
        return None
    if isinstance(sight.legal_moves[0], LayDown | AddCard | SwapJoker):
        return missed_melding(melding_line(hand, view, down), memory)
    if (card := view.discard) and way_out(memory):
        # Either draw will do for a seat whose every card already fits.
        if move == DRAW_DISCARD or (down and not best_shedding(hand, view.melds, view.joker_swap).left):
            return None
        line = (DRAW_DISCARD, *melding_line((*hand, card), view, down))
        return Suspect(line, GOING_OUT, because("missed_way_out", card=card))
    rated = ratings(memory)
    better = best_after_playouts(rated, memory, sight)
    return (
        None if better == move else Suspect((better,), abs(rated[move] - rated[better]), feeding(move, better, memory))
    )


def work_to_suspect(choice: LiverpoolChoice) -> int:
    """Estimates the work of `suspect` in `Playout.work` units. It is large only for a huge hand with many jokers."""
    sight, hand = choice.sight, choice.sight.view.hand or ()
    melding = 0 if sight.view.phase == "buy" else hand.count(JOKER) * len(hand) * (6 + len(sight.view.melds))
    return 20 + len(sight.log) // 5 + 6 * len(sight.legal_moves) + 2 * len(hand) + melding


def missed_melding(line: tuple[LiverpoolMove, ...], memory: Memory) -> Suspect:
    cards = [card for move in line for card in played(move)]
    goes_out = cards_left(memory.hand, line) <= 1
    if isinstance(line[0], LayDown):
        remark = because("missed_lay_down", cards=list(played(line[0])))
    elif isinstance(line[0], SwapJoker):
        remark = because("missed_swap", card=line[0].card)
    else:
        remark = because("missed_going_out" if goes_out else "missed_addition", cards=cards)
    return Suspect(
        line, (GOING_OUT if goes_out else PUTTING_OFF) + memory.contract.points(cards) * memory.threat / 2, remark
    )


def feeding(move: LiverpoolMove, better: LiverpoolMove, memory: Memory) -> Reason | None:
    """Returns a remark if the discard helped an opponent, unless Hard's discard would have helped one too."""
    if not (isinstance(move, DiscardCard) and isinstance(better, DiscardCard)):
        return None
    seat = user_of(move.card, memory)
    if seat is None or user_of(better.card, memory) is not None:
        return None
    if memory.view.down[seat]:
        return because("fed_addition", card=move.card, seat=seat)
    return because("fed_collector", card=move.card, seat=seat, cards=collected(move.card, memory, seat))
