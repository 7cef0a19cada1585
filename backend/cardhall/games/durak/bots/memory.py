"""Card counting: what has left the game, who picked up what, and what each seat's play suggests that it lacks."""

from collections.abc import Iterable
from random import Random

from cardhall.games.core.cards import Card, in_pack_order
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import fill_face_down
from cardhall.games.core.log import Entry
from cardhall.games.durak.cards import BEATERS, CHEAPER, DECK, TWINS
from cardhall.games.durak.deal import Deal
from cardhall.games.durak.moves import DurakMove


class Memory:
    def __init__(self, seats: int) -> None:
        self.never_shown = set(DECK)
        self.held = [set[Card]() for _ in range(seats)]
        """The cards that everyone saw go into each hand, and that are still there."""
        self.discarded, self.table = list[Card](), list[Card]()
        self.trumps = self.last_attack = ""
        self.outflow, self.refills = [0] * seats, [0] * seats
        """By seat: the cards played less those picked up, and how many it would have drawn from an endless stock."""
        self.lacked = [dict[Card, int]() for _ in range(seats)]
        """By seat, the cards that it passed over, each with its `refills` at the time."""

    def see(self, entry: Entry) -> None:
        if entry.kind == "deal":
            self.never_shown.difference_update(entry.cards)
            self.trumps = entry.cards[0][1]
        elif entry.seat is None:
            return
        elif entry.kind == "move":
            self.see_move(entry.seat, entry.move)
        elif entry.kind == "trump_drawn":
            self.held[entry.seat].update(entry.cards)
        elif entry.kind == "bout_taken":
            self.held[entry.seat].update(entry.cards)
            self.outflow[entry.seat] -= len(entry.cards)
            self.end_bout()
        elif entry.kind == "bout_beaten":
            self.discarded += entry.cards
            self.end_bout()

    def see_move(self, seat: Seat, move: DurakMove) -> None:
        self.lacked[seat].update(dict.fromkeys(self.passed_over(move), self.refills[seat]))
        if move.type != "take" and move.type != "pass":
            self.never_shown.discard(move.card)
            self.held[seat].discard(move.card)
            self.outflow[seat] += 1
            self.table.append(move.card)
            self.last_attack = self.last_attack if move.type == "defend" else move.card

    def passed_over(self, move: DurakMove) -> Iterable[Card]:
        """Returns the cards that most players would have played in place of this move."""
        if move.type == "pass":
            return (twin for card in self.table for twin in TWINS[card] if twin[1] != self.trumps)
        if move.type == "take":
            return BEATERS[self.trumps][self.last_attack]
        cheaper = CHEAPER[self.trumps][move.card]
        return cheaper & BEATERS[self.trumps][move.against] if move.type == "defend" else () if self.table else cheaper

    def end_bout(self) -> None:
        self.table, self.refills = [], list(map(max, self.refills, self.outflow))

    def unseen(self, deal: Deal, seat: Seat) -> set[Card]:
        """Returns the cards that could be in the stock, or in any other hand."""
        return self.never_shown.difference(deal.hands[seat])


def sample_world(deal: Deal, seat: Seat, memory: Memory, random: Random) -> Deal:
    """Samples the face-down cards, given those that were seen to go into each hand."""
    *hands, stock = fill_face_down([*deal.hands, deal.stock], memory.held, memory.unseen(deal, seat), random)
    return deal._replace(hands=tuple(map(in_pack_order, hands)), stock=stock, discarded=tuple(memory.discarded))
