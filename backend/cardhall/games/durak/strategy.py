"""How Durak's bots see, remember and choose."""

from random import Random
from typing import Any

from cardhall.games.cards import in_pack_order
from cardhall.games.dealing import Seat
from cardhall.games.durak import endings, facts, hints
from cardhall.games.durak.bots import easy, medium, plain
from cardhall.games.durak.deal import MOST_BOUTS, Deal
from cardhall.games.durak.memory import Memory
from cardhall.games.durak.moves import DurakMove
from cardhall.games.durak.rules import legal_moves
from cardhall.games.durak.view import as_seen
from cardhall.games.hands import filled
from cardhall.games.protocol import Sight
from cardhall.games.scoring import Candidates
from cardhall.games.shapes import Reason
from cardhall.games.strategy import Strategy, because, without_luck

# More than any line of a small ending takes, so that the limit on bouts cannot cut a promised win short.
BOUTS_TO_SPARE = 80


class DurakStrategy(Strategy[Deal, DurakMove, Memory]):
    policies = {"easy": easy, "medium": without_luck(medium), "plain": without_luck(plain)}
    swing = 3

    def as_seen(self, sight: Sight[Any, DurakMove]) -> Deal:
        return as_seen(sight.view, sight.seat, sight.options.transfer)

    def new_memory(self, seat: Seat, seats: int) -> Memory:
        return Memory(seats)

    def candidates(self, deal: Deal, seat: Seat, memory: Memory) -> Candidates[DurakMove]:
        return facts.candidates(deal, seat, memory)

    def imagine(self, deal: Deal, seat: Seat, memory: Memory, random: Random) -> Deal:
        *hands, stock = filled([*deal.hands, deal.stock], memory.held, memory.unseen(deal, seat), random)
        return deal._replace(hands=tuple(map(in_pack_order, hands)), stock=stock, discarded=tuple(memory.discarded))

    def choose(self, deal: Deal, seat: Seat, memory: Memory, random: Random) -> DurakMove:
        """The network's favourite, among the moves that a solved ending leaves equal."""
        moves = [move for _, move in self.ranked(deal, seat, memory)]
        solved = self.solve(deal, seat, memory, moves) if len(moves) > 1 else None
        return solved[0] if solved else moves[0]

    def solve(self, deal: Deal, seat: Seat, memory: Memory, moves: list[DurakMove]) -> tuple[DurakMove, int] | None:
        # With one other hand and no stock, there is only one world.
        if not endings.is_ending(deal):
            return None
        return endings.best_move(self.imagine(deal, seat, memory, Random(0)), seat, moves)

    def reason(self, deal: Deal, seat: Seat, memory: Memory, move: DurakMove) -> Reason:
        may_promise = len(legal_moves(deal, seat)) > 1 and deal.bouts + BOUTS_TO_SPARE < MOST_BOUTS
        if may_promise and self.solve(deal, seat, memory, [move]) == (move, 1):
            return because("wins_the_ending")
        return hints.case_for(deal, seat, memory, move)
