"""How Cheat's bots see, remember and choose."""

from collections.abc import Mapping
from random import Random
from typing import Any

from cardhall.games.bots.network import promoted
from cardhall.games.bots.strategy import Strategy, without_luck
from cardhall.games.cheat.bots import claims, features, worlds
from cardhall.games.cheat.bots.memory import Memory
from cardhall.games.cheat.bots.simple import believer, caller, dumper, easy, first_medium, medium, padder, plain
from cardhall.games.cheat.deal import Deal
from cardhall.games.cheat.moves import PASS, CheatMove
from cardhall.games.cheat.view import as_seen
from cardhall.games.core.dealing import Seat
from cardhall.games.core.sight import Sight

BASELINES = (plain, caller, believer, dumper, padder)
MIXED_WITHIN = 0.12
"""Hard mixes in any move that is within this many points of the best, since a predictable bluffer is always caught."""


class CheatBots(Strategy[Deal, CheatMove, Memory]):
    policies = {"easy": easy, "medium": medium, **{each.__name__: without_luck(each) for each in BASELINES}}
    earlier_mediums = (first_medium,)

    distinct_moves = staticmethod(claims.distinct_moves)
    candidates = staticmethod(features.candidates)

    def as_seen(self, sight: Sight[Any, CheatMove]) -> Deal:
        return as_seen(sight.view, sight.log, sight.seat, ascending=sight.rules.options.ranks == "ascending")

    def new_memory(self, sight: Sight[Any, CheatMove]) -> Memory:
        return Memory(len(sight.totals))

    def values(self, deal: Deal, seat: Seat, memory: Memory, moves: list[CheatMove]) -> dict[CheatMove, float]:
        values = super().values(deal, seat, memory, moves)
        return promoted(values, [move for move in moves if is_surely_best(deal, seat, move)], by=2 * MIXED_WITHIN)

    def pick(self, values: Mapping[CheatMove, float], random: Random) -> CheatMove:
        """The nearer a move is to the best, the more often it is played."""
        least = max(values.values()) - MIXED_WITHIN
        return random.choices(list(values), [max(0, value - least) ** 2 for value in values.values()])[0]

    def sample_world(self, deal: Deal, seat: Seat, memory: Memory, random: Random) -> Deal:
        return worlds.sample_world(deal, memory, random)

    def on_timeout(self, sight: Sight[Any, CheatMove]) -> CheatMove:
        """Passes rather than risk the pile, unless the claimer has no cards left, when a call costs nothing."""
        claim = sight.view.claim
        return PASS if claim and sight.view.hand_sizes[claim.seat] else super().on_timeout(sight)


def is_surely_best(deal: Deal, seat: Seat, move: CheatMove) -> bool:
    """Tells whether the move goes out with a true claim, or calls another seat's last cards, which costs nothing."""
    if move.type == "claim":
        return all(card[0] == move.rank and card in move.cards for card in deal.hands[seat])
    return move.type == "call" and not deal.hands[deal.turn]
