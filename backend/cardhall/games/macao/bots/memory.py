"""Card counting: what lies in the pile, and what each seat seemed to lack when it drew."""

from cardhall.games.core.cards import Card, Cards
from cardhall.games.core.hands import remove_cards
from cardhall.games.core.log import Entry
from cardhall.games.macao.deal import DECK, PENALTIES, RANK, SUIT
from cardhall.games.macao.rules import MISSED_CALL_PENALTY

DEFENCE = "defence"
"""The kind of card that answers a penalty. The other kinds are the suits."""


class Memory:
    def __init__(self, seats: int) -> None:
        self.pile = list[Card]()
        self.suit: str | None = None
        self.penalty = 0
        self.drawn_since = [dict[str, int]() for _ in range(seats)]
        """By seat, for each kind of card that it once failed to play, how many cards it has drawn since."""

    def see(self, entry: Entry) -> None:
        if entry.kind == "deal":
            self.pile, self.suit = list(entry.cards), SUIT[entry.cards[0]]
        elif entry.kind == "reshuffle":
            del self.pile[:-1]
        elif entry.seat is None:
            return
        elif entry.kind == "call_forgotten":
            self.count_draw(self.drawn_since[entry.seat], MISSED_CALL_PENALTY)
        elif entry.kind == "move" and entry.move.type == "play":
            cards = entry.move.cards
            self.pile += cards
            self.suit, rank = entry.move.suit or SUIT[cards[-1]], RANK[cards[0]]
            self.penalty = self.penalty + PENALTIES[rank] * len(cards) if rank in PENALTIES else 0
        elif entry.kind == "move" and entry.move.type != "call":
            drew = entry.move.type == "draw"
            if drew and (lacked := DEFENCE if self.penalty else self.suit):
                self.drawn_since[entry.seat][lacked] = 0
            self.count_draw(self.drawn_since[entry.seat], self.penalty or drew)
            self.penalty = 0

    @staticmethod
    def count_draw(drawn_since: dict[str, int], count: int) -> None:
        for kind in drawn_since:
            drawn_since[kind] += count

    def unseen(self, hand: Cards) -> Cards:
        """The cards of the stock and the other hands."""
        return remove_cards(DECK, (*self.pile, *hand))
