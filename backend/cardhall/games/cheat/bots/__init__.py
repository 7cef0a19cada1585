"""How Cheat's bots see, remember and choose."""

from math import exp
from random import Random
from typing import Any

from cardhall.games.bots.network import Candidates
from cardhall.games.bots.strategy import Strategy, without_luck
from cardhall.games.cheat.bots import features, worlds
from cardhall.games.cheat.bots.memory import Memory
from cardhall.games.cheat.bots.simple import believer, caller, dumper, easy, medium, padder, plain
from cardhall.games.cheat.deal import Deal
from cardhall.games.cheat.moves import PASS, CheatMove
from cardhall.games.cheat.view import as_seen
from cardhall.games.core.dealing import Seat
from cardhall.games.core.sight import Sight

BASELINES = (plain, caller, believer, dumper, padder)
SHARPNESS = 2
"""Hard keeps closer to its favourite moves in play than it did while learning, where this was 1."""


class CheatBots(Strategy[Deal, CheatMove, Memory]):
    policies = {"easy": easy, "medium": medium, **{each.__name__: without_luck(each) for each in BASELINES}}
    swing = 20

    def as_seen(self, sight: Sight[Any, CheatMove]) -> Deal:
        return as_seen(sight.view, sight.log, sight.seat, ascending=sight.rules.options.ranks == "ascending")

    def new_memory(self, seat: Seat, seats: int) -> Memory:
        return Memory(seats)

    def candidates(self, deal: Deal, seat: Seat, memory: Memory) -> Candidates[CheatMove]:
        return features.candidates(deal, seat, memory)

    def choose(self, deal: Deal, seat: Seat, memory: Memory, random: Random) -> CheatMove:
        """Drawn at random, weighted by the scores, since a bluffer who can be predicted is always caught."""
        scores, moves = zip(*self.ranked(deal, seat, memory), strict=True)
        chosen: CheatMove = random.choices(moves, [exp(SHARPNESS * (score - scores[0])) for score in scores])[0]
        return chosen

    def sample_world(self, deal: Deal, seat: Seat, memory: Memory, random: Random) -> Deal:
        return worlds.sample_world(deal, memory, random)

    def on_timeout(self, sight: Sight[Any, CheatMove]) -> CheatMove:
        """Nobody is made to risk the pile on a call, but a last claim is free to call."""
        claim = sight.view.claim
        return PASS if claim and sight.view.hand_sizes[claim.seat] else super().on_timeout(sight)
