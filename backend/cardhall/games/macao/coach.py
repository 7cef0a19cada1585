"""The coach of Macao, which gives a true reason for each of Hard's moves."""

from collections.abc import Hashable, Mapping
from typing import Any

from cardhall.games.coach.pricing import Fault
from cardhall.games.coach.strategy import StrategyCoach
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import remove_cards
from cardhall.games.core.shapes import Reason, because
from cardhall.games.core.sight import Sight
from cardhall.games.macao import mistakes
from cardhall.games.macao.bots.features import play_key
from cardhall.games.macao.bots.memory import Memory
from cardhall.games.macao.deal import SUIT, Deal
from cardhall.games.macao.moves import CALL, MacaoMove, MacaoPlay
from cardhall.games.macao.rules import fitting, must_wait


class MacaoCoach(StrategyCoach[Deal, MacaoMove, Memory]):
    score_spread, least_mistake = 8, 0.3
    kinds = mistakes.KINDS

    def fault(self, sight: Sight[Any, MacaoMove], played: MacaoMove, better: MacaoMove) -> Fault:
        return mistakes.fault(self.bots.as_seen(sight), sight.seat, played, better)

    def reason(self, deal: Deal, seat: Seat, memory: Memory, move: MacaoMove) -> Reason:
        if move.type == "call":
            return because("call_first")
        if move.type == "play":
            return reason_for_play(deal, seat, move)
        if must_wait(deal, seat):
            return because("turns_to_miss")
        if deal.drawn:
            return because("keeps_card" if fitting(deal, seat, (deal.drawn,)) else "does_not_fit", card=deal.drawn)
        fits = fitting(deal, seat, deal.hands[seat])
        return because("keeps_card", card=fits[0]) if fits else because("nothing_fits")

    def values(self, sight: Sight[Any, MacaoMove], *moves: MacaoMove) -> Mapping[MacaoMove, float]:
        """A call leaves every move open, so it costs nothing. It comes last, so it is the best only when needed."""
        values = super().values(sight, *moves)
        others = {move: value for move, value in values.items() if move != CALL}
        return {**others, CALL: max(values.values())} if CALL in values else values

    def equivalence_key(self, move: MacaoMove) -> Hashable:
        return play_key(move) if move.type == "play" else move


def reason_for_play(deal: Deal, seat: Seat, play: MacaoPlay) -> Reason:
    cards = play.cards
    rest, suit = remove_cards(deal.hands[seat], cards), play.suit or SUIT[cards[-1]]
    if not rest:
        return because("goes_out")
    if effect := mistakes.effect_of(deal, play):
        return effect
    if len(cards) > 1:
        return because("sheds_several", count=len(cards))
    if deal.drawn and not play.suit:
        return because("plays_drawn_card")
    fits = fitting(deal, seat, rest)
    if not fits and not play.suit:
        return because("only_card")
    if suit and any(SUIT[card] == suit for card in rest):
        return because("stays_in_suit", suit=suit)
    # A card that is saved does not explain why a seven names a suit that the hand lacks.
    saved = [] if play.suit else list(filter(mistakes.power_of, fits))
    return because("keeps_card", card=saved[0]) if saved else because("hard_prefers")
