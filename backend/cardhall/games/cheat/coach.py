"""The coach of Cheat, which gives a true reason for each of Hard's moves."""

from collections.abc import Hashable
from typing import Any

from cardhall.games.cheat import mistakes
from cardhall.games.cheat.bots import MIXED_WITHIN
from cardhall.games.cheat.bots.memory import Memory
from cardhall.games.cheat.bots.simple import COPIES, accounted_for
from cardhall.games.cheat.deal import Deal
from cardhall.games.cheat.moves import CheatClaim, CheatMove
from cardhall.games.coach.pricing import Fault
from cardhall.games.coach.strategy import StrategyCoach
from cardhall.games.core.dealing import Seat
from cardhall.games.core.shapes import Reason, because
from cardhall.games.core.sight import Sight

FEW_CARDS, SMALL_PILE = 3, 6


class CheatCoach(StrategyCoach[Deal, CheatMove, Memory]):
    score_spread, least_mistake = 20, 0.8
    tolerance = MIXED_WITHIN
    kinds = mistakes.KINDS

    def fault(self, sight: Sight[Any, CheatMove], played: CheatMove, better: CheatMove) -> Fault:
        return mistakes.fault(self.bots.as_seen(sight), sight.seat, played, better)

    def reason(self, deal: Deal, seat: Seat, memory: Memory, move: CheatMove) -> Reason:
        if move.type == "claim":
            return reason_for_claim(deal, seat, move)
        claimer, rank, cards = deal.claims[-1]
        left, pile, own = len(deal.hands[claimer]), len(deal.pile), accounted_for(deal, seat, rank)
        room = COPIES - len(cards) - own
        if move.type == "pass":
            return because("could_be_true", count=pile) if room >= 0 else because("hard_prefers")
        if not left:
            return because("free_call")
        if room < 0:
            return because("cannot_be_true", count=own)
        if room == 0:
            return because("needs_them_all")
        if left <= FEW_CARDS:
            return because("nearly_out", count=left)
        return because("small_pile", count=pile) if pile <= SMALL_PILE else because("hard_prefers")

    def equivalence_key(self, move: CheatMove) -> Hashable:
        return (move.rank, *sorted(card[0] for card in move.cards)) if move.type == "claim" else move


def reason_for_claim(deal: Deal, seat: Seat, claim: CheatClaim) -> Reason:
    hand = deal.hands[seat]
    if all(card[0] == claim.rank for card in claim.cards):
        return because("goes_out" if len(claim.cards) == len(hand) else "is_true")
    if not any(card[0] in deal.ranks for card in hand):
        return because("must_lie")
    if len(claim.cards) <= accounted_for(deal, seat, claim.rank):
        return because("safe_bluff")
    return because("small_bluff", count=len(deal.pile)) if len(deal.pile) <= SMALL_PILE else because("hard_prefers")
