"""How Durak's bots see, remember and choose."""

from random import Random
from typing import Any

from cardhall.games.bots.strategy import Strategy, without_luck
from cardhall.games.core.dealing import Seat
from cardhall.games.core.sight import Sight
from cardhall.games.durak.bots import features
from cardhall.games.durak.bots.endings import solve
from cardhall.games.durak.bots.memory import Memory, sample_world
from cardhall.games.durak.bots.simple import easy, medium, plain
from cardhall.games.durak.deal import Deal
from cardhall.games.durak.moves import DurakMove
from cardhall.games.durak.view import as_seen


class DurakBots(Strategy[Deal, DurakMove, Memory]):
    policies = {"easy": easy, "medium": without_luck(medium), "plain": without_luck(plain)}
    score_spread = 3

    candidates = staticmethod(features.candidates)
    sample_world = staticmethod(sample_world)

    def as_seen(self, sight: Sight[Any, DurakMove]) -> Deal:
        return as_seen(sight.view, sight.seat, sight.rules.options.transfer)

    def new_memory(self, seat: Seat, seats: int) -> Memory:
        return Memory(seats)

    def choose(self, deal: Deal, seat: Seat, memory: Memory, random: Random) -> DurakMove:
        """Returns the network's best move. In a solved ending, the network only breaks ties."""
        moves = [move for _, move in self.ranked(deal, seat, memory)]
        solved = solve(deal, seat, memory, moves) if len(moves) > 1 else None
        return solved[0] if solved else moves[0]
