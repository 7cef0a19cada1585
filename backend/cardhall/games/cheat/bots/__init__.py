"""How Cheat's bots see, remember and choose."""

from math import exp
from random import Random
from typing import Any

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
INVERSE_TEMPERATURE = 2
"""Multiplies the scores before the softmax. It was 1 in training, so Hard is less random in real play."""


class CheatBots(Strategy[Deal, CheatMove, Memory]):
    policies = {"easy": easy, "medium": medium, **{each.__name__: without_luck(each) for each in BASELINES}}
    score_spread = 20

    candidates = staticmethod(features.candidates)

    def as_seen(self, sight: Sight[Any, CheatMove]) -> Deal:
        return as_seen(sight.view, sight.log, sight.seat, ascending=sight.rules.options.ranks == "ascending")

    def new_memory(self, seat: Seat, seats: int) -> Memory:
        return Memory(seats)

    def choose(self, deal: Deal, seat: Seat, memory: Memory, random: Random) -> CheatMove:
        """Samples a move from the softmax of the scores, since a predictable bluffer is always caught."""
        scores, moves = zip(*self.ranked(deal, seat, memory), strict=True)
        weights = [exp(INVERSE_TEMPERATURE * (score - scores[0])) for score in scores]
        chosen: CheatMove = random.choices(moves, weights)[0]
        return chosen

    def sample_world(self, deal: Deal, seat: Seat, memory: Memory, random: Random) -> Deal:
        return worlds.sample_world(deal, memory, random)

    def on_timeout(self, sight: Sight[Any, CheatMove]) -> CheatMove:
        """Passes rather than risk the pile, unless the claimer has no cards left, when a call costs nothing."""
        claim = sight.view.claim
        return PASS if claim and sight.view.hand_sizes[claim.seat] else super().on_timeout(sight)
