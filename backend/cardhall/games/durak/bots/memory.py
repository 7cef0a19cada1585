"""Card counting: what has left the game, and who picked up what."""

from random import Random

from cardhall.games.core.cards import Card, in_pack_order
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import fill_face_down
from cardhall.games.core.log import Entry
from cardhall.games.durak.cards import DECK
from cardhall.games.durak.deal import Deal


class Memory:
    def __init__(self, seats: int) -> None:
        self.never_shown = set(DECK)
        self.held = [set[Card]() for _ in range(seats)]
        """The cards that everyone saw go into each hand, and that are still there."""
        self.discarded = list[Card]()

    def see(self, entry: Entry) -> None:
        if entry.kind == "deal":
            self.never_shown.difference_update(entry.cards)
        elif entry.seat is None:
            return
        elif entry.kind in ("bout_taken", "trump_drawn"):
            self.held[entry.seat].update(entry.cards)
        elif entry.kind == "bout_beaten":
            self.discarded += entry.cards
        elif entry.kind == "move" and entry.move.type not in ("take", "pass"):
            self.never_shown.discard(entry.move.card)
            self.held[entry.seat].discard(entry.move.card)

    def unseen(self, deal: Deal, seat: Seat) -> set[Card]:
        """Returns the cards that could be in the stock, or in any other hand."""
        return self.never_shown.difference(deal.hands[seat])


def sample_world(deal: Deal, seat: Seat, memory: Memory, random: Random) -> Deal:
    """Samples the face-down cards, given those that were seen to go into each hand."""
    *hands, stock = fill_face_down([*deal.hands, deal.stock], memory.held, memory.unseen(deal, seat), random)
    return deal._replace(hands=tuple(map(in_pack_order, hands)), stock=stock, discarded=tuple(memory.discarded))
