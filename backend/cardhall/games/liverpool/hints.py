"""Hard's move, with a reason. Each reason is a fact that is checked here, and not a guess at what the network felt."""

from cardhall.games.cards import JOKER, Card, Cards, without
from cardhall.games.coaching import Hint
from cardhall.games.dealing import Seat
from cardhall.games.liverpool.bots import LiverpoolSight
from cardhall.games.liverpool.contracts import POINTS, points
from cardhall.games.liverpool.hard.memory import Memory
from cardhall.games.liverpool.hard.player import hard, way_out
from cardhall.games.liverpool.melds import HEIGHT, naturals
from cardhall.games.liverpool.moves import BUY, DRAW_DISCARD, LiverpoolMove
from cardhall.games.liverpool.rules import STOCK_FOR_A_TURN
from cardhall.games.liverpool.shortfall import cards_short
from cardhall.games.liverpool.solver import best_layout
from cardhall.games.liverpool.view import LiverpoolView
from cardhall.games.shapes import Reason

# An opponent who is down with this few cards may go out on any turn.
NEARLY_OUT = 2


def hint(sight: LiverpoolSight) -> Hint[LiverpoolMove]:
    move = hard(sight)
    return Hint(move=move, reason=reason_for(move, Memory(sight)))


def because(code: str, **params: int | str | list[str]) -> Reason:
    return Reason(code=code, params=params)


def reason_for(move: LiverpoolMove, memory: Memory) -> Reason:
    if move.type == "lay_down":
        return because("makes_contract", points=sum(points(meld.cards) for meld in move.melds))
    if move.type == "add":
        return because("sheds_points", card=move.card, points=POINTS[move.card])
    if move.type == "discard":
        return for_discarding(move.card, memory)
    card = memory.view.discard
    if card is None:
        return because("only_move")
    if move == DRAW_DISCARD and way_out(memory):
        return because("puts_you_out", card=card)
    if move in (BUY, DRAW_DISCARD):
        return use_of(card, memory) or for_taking_anyway(card, memory)
    if not memory.view.down[memory.seat] and not cards_short(memory.hand, memory.contract):
        return because("has_contract")
    if use_of(card, memory):
        return because("not_worth_buying" if move.type == "pass" else "stock_is_better", card=card)
    return because("does_not_fit" if memory.view.down[memory.seat] else "not_needed", card=card)


def use_of(card: Card, memory: Memory) -> Reason | None:
    hand, contract = memory.hand, memory.contract
    if memory.view.down[memory.seat] and card not in memory.fits:
        return None
    if card == JOKER:
        return because("takes_joker")
    if not memory.view.down[memory.seat]:
        before, after = cards_short(hand, contract), cards_short((*hand, card), contract)
        if after < before:
            return because("nearer_contract" if after else "completes_contract", card=card)
        if not before and sum(best_layout((*hand, card), contract), ()).count(card) > hand.count(card):
            return because("joins_contract", card=card)
        if partners := partners_of(card, memory):
            return because("goes_with", card=card, cards=list(partners))
    return because("fits_table", card=card) if card in memory.fits else None


def partners_of(card: Card, memory: Memory) -> Cards:
    """The cards in hand of its rank or, failing those in a round with a run, within two places in its suit."""
    cards = naturals(memory.hand)
    alike = tuple(other for other in cards if other[0] == card[0])
    near = tuple(other for other in cards if other[1] == card[1] and abs(HEIGHT[other] - HEIGHT[card]) <= 2)
    return alike or (near if memory.contract.run_size else ())


def for_taking_anyway(card: Card, memory: Memory) -> Reason:
    if memory.view.phase == "buy" and (count := cards_short(memory.hand, memory.contract)):
        return because("more_cards", card=card, count=count)
    dearest = max(memory.hand, key=POINTS.__getitem__)
    if memory.view.down[memory.seat] and POINTS[card] < POINTS[dearest]:
        return because("cheaper_card", card=card, dearest=dearest)
    return because("hard_prefers")


def for_discarding(card: Card, memory: Memory) -> Reason:
    view, hand = memory.view, memory.hand
    if len(hand) == 1:
        return because("goes_out")
    dearer = [other for other in dict.fromkeys(hand) if POINTS[other] > POINTS[card]]
    if is_last_turn(view):
        return because("hard_prefers") if dearer else because("dearest_card", card=card, points=POINTS[card])
    if user_of(card, memory) is None:
        for kept in dearer:
            if (seat := user_of(kept, memory)) is not None and is_spare(kept, memory):
                if view.down[seat]:
                    return because("withholds", card=card, kept=kept, seat=seat)
                return because("withholds_rank", card=card, kept=kept, seat=seat, cards=collected(kept, memory, seat))
    if not naturals(dearer):
        for seat in memory.opponents:
            if view.down[seat] and view.hand_sizes[seat] <= NEARLY_OUT:
                return because("sheds_before_end", card=card, points=POINTS[card], seat=seat)
    if view.down[memory.seat]:
        return because("hard_prefers") if dearer else because("dearest_card", card=card, points=POINTS[card])
    return because("spare_card", card=card) if is_spare(card, memory) else because("hard_prefers")


def is_spare(card: Card, memory: Memory) -> bool:
    hand, contract = memory.hand, memory.contract
    return memory.view.down[memory.seat] or cards_short(without(hand, card), contract) == cards_short(hand, contract)


def is_last_turn(view: LiverpoolView) -> bool:
    """Whether the coming discard ends the round, by the stock or by the limit."""
    stock = view.stock_size + (0 if view.reshuffled else view.discard_size)
    return stock < STOCK_FOR_A_TURN or view.discards_made + 1 == view.discard_limit


def user_of(card: Card, memory: Memory) -> Seat | None:
    """An opponent with a visible use for this discard: the next could add it, or one has picked up its rank."""
    if is_last_turn(memory.view):
        return None
    following = memory.opponents[0]
    if memory.view.down[following] and card in memory.fits:
        return following
    return next((seat for seat in memory.builders if card != JOKER and collected(card, memory, seat)), None)


def collected(card: Card, memory: Memory, seat: Seat) -> list[Card]:
    """The cards of its rank that the seat took from the discard pile and still holds."""
    return [other for other in naturals(memory.taken[seat]) if other[0] == card[0]]
