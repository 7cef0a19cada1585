"""Card counting: what has been played, and what each seat has passed on."""

from cardhall.games.core.cards import PACK, Card, Cards
from cardhall.games.core.dealing import Seat
from cardhall.games.core.log import Entry
from cardhall.games.president.deal import HEIGHT, RANK_ORDER, least_height
from cardhall.games.president.options import PresidentOptions

TOP_HEIGHT = len(RANK_ORDER) - 1


class Memory:
    def __init__(self, seat: Seat, seats: int, options: PresidentOptions) -> None:
        self.seat, self.options, self.unplayed = seat, options, set(PACK)
        self.played = [set[Card]() for _ in range(seats)]
        self.top: Cards = ()
        self.skipped = [[set[int]() for _ in range(5)] for _ in range(seats)]
        """By seat and by size of play, the heights that most players would have played in place of the seat's move."""
        self.handed_over = set[Card]()
        """The cards that this seat gave its partner in the exchange, and that have not been played."""
        self.partner: Seat | None = None

    def see(self, entry: Entry) -> None:
        if entry.seat is None:
            return
        if entry.kind == "tribute" and entry.cards:
            self.see_handover(entry.seat, entry.cards)
        elif entry.kind == "trick_won":
            self.top = ()
        elif entry.kind != "move":
            return
        elif entry.move.type == "give":
            self.see_handover(entry.seat, entry.move.cards)
        elif entry.move.type == "play":
            self.see_choice(entry.seat, HEIGHT[entry.move.cards[0][0]])
            self.top = entry.move.cards
            self.played[entry.seat].update(self.top)
            self.unplayed.difference_update(self.top)
            self.handed_over.difference_update(self.top)
        elif entry.move.type == "pass":
            self.see_choice(entry.seat, len(RANK_ORDER))

    def see_choice(self, seat: Seat, height: int) -> None:
        """Most players follow as low as they can, and lead all of their lowest rank."""
        if self.top:
            self.skipped[seat][len(self.top)].update(range(least_height(self.options, self.top), height))
        elif height < TOP_HEIGHT:
            self.skipped[seat][1].update(range(height + 1))

    def see_handover(self, giver: Seat, cards: Cards) -> None:
        if giver == self.seat:
            self.handed_over.update(cards)
        else:
            self.partner = giver
            self.handed_over.difference_update(cards)
