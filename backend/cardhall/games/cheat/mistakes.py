"""Names the difference between the move played and a better one."""

from cardhall.games.cheat.bots.simple import COPIES, accounted_for
from cardhall.games.cheat.deal import Claim, Deal
from cardhall.games.cheat.moves import CheatClaim, CheatMove
from cardhall.games.coach.pricing import Fault
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import by_rank, remove_cards
from cardhall.games.core.shapes import because

KINDS = ("missed_call", "rash_call", "needless_lie", "risky_lie", "shed_too_few", "wrong_cards")


def fault(deal: Deal, seat: Seat, played: CheatMove, better: CheatMove) -> Fault:
    if played.type == "claim" and better.type == "claim":
        return fault_in_claim(deal, seat, played, better)
    claimer, rank, cards = deal.claims[-1]
    own, is_last = accounted_for(deal, seat, rank), not deal.hands[claimer]
    is_sure_lie = own + len(cards) > COPIES
    if played.type == "call":
        reason = because("avoids_the_pile", count=len(deal.pile))
        return Fault("rash_call") if is_sure_lie or is_last else Fault("rash_call", reason)
    if is_last:
        return Fault("missed_call", because("doubts_last_claim"))
    if is_sure_lie:
        return Fault("missed_call", because("catches_a_lie", count=own))
    if own + len(cards) == COPIES:
        return Fault("missed_call", because("doubts_long_shot"))
    return Fault("missed_call", because("may_catch_a_lie", count=len(deal.pile)))


def fault_in_claim(deal: Deal, seat: Seat, played: CheatClaim, better: CheatClaim) -> Fault:
    hand, count, instead = deal.hands[seat], len(better.cards), len(played.cards)
    is_true, was_true = (Claim(seat, claim.rank, claim.cards).is_true for claim in (better, played))
    if is_true and not was_true:
        return Fault("needless_lie", because("goes_out" if count == len(hand) else "is_true"))
    if count > instead:
        return Fault("shed_too_few", because("sheds_more", count=count, instead=instead))
    if not is_true and not was_true:
        backing, other_backing = (accounted_for(deal, seat, claim.rank) for claim in (better, played))
        if count <= backing and instead > other_backing:
            return Fault("risky_lie", because("safe_bluff"))
        if count < instead:
            return Fault("risky_lie", because("smaller_lie", count=count, instead=instead))
        if backing > other_backing:
            return Fault("risky_lie", because("better_backed", count=backing, instead=other_backing))
    ranks, other_ranks = (by_rank(remove_cards(hand, claim.cards)).keys() for claim in (better, played))
    if deal.ascending and (due := deal._replace(turns=deal.turns + len(deal.hands)).ranks[0]) in ranks - other_ranks:
        return Fault("wrong_cards", because("keeps_next_rank", rank=due))
    if len(ranks) < len(other_ranks):
        return Fault("wrong_cards", because("fewer_ranks", count=len(ranks), instead=len(other_ranks)))
    return Fault("wrong_cards")
