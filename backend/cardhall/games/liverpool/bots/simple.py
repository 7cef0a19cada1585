"""The heuristic players. They keep no state, so each can take over a seat at any moment of a turn."""

from collections.abc import Callable
from random import Random

from cardhall.games.core.cards import JOKER, Card, Cards
from cardhall.games.core.sight import Sight
from cardhall.games.liverpool.contracts import POINTS, Contract
from cardhall.games.liverpool.melds import naturals, playable
from cardhall.games.liverpool.moves import (
    BUY,
    DISCARDS,
    DRAW_DISCARD,
    DRAW_STOCK,
    PASS,
    AddCard,
    LayDown,
    LiverpoolMove,
    SwapJoker,
)
from cardhall.games.liverpool.solver.additions import best_shedding
from cardhall.games.liverpool.solver.plans import enlarges_plan, outside_plan
from cardhall.games.liverpool.view import LiverpoolView

LiverpoolSight = Sight[LiverpoolView, LiverpoolMove]

# How often Easy notices a discard that it could use.
EASY_NOTICES = {"buy": 0.3, "draw": 0.7}


def greedy(sight: LiverpoolSight) -> LiverpoolMove:
    """Plays the baseline, which takes whatever enlarges its plan, and discards its highest spare card."""
    return by_plan(sight, lambda spare: max(spare, key=POINTS.__getitem__))


def first_medium(sight: LiverpoolSight) -> LiverpoolMove:
    """Plays as Greedy, but keeps cards that fit the table. It must never change, since older matches use it."""
    view = sight.view
    return by_plan(sight, lambda spare: dearest_unwanted(spare, playable(view.melds, view.joker_swap)))


def medium(sight: LiverpoolSight) -> LiverpoolMove:
    """Plays as version 1, but searches for the best additions. It must never change, so that Daily scores compare."""
    view = sight.view
    if isinstance(sight.legal_moves[0], AddCard | SwapJoker) and view.hand and len(view.hand) > 1:
        return best_shedding(view.hand, view.melds, view.joker_swap).moves[0]
    return first_medium(sight)


def easy(sight: LiverpoolSight) -> LiverpoolMove:
    """Follows a plan, but overlooks some discards and throws a random spare card."""
    random = Random(sight.luck)
    return by_plan(sight, random.choice, notices=random.random() < EASY_NOTICES.get(sight.view.phase, 1))


def by_plan(sight: LiverpoolSight, throw: Callable[[Cards], Card], notices: bool = True) -> LiverpoolMove:
    view = sight.view
    if view.phase != "play":
        return taking(view, notices and wants_discard(sight))
    sheds = [move for move in sight.legal_moves if isinstance(move, LayDown | AddCard | SwapJoker)]
    hand = view.hand or ()
    if sheds and len(hand) > 1:
        return min(sheds, key=lambda move: isinstance(move, AddCard) and move.card == JOKER)
    return DISCARDS[throw(spare_cards(hand, view.terms, view.down[sight.seat]))]


def spare_cards(hand: Cards, contract: Contract, down: bool) -> Cards:
    return hand if down else naturals(outside_plan(hand, contract)) or naturals(hand) or hand


def dearest_unwanted(spare: Cards, fits: frozenset[Card]) -> Card:
    return max(spare, key=lambda card: (card not in fits, POINTS[card]))


def wants_discard(sight: LiverpoolSight) -> bool:
    """Tells whether to take the discard. It never buys when the whole hand must be melded."""
    view = sight.view
    if view.discard is None or (view.whole_hand and view.phase == "buy"):
        return False
    if view.down[sight.seat]:
        return view.discard in playable(view.melds, view.joker_swap)
    return view.discard == JOKER or enlarges_plan(view.discard, view.hand or (), view.terms)


def taking(view: LiverpoolView, takes: bool) -> LiverpoolMove:
    """Returns the buy, pass or draw that takes the top discard or leaves it."""
    if view.phase == "buy":
        return BUY if takes else PASS
    return DRAW_DISCARD if takes else DRAW_STOCK
