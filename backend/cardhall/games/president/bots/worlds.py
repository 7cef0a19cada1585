"""Samples the unseen cards in a way that agrees with the exchange, in which a tribute is its giver's highest cards."""

from bisect import bisect
from math import comb
from random import Random
from typing import NamedTuple

from cardhall.games.core.cards import PACK, Card, in_pack_order
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import fill_face_down
from cardhall.games.president.bots.memory import Memory
from cardhall.games.president.deal import Deal, low_to_high

# Within this module a card is its place in the order by which tribute is chosen.
CARDS = low_to_high(PACK)
PLACE = {card: place for place, card in enumerate(CARDS)}


class Holder(NamedTuple):
    room: int
    """How many of its cards are unseen."""
    played: list[int]


def sample_world(deal: Deal, seat: Seat, memory: Memory, random: Random) -> Deal:
    known = [set(memory.handed_over if other == memory.partner else ()) for other in range(len(deal.hands))]
    unseen = memory.unplayed.difference(deal.hands[seat])

    def places(cards: set[Card]) -> list[int]:
        return sorted(map(PLACE.__getitem__, cards))

    def holder(other: Seat) -> Holder:
        return Holder(len(deal.hands[other]) - len(known[other]), places(memory.played[other]))

    # A tribute that the seat received comes first, since it leaves its giver the least choice.
    for giver, receiver, tribute in sorted(deal.tributes, key=lambda tribute: tribute.receiver != seat):
        loose = places(unseen.difference(*known))
        if receiver == seat:
            lower = loose[: bisect(loose, min(map(PLACE.__getitem__, tribute)))]
            known[giver].update(CARDS[place] for place in random.sample(lower, holder(giver).room))
        elif giver != seat:
            hand, paid = sample_pair(loose, holder(giver), holder(receiver), len(tribute), random)
            known[giver].update(CARDS[place] for place in hand)
            known[receiver].update(CARDS[place] for place in paid)
    hands = fill_face_down(deal.hands, known, unseen.difference(*known), random)
    played = tuple(card for card in PACK if card not in memory.unplayed)
    return deal._replace(hands=tuple(map(in_pack_order, hands)), played=played)


def sample_pair(
    loose: list[int], giver: Holder, receiver: Holder, count: int, random: Random
) -> tuple[list[int], list[int]]:
    """Returns the giver's hand, and what the receiver still holds of a tribute of `count` cards that was not seen.

    Each choice of the giver's highest card, and of how much of the tribute is unplayed, is weighted by the deals that
    lead to it. What was given back is taken to be no higher than the giver's own cards, unless play shows otherwise.
    """
    ways, weights, highest_played = [], [], max(giver.played, default=-1)
    chances = [comb(receiver.room, held) / max(1, comb(len(loose) - giver.room, held)) for held in range(count + 1)]
    for top in range(giver.room - 1, len(loose)) if giver.room else [-1]:
        ceiling = max(highest_played, loose[top]) if giver.room else highest_played
        first_above, shown = bisect(loose, ceiling), len(receiver.played) - bisect(receiver.played, ceiling)
        hands = comb(top, giver.room - 1) if giver.room else 1
        for held, chance in enumerate(chances):
            ways.append((top, first_above, held))
            weights.append(hands * comb(shown, count - held) * comb(len(loose) - first_above, held) * chance)
    if not any(weights):
        as_gift = giver._replace(played=giver.played[:-1])
        return sample_pair(loose, as_gift, receiver, count, random) if giver.played else ([], [])
    top, first_above, held = random.choices(ways, weights)[0]
    hand = [loose[top], *random.sample(loose[:top], giver.room - 1)] if giver.room else []
    return hand, random.sample(loose[first_above:], held)
