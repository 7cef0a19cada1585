"""The coach of Durak, which gives a true reason for each of Hard's moves."""

from typing import Any

from cardhall.games.coach.pricing import Fault
from cardhall.games.coach.strategy import StrategyCoach
from cardhall.games.core.cards import Card
from cardhall.games.core.dealing import Seat
from cardhall.games.core.shapes import Reason, because
from cardhall.games.core.sight import Sight
from cardhall.games.durak import mistakes
from cardhall.games.durak.bots.memory import Memory
from cardhall.games.durak.cards import PRICES, beats
from cardhall.games.durak.deal import Deal
from cardhall.games.durak.mistakes import count_beaters, proven, twin_of
from cardhall.games.durak.moves import DurakDefend, DurakMove
from cardhall.games.durak.rules import legal_moves, throwable


class DurakCoach(StrategyCoach[Deal, DurakMove, Memory]):
    score_spread, least_mistake = 3, 0.1
    kinds = mistakes.KINDS

    def fault(self, sight: Sight[Any, DurakMove], played: DurakMove, better: DurakMove) -> Fault:
        return mistakes.fault(*self.bots.recall(sight), played, better)

    def reason(self, deal: Deal, seat: Seat, memory: Memory, move: DurakMove) -> Reason:
        if len(legal_moves(deal, seat)) > 1 and proven(deal, seat, memory, move) == 1:
            return because("wins_the_ending")
        hand, price = deal.hands[seat], PRICES[deal.trumps].__getitem__
        if move.type == "pass":
            cards = throwable(deal, hand)
            return because("keeps_card", card=min(cards, key=price)) if cards else because("nothing_to_throw")
        if move.type == "take":
            return reason_for_taking(deal, seat)
        if move.type == "transfer":
            return because("passes_it_on", count=len(deal.attacks) + 1)
        if move.type == "defend":
            return reason_for_defence(deal, seat, move)
        return reason_for_attack(deal, seat, memory, move.card)


def reason_for_taking(deal: Deal, seat: Seat) -> Reason:
    for attack in deal.unbeaten:
        if not any(beats(card, attack, deal.trumps) for card in deal.hands[seat]):
            return because("cannot_beat", card=attack)
    cards = [move.card for move in legal_moves(deal, seat) if move.type == "defend"]
    return because("keeps_card", card=min(cards, key=PRICES[deal.trumps].__getitem__))


def reason_for_defence(deal: Deal, seat: Seat, move: DurakDefend) -> Reason:
    covers = [card for card in deal.hands[seat] if beats(card, move.against, deal.trumps)]
    if move.card == min(covers, key=PRICES[deal.trumps].__getitem__):
        return because("cheapest_defence", card=move.against)
    return because("no_new_rank" if throwable(deal, (move.card,)) else "hard_prefers")


def reason_for_attack(deal: Deal, seat: Seat, memory: Memory, card: Card) -> Reason:
    if deal.taking:
        return because("defender_takes_it")
    if not count_beaters(deal, seat, memory, card):
        return because("unbeatable")
    if not deal.table and (twin := twin_of(deal, seat, card)):
        return because("has_a_twin", card=twin)
    hand = deal.hands[seat]
    cheapest = min(throwable(deal, hand) if deal.table else hand, key=PRICES[deal.trumps].__getitem__)
    is_as_cheap = card[0] == cheapest[0] and (card == cheapest or card[1] != deal.trumps)
    return because("cheapest_attack" if is_as_cheap else "hard_prefers")
