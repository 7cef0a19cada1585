"""How President's bots see, remember and choose."""

from random import Random
from typing import Any

from cardhall.games.bots.strategy import Strategy, without_luck
from cardhall.games.core.cards import PACK, in_pack_order
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import fill_face_down
from cardhall.games.core.sight import Sight
from cardhall.games.president.bots import features
from cardhall.games.president.bots.memory import Memory
from cardhall.games.president.bots.simple import easy, medium, plain
from cardhall.games.president.deal import Deal
from cardhall.games.president.moves import PresidentMove
from cardhall.games.president.view import as_seen


class PresidentBots(Strategy[Deal, PresidentMove, Memory]):
    policies = {"easy": easy, "medium": without_luck(medium), "plain": without_luck(plain)}
    score_spread = 3

    new_memory = staticmethod(Memory)
    candidates = staticmethod(features.candidates)

    def as_seen(self, sight: Sight[Any, PresidentMove]) -> Deal:
        return as_seen(sight.view, sight.seat, sight.rules.options.pass_is_final)

    def sample_world(self, deal: Deal, seat: Seat, memory: Memory, random: Random) -> Deal:
        known = [memory.handed_over if other == memory.partner else () for other in range(len(deal.hands))]
        hands = fill_face_down(deal.hands, known, memory.unplayed.difference(deal.hands[seat], *known), random)
        played = tuple(card for card in PACK if card not in memory.unplayed)
        return deal._replace(hands=tuple(map(in_pack_order, hands)), played=played)
