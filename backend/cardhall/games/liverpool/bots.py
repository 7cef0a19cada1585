"""The players that follow a rule of thumb. Each decides afresh, so it can take a seat at any moment of a turn."""

from collections.abc import Callable
from random import Random

from cardhall.games.cards import JOKER, Card, Cards
from cardhall.games.liverpool.contracts import CONTRACTS, POINTS
from cardhall.games.liverpool.melds import fitting, naturals
from cardhall.games.liverpool.moves import (
    BUY,
    DISCARDS,
    DRAW_DISCARD,
    DRAW_STOCK,
    PASS,
    AddCard,
    LayDown,
    LiverpoolMove,
)
from cardhall.games.liverpool.plans import enlarges_plan, outside_plan
from cardhall.games.liverpool.view import LiverpoolView
from cardhall.games.protocol import Sight

LiverpoolSight = Sight[LiverpoolView, LiverpoolMove]

# How often Easy notices a discard that it could use.
EASY_NOTICES = {"buy": 0.3, "draw": 0.7}


def greedy(sight: LiverpoolSight) -> LiverpoolMove:
    """The baseline: takes whatever enlarges its plan, and throws its dearest spare card."""
    return by_plan(sight, lambda spare: max(spare, key=POINTS.__getitem__))


def medium(sight: LiverpoolSight) -> LiverpoolMove:
    """Greedy, but keeps cards that fit the table. Frozen: Daily scores compare only while this stays as it is."""
    fits = fitting(sight.view.melds)
    return by_plan(sight, lambda spare: max(spare, key=lambda card: (card not in fits, POINTS[card])))


def easy(sight: LiverpoolSight) -> LiverpoolMove:
    """Follows a plan too, but overlooks discards and throws any spare card."""
    random = Random(sight.luck)
    return by_plan(sight, random.choice, notices=random.random() < EASY_NOTICES.get(sight.view.phase, 1))


def by_plan(sight: LiverpoolSight, throw: Callable[[Cards], Card], notices: bool = True) -> LiverpoolMove:
    view = sight.view
    if view.phase != "play":
        return taking(view, notices and wants_discard(sight))
    sheds = [move for move in sight.legal_moves if isinstance(move, LayDown | AddCard)]
    if sheds:
        return min(sheds, key=lambda move: isinstance(move, AddCard) and move.card == JOKER)
    hand = view.hand or ()
    spare = hand if view.down[sight.seat] else naturals(outside_plan(hand, CONTRACTS[view.round]))
    return DISCARDS[throw(spare or naturals(hand) or hand)]


def wants_discard(sight: LiverpoolSight) -> bool:
    view = sight.view
    if view.discard is None:
        return False
    if view.down[sight.seat]:
        return view.discard in fitting(view.melds)
    return view.discard == JOKER or enlarges_plan(view.discard, view.hand or (), CONTRACTS[view.round])


def taking(view: LiverpoolView, takes: bool) -> LiverpoolMove:
    """The answer in a buy window, or the draw, that takes the top discard or leaves it."""
    if view.phase == "buy":
        return BUY if takes else PASS
    return DRAW_DISCARD if takes else DRAW_STOCK
