"""How President's bots see, remember and choose."""

from random import Random
from typing import Any

from cardhall.games.cards import PACK, in_pack_order
from cardhall.games.dealing import Seat
from cardhall.games.hands import filled
from cardhall.games.president import facts, hints
from cardhall.games.president.bots import easy, medium, plain
from cardhall.games.president.deal import Deal
from cardhall.games.president.memory import Memory
from cardhall.games.president.moves import PresidentMove
from cardhall.games.president.view import as_seen
from cardhall.games.protocol import Sight
from cardhall.games.scoring import Candidates
from cardhall.games.shapes import Reason
from cardhall.games.strategy import Strategy, without_luck


class PresidentStrategy(Strategy[Deal, PresidentMove, Memory]):
    policies = {"easy": easy, "medium": without_luck(medium), "plain": without_luck(plain)}
    swing = 3

    def as_seen(self, sight: Sight[Any, PresidentMove]) -> Deal:
        return as_seen(sight.view, sight.seat, sight.options.pass_is_final)

    def new_memory(self, seat: Seat, seats: int) -> Memory:
        return Memory(seat, seats)

    def candidates(self, deal: Deal, seat: Seat, memory: Memory) -> Candidates[PresidentMove]:
        return facts.candidates(deal, seat, memory)

    def imagine(self, deal: Deal, seat: Seat, memory: Memory, random: Random) -> Deal:
        known = [memory.handed_over if other == memory.partner else () for other in range(len(deal.hands))]
        hands = filled(deal.hands, known, memory.unplayed.difference(deal.hands[seat], *known), random)
        played = tuple(card for card in PACK if card not in memory.unplayed)
        return deal._replace(hands=tuple(map(in_pack_order, hands)), played=played)

    def reason(self, deal: Deal, seat: Seat, memory: Memory, move: PresidentMove) -> Reason:
        return hints.case_for(deal, seat, memory, move)

    def alike(self, move: PresidentMove, other: PresidentMove) -> bool:
        return ranks_of(move) == ranks_of(other)


def ranks_of(move: PresidentMove) -> list[str]:
    return [] if move.type == "pass" else sorted(card[0] for card in move.cards)
