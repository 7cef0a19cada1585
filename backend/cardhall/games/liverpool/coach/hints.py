"""Reasons for Hard's moves. Each is a fact that is checked here, and not an explanation of the network."""

from cardhall.games.core.cards import JOKER, Card, Cards
from cardhall.games.core.dealing import Seat
from cardhall.games.core.shapes import Reason, because
from cardhall.games.liverpool.bots.hard import way_out
from cardhall.games.liverpool.bots.memory import Memory
from cardhall.games.liverpool.contracts import Contract
from cardhall.games.liverpool.deal import STOCK_FOR_A_TURN
from cardhall.games.liverpool.melds import ladders, naturals
from cardhall.games.liverpool.moves import BUY, DRAW_DISCARD, LiverpoolMove
from cardhall.games.liverpool.solver import best_layout
from cardhall.games.liverpool.solver.distance import brings_nearer, cards_short, is_spare
from cardhall.games.liverpool.view import LiverpoolView

# An opponent who is down with this few cards may go out on any turn.
NEARLY_OUT = 2


def reason_for(move: LiverpoolMove, memory: Memory) -> Reason:
    if move.type == "lay_down":
        return because("makes_contract", points=sum(memory.contract.points(meld.cards) for meld in move.melds))
    if move.type == "add":
        return because("sheds_points", card=move.card, points=memory.contract.worth(move.card))
    if move.type == "swap":
        return because("swaps_for_joker", card=move.card)
    if move.type == "discard":
        return for_discarding(move.card, memory)
    card = memory.view.discard
    if card is None:
        return because("only_move")
    if move == DRAW_DISCARD and way_out(memory):
        return because("puts_you_out", card=card)
    if move in (BUY, DRAW_DISCARD):
        return use_of(card, memory) or for_taking_anyway(card, memory)
    if memory.contract.whole_hand:
        if move.type == "pass":
            return because("whole_hand_to_lay")
    elif not memory.view.down[memory.seat] and not cards_short(memory.hand, memory.contract):
        return because("has_contract")
    if use_of(card, memory):
        return because("not_worth_buying" if move.type == "pass" else "stock_is_better", card=card)
    return because("does_not_fit" if memory.view.down[memory.seat] else "not_needed", card=card)


def use_of(card: Card, memory: Memory) -> Reason | None:
    hand, contract = memory.hand, memory.contract
    if memory.view.down[memory.seat] and card not in memory.playable:
        return None
    if card == JOKER:
        return because("takes_joker")
    if contract.whole_hand:
        if memory.view.phase == "draw" and brings_nearer(card, hand, contract):
            return because("nearer_contract", card=card)
        return (
            because("goes_with", card=card, cards=list(near)) if (near := partners_of(card, hand, contract)) else None
        )
    if not memory.view.down[memory.seat]:
        before, after = cards_short(hand, contract), cards_short((*hand, card), contract)
        if after < before:
            return because("nearer_contract" if after else "completes_contract", card=card)
        if not before and sum(best_layout((*hand, card), contract), ()).count(card) > hand.count(card):
            return because("joins_contract", card=card)
        if partners := partners_of(card, hand, contract):
            return because("goes_with", card=card, cards=list(partners))
    if card in memory.fits:
        return because("fits_table", card=card)
    return because("swaps_for_joker", card=card) if card in memory.playable else None


def partners_of(card: Card, hand: Cards, contract: Contract) -> Cards:
    """Returns the held cards of its rank or else within two places in its suit, if the round has such melds."""
    cards = naturals(hand)
    ladder = ladders(contract.high_aces)[card[1]]
    beside = {other for at, each in enumerate(ladder) if each == card for other in ladder[max(0, at - 2) : at + 3]}
    alike = tuple(other for other in cards if other[0] == card[0] and contract.sets)
    return alike or tuple(other for other in cards if other in beside and other != card and contract.runs)


def for_taking_anyway(card: Card, memory: Memory) -> Reason:
    contract = memory.contract
    if memory.view.phase == "buy" and not contract.whole_hand and (count := cards_short(memory.hand, contract)):
        return because("more_cards", card=card, count=count)
    dearest = max(memory.hand, key=contract.worth)
    if memory.view.down[memory.seat] and contract.worth(card) < contract.worth(dearest):
        return because("cheaper_card", card=card, dearest=dearest)
    return because("hard_prefers")


def for_discarding(card: Card, memory: Memory) -> Reason:
    view, hand, worth = memory.view, memory.hand, memory.contract.worth
    down = view.down[memory.seat]
    if len(hand) == 1:
        return because("goes_out")
    dearer = [other for other in dict.fromkeys(hand) if worth(other) > worth(card)]
    if is_last_turn(view):
        return because("hard_prefers") if dearer else because("dearest_card", card=card, points=worth(card))
    if user_of(card, memory) is None:
        for kept in dearer:
            if (seat := user_of(kept, memory)) is not None and (down or is_spare(kept, hand, memory.contract)):
                if view.down[seat]:
                    return because("withholds", card=card, kept=kept, seat=seat)
                return because("withholds_rank", card=card, kept=kept, seat=seat, cards=collected(kept, memory, seat))
    if not naturals(dearer):
        for seat in memory.opponents:
            if view.down[seat] and view.hand_sizes[seat] <= NEARLY_OUT:
                return because("sheds_before_end", card=card, points=worth(card), seat=seat)
    if down:
        return because("hard_prefers") if dearer else because("dearest_card", card=card, points=worth(card))
    return because("spare_card", card=card) if is_spare(card, hand, memory.contract) else because("hard_prefers")


def is_last_turn(view: LiverpoolView) -> bool:
    """Tells whether the coming discard ends the round, by the stock or by the limit."""
    stock = view.stock_size + (0 if view.reshuffled else view.discard_size)
    return stock < STOCK_FOR_A_TURN or view.discards_made + 1 == view.discard_limit


def user_of(card: Card, memory: Memory) -> Seat | None:
    """Returns an opponent who can use this discard: the next seat if it fits a meld, or one who has taken its rank."""
    if is_last_turn(memory.view):
        return None
    following = memory.opponents[0]
    if memory.view.down[following] and card in memory.fits:
        return following
    buys_left = memory.view.buys_left
    takers = [seat for seat in memory.builders if seat == following or buys_left is None or buys_left[seat]]
    return next(
        (seat for seat in takers if card != JOKER and memory.contract.sets and collected(card, memory, seat)), None
    )


def collected(card: Card, memory: Memory, seat: Seat) -> list[Card]:
    """Returns the cards of its rank that the seat took from the discard pile and still holds."""
    return [other for other in naturals(memory.taken[seat]) if other[0] == card[0]]
