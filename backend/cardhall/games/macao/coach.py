"""The coach of Macao, which gives a true reason for each of Hard's moves."""

from collections.abc import Hashable

from cardhall.games.coach.strategy import StrategyCoach
from cardhall.games.core.cards import JOKER
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import remove_cards
from cardhall.games.core.shapes import Reason, because
from cardhall.games.macao.bots.features import essence
from cardhall.games.macao.bots.memory import Memory
from cardhall.games.macao.deal import PENALTIES, RANK, SUIT, Deal
from cardhall.games.macao.moves import MacaoMove, MacaoPlay
from cardhall.games.macao.rules import fitting


class MacaoCoach(StrategyCoach[Deal, MacaoMove, Memory]):
    score_spread, least_mistake = 8, 0.3

    def reason(self, deal: Deal, seat: Seat, memory: Memory, move: MacaoMove) -> Reason:
        if move.type == "call":
            return because("call_first")
        if move.type == "play":
            return reason_for_play(deal, seat, move)
        if deal.waits[seat]:
            return because("turns_to_miss")
        fits = fitting(deal, seat, deal.hands[seat])
        return because("keeps_card", card=fits[0]) if fits else because("nothing_fits")

    def equivalence_key(self, move: MacaoMove) -> Hashable:
        return essence(move) if move.type == "play" else move


def reason_for_play(deal: Deal, seat: Seat, play: MacaoPlay) -> Reason:
    hand, cards, rank = deal.hands[seat], play.cards, RANK[play.cards[0]]
    rest, suit = remove_cards(hand, cards), play.suit or SUIT[cards[-1]]
    if not rest:
        return because("goes_out")
    if rank in PENALTIES:
        return because("sends_penalty", count=deal.penalty + PENALTIES[rank] * len(cards))
    if deal.penalty:
        return because("cancels_penalty", count=deal.penalty)
    if rank == "A":
        return because("sends_wait")
    if len(cards) > 1:
        return because("sheds_several", count=len(cards))
    fits = fitting(deal, seat, rest)
    if not fits and not play.suit:
        return because("only_card")
    if suit and any(SUIT[card] == suit for card in rest):
        return because("stays_in_suit", suit=suit)
    saved = [card for card in fits if RANK[card] in ("2", "3", "4", "7", "A", JOKER)]
    return because("keeps_card", card=saved[0]) if saved else because("hard_prefers")
