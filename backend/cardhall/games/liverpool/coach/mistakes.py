"""Names the difference between the move played and a better one."""

from cardhall.games.coach.pricing import Fault
from cardhall.games.core.cards import JOKER, Card, without
from cardhall.games.core.shapes import because
from cardhall.games.liverpool import moves, rules
from cardhall.games.liverpool.bots.memory import Memory
from cardhall.games.liverpool.coach.hints import collected, partners_of, reason_for, use_of, user_of
from cardhall.games.liverpool.coach.values import after_melding, any_draw_goes_out
from cardhall.games.liverpool.deal import Round
from cardhall.games.liverpool.melds import fitting, naturals
from cardhall.games.liverpool.moves import BUY, DRAW_DISCARD, LiverpoolMove
from cardhall.games.liverpool.solver.distance import brings_nearer, is_spare

KINDS = ("loose_buy", "missed_card", "poor_pickup", "missed_meld", "wrong_discard", "fed_opponent", "kept_points")


def fault_in_taking(memory: Memory, better: LiverpoolMove) -> Fault:
    """Compares taking the top discard with leaving it."""
    card, down = memory.view.discard, memory.view.down[memory.seat]
    assert card
    if better in (BUY, DRAW_DISCARD):
        reason = use_of(card, memory) if any_draw_goes_out(memory) else reason_for(better, memory)
        return Fault("missed_card", reason) if reason and reason.code != "hard_prefers" else Fault("missed_card")
    kind = "loose_buy" if better.type == "pass" else "poor_pickup"
    if down:
        return Fault(kind) if card in memory.playable else Fault(kind, because("does_not_fit", card=card))
    if better.type == "pass" and memory.contract.whole_hand:
        return Fault(kind, because("whole_hand_to_lay"))
    if not brings_nearer(card, memory.hand, memory.contract):
        return Fault(kind, because("not_needed", card=card))
    return Fault(kind, because("spares_two_cards")) if better.type == "pass" else Fault(kind)


def fault_in_melding(memory: Memory, deal: Round, played: LiverpoolMove, better: LiverpoolMove) -> Fault:
    """Compares two moves of a seat that has drawn, at least one of which melds."""

    def goes_out(move: LiverpoolMove) -> bool:
        return len(deal.hand if move.type == "discard" else after_melding(deal, move).hand) <= 1

    def fitting_after(move: LiverpoolMove) -> frozenset[Card]:
        return fitting(rules.apply(deal, deal.turn, move).melds)

    cards, spent = moves.played(better), moves.played(played)
    if goes_out(better) and not goes_out(played):
        return Fault("missed_meld", because("lets_you_out"))
    if JOKER in spent and JOKER not in cards:
        return Fault("wrong_discard" if played.type == "discard" else "missed_meld", because("keeps_joker"))
    if better.type == "discard":
        return Fault("missed_meld")
    if better.type == "swap" and played.type != "swap":
        return Fault("missed_meld", because("swaps_for_joker", card=better.card))
    if played.type == "discard":
        return Fault("missed_meld", because("melds_cards", cards=list(cards)))
    opened = fitting_after(better) - fitting_after(played)
    if following := [card for card in naturals(memory.hand) if card in opened and card not in cards + spent]:
        return Fault("missed_meld", because("makes_room", card=following[0]))
    points, instead = map(memory.contract.points, (cards, spent))
    if points > instead and "swap" not in (played.type, better.type):
        return Fault("missed_meld", because("sheds_more_points", points=points, instead=instead))
    return Fault("missed_meld")


def fault_in_discard(memory: Memory, played: Card, better: Card) -> Fault:
    hand, contract, down = memory.hand, memory.contract, memory.view.down[memory.seat]
    if played == JOKER:
        return Fault("wrong_discard", because("keeps_joker"))
    if not down and not contract.whole_hand and is_spare(better, hand, contract) > is_spare(played, hand, contract):
        return Fault("wrong_discard", because("spare_card", card=better))
    if (seat := user_of(played, memory)) is not None and user_of(better, memory) is None:
        if memory.view.down[seat]:
            return Fault("fed_opponent", because("withholds", card=better, kept=played, seat=seat))
        taken = collected(played, memory, seat)
        return Fault("fed_opponent", because("withholds_rank", card=better, kept=played, seat=seat, cards=taken))
    points, instead = contract.worth(better), contract.worth(played)
    # Once an opponent is down the round may soon end, so points then matter more than prospects.
    if not down and better != JOKER and not (points > instead and memory.threat):
        partners, others = (partners_of(card, without(hand, card), contract) for card in (played, better))
        if len(partners) > len(others) and better not in partners:
            return Fault("wrong_discard", because("keeps_partners", kept=played, cards=list(partners)))
    if points > instead:
        return Fault("kept_points", because("sheds_more_points", points=points, instead=instead))
    if played in memory.fits and better not in memory.fits:
        return Fault("wrong_discard", because("keeps_addition", kept=played))
    return Fault("wrong_discard")
