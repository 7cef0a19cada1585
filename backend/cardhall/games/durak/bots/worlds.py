"""Samples the face-down cards, given those that were seen to go into each hand."""

from random import Random

from cardhall.games.core.cards import in_pack_order
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import fill_face_down
from cardhall.games.durak.bots.memory import Memory
from cardhall.games.durak.deal import Deal


def sample_world(deal: Deal, seat: Seat, memory: Memory, random: Random) -> Deal:
    *hands, stock = fill_face_down([*deal.hands, deal.stock], memory.held, memory.unseen(deal, seat), random)
    return deal._replace(hands=tuple(map(in_pack_order, hands)), stock=stock, discarded=tuple(memory.discarded))
