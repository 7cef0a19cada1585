"""How Durak's bots see, remember and choose."""

from typing import Any

from cardhall.games.bots.network import promoted
from cardhall.games.bots.strategy import Strategy, without_luck
from cardhall.games.core.dealing import Seat
from cardhall.games.core.sight import Sight
from cardhall.games.durak.bots import features
from cardhall.games.durak.bots.endings import bounded_by_proof
from cardhall.games.durak.bots.memory import Memory, sample_world
from cardhall.games.durak.bots.simple import easy, first_medium, medium, plain
from cardhall.games.durak.deal import Deal
from cardhall.games.durak.moves import DurakMove
from cardhall.games.durak.rules import legal_moves
from cardhall.games.durak.view import as_seen


class DurakBots(Strategy[Deal, DurakMove, Memory]):
    policies = {"easy": easy, "medium": medium, "plain": without_luck(plain)}
    earlier_mediums = (without_luck(first_medium),)

    distinct_moves = staticmethod(legal_moves)
    candidates = staticmethod(features.candidates)
    sample_world = staticmethod(sample_world)

    def as_seen(self, sight: Sight[Any, DurakMove]) -> Deal:
        return as_seen(sight.view, sight.seat, sight.rules.options)

    def new_memory(self, sight: Sight[Any, DurakMove]) -> Memory:
        return Memory(len(sight.totals))

    def values(self, deal: Deal, seat: Seat, memory: Memory, moves: list[DurakMove]) -> dict[DurakMove, float]:
        values = super().values(deal, seat, memory, moves)
        is_last_card = not deal.stock and len(deal.hands[seat]) == 1
        values = promoted(values, [move for move in moves if is_last_card and move.type == "attack"])
        return bounded_by_proof(deal, seat, memory, values)
