"""The coach of President, which gives a true reason for each of Hard's moves."""

from collections.abc import Hashable, Mapping
from typing import Any

from cardhall.games.coach.pricing import Fault
from cardhall.games.coach.strategy import StrategyCoach
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import by_rank
from cardhall.games.core.shapes import Reason, because
from cardhall.games.core.sight import Sight
from cardhall.games.president import mistakes
from cardhall.games.president.bots import is_sure_way_out
from cardhall.games.president.bots.memory import Memory
from cardhall.games.president.deal import Deal, low_to_high, ranks_over
from cardhall.games.president.moves import PresidentMove

CARRIED_OVER = 0.45
"""The share of a lead that the exchange passes on to the next deal, fitted to the points that players lose."""


class PresidentCoach(StrategyCoach[Deal, PresidentMove, Memory]):
    score_spread, least_mistake = 3, 0.1
    kinds = mistakes.KINDS

    def values(self, sight: Sight[Any, PresidentMove], *moves: PresidentMove) -> Mapping[PresidentMove, float]:
        """The network values this deal alone, but a worse place also costs points in each later one."""
        values = super().values(sight, *moves)
        stakes = sum(CARRIED_OVER**later for later in range(sight.rules.deals - sight.deal + 1))
        best = max(values.values(), default=0)
        return {move: best - stakes * (best - value) for move, value in values.items()}

    def fault(self, sight: Sight[Any, PresidentMove], played: PresidentMove, better: PresidentMove) -> Fault:
        return mistakes.fault(*self.bots.recall(sight), played, better)

    def reason(self, deal: Deal, seat: Seat, memory: Memory, move: PresidentMove) -> Reason:
        hand = deal.hands[seat]
        groups = by_rank(hand)
        if move.type == "give":
            if all(card[0] == low[0] for card, low in zip(low_to_high(move.cards), low_to_high(hand), strict=False)):
                return because("lowest_cards")
            given = by_rank(move.cards)
            return because("splits_nothing" if all(given[rank] == groups[rank] for rank in given) else "hard_prefers")
        able = ranks_over(deal.options, deal.top, hand)
        if move.type == "pass":
            if not able:
                return because("cannot_top")
            return because("keeps_group" if len(groups[able[0]]) > len(deal.top) else "saves_rank", rank=able[0])
        rank = move.cards[0][0]
        if len(move.cards) == len(hand):
            return because("goes_out")
        if is_sure_way_out(deal, seat, memory, move):
            return because("sure_way_out")
        if not ranks_over(deal.options, move.cards, tuple(memory.unplayed.difference(hand))):
            return because("cannot_be_topped")
        if (skipped := deal.skipped_by(seat, move.cards)) is not None:
            return because("skips_seat", seat=skipped)
        if rank == able[0]:
            return because("lowest_play")
        return because("splits_nothing" if move.cards == groups[rank] else "hard_prefers")

    def equivalence_key(self, move: PresidentMove) -> Hashable:
        return () if move.type == "pass" else tuple(sorted(card[0] for card in move.cards))
