"""How Cheat's bots see, remember and choose."""

from math import exp
from random import Random
from typing import Any

from cardhall.games.cheat import facts, hints, worlds
from cardhall.games.cheat.bots import believer, caller, dumper, easy, medium, padder, plain
from cardhall.games.cheat.memory import Memory
from cardhall.games.cheat.moves import CheatMove
from cardhall.games.cheat.rules import Deal
from cardhall.games.cheat.view import as_seen
from cardhall.games.dealing import Seat
from cardhall.games.protocol import Sight
from cardhall.games.scoring import Candidates
from cardhall.games.shapes import Reason
from cardhall.games.strategy import Strategy, without_luck

BASELINES = (plain, caller, believer, dumper, padder)
SHARPNESS = 2
"""Hard keeps closer to its favourite moves in play than it did while learning, where this was 1."""


class CheatStrategy(Strategy[Deal, CheatMove, Memory]):
    policies = {"easy": easy, "medium": medium, **{each.__name__: without_luck(each) for each in BASELINES}}
    swing = 20

    def as_seen(self, sight: Sight[Any, CheatMove]) -> Deal:
        return as_seen(sight.view, sight.log, sight.seat, ascending=sight.options.ranks == "ascending")

    def new_memory(self, seat: Seat, seats: int) -> Memory:
        return Memory(seats)

    def candidates(self, deal: Deal, seat: Seat, memory: Memory) -> Candidates[CheatMove]:
        return facts.candidates(deal, seat, memory)

    def choose(self, deal: Deal, seat: Seat, memory: Memory, random: Random) -> CheatMove:
        """Drawn at random, weighted by the scores, since a bluffer who can be predicted is always caught."""
        scores, moves = zip(*self.ranked(deal, seat, memory), strict=True)
        chosen: CheatMove = random.choices(moves, [exp(SHARPNESS * (score - scores[0])) for score in scores])[0]
        return chosen

    def imagine(self, deal: Deal, seat: Seat, memory: Memory, random: Random) -> Deal:
        return worlds.imagine(deal, memory, random)

    def reason(self, deal: Deal, seat: Seat, memory: Memory, move: CheatMove) -> Reason:
        return hints.case_for(deal, seat, move)

    def alike(self, move: CheatMove, other: CheatMove) -> bool:
        return ranks_of(move) == ranks_of(other)


def ranks_of(move: CheatMove) -> list[str]:
    return [move.rank, *sorted(card[0] for card in move.cards)] if move.type == "claim" else [move.type]
