"""How Macao's bots see, remember and choose."""

from dataclasses import replace
from random import Random
from typing import Any

from cardhall.games.cards import in_pack_order
from cardhall.games.dealing import SEED_BYTES, Seat
from cardhall.games.hands import filled
from cardhall.games.macao import facts, hints
from cardhall.games.macao.bots import call_before, easy, medium, plain
from cardhall.games.macao.deal import Deal
from cardhall.games.macao.memory import Memory
from cardhall.games.macao.moves import MacaoMove
from cardhall.games.macao.view import as_seen
from cardhall.games.protocol import Sight
from cardhall.games.scoring import Candidates
from cardhall.games.shapes import Reason
from cardhall.games.strategy import Strategy, without_luck


class MacaoStrategy(Strategy[Deal, MacaoMove, Memory]):
    policies = {"easy": easy, "medium": without_luck(medium), "plain": without_luck(plain)}
    swing = 8

    def as_seen(self, sight: Sight[Any, MacaoMove]) -> Deal:
        return as_seen(sight.view, sight.seat, sight.options.several)

    def new_memory(self, seat: Seat, seats: int) -> Memory:
        return Memory(seats)

    def candidates(self, deal: Deal, seat: Seat, memory: Memory) -> Candidates[MacaoMove]:
        return facts.candidates(deal, seat, memory)

    def prelude(self, deal: Deal, seat: Seat, move: MacaoMove) -> MacaoMove | None:
        return call_before(deal, seat, move)

    def imagine(self, deal: Deal, seat: Seat, memory: Memory, random: Random) -> Deal:
        *hands, stock = filled([*deal.hands, deal.stock], (), memory.unseen(deal.hands[seat]), random)
        dealing = replace(deal.dealing, seed=random.randbytes(SEED_BYTES))
        return deal._replace(dealing=dealing, hands=tuple(map(in_pack_order, hands)), stock=stock, pile=(*memory.pile,))

    def reason(self, deal: Deal, seat: Seat, memory: Memory, move: MacaoMove) -> Reason:
        return hints.case_for(deal, seat, move)

    def alike(self, move: MacaoMove, other: MacaoMove) -> bool:
        if move.type == "play" and other.type == "play":
            return (sorted(move.cards), move.cards[-1], move.suit) == (sorted(other.cards), other.cards[-1], other.suit)
        return move == other
