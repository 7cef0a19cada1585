"""Card counting: what lies in the pile, and what each seat's play suggests that it lacks."""

from cardhall.games.core.cards import JOKER, Card, Cards
from cardhall.games.core.dealing import Seat
from cardhall.games.core.hands import remove_cards
from cardhall.games.core.log import Entry
from cardhall.games.macao.deal import DECK, PENALTIES, RANK, SUIT
from cardhall.games.macao.moves import SUITS, MacaoMove, MacaoPlay, Suit
from cardhall.games.macao.options import MacaoOptions
from cardhall.games.macao.rules import MISSED_CALL_PENALTY

OF_RANK = {rank: frozenset(card for card in DECK if RANK[card] == rank) for rank in RANK.values()}
OF_SUIT = {suit: frozenset(card for card in DECK if SUIT[card] == suit) for suit in SUITS}
WILD_CARDS = OF_RANK["7"] | {JOKER}
DEFENCES = OF_RANK["2"] | OF_RANK["3"] | OF_RANK["4"] | {JOKER}


class Memory:
    def __init__(self, seats: int, options: MacaoOptions) -> None:
        self.options = options
        self.pile = list[Card]()
        self.suit: Suit | None = None
        self.penalty = self.skips = 0
        self.waits, self.drawn = [0] * seats, [0] * seats
        self.lacked = [dict[Card, int]() for _ in range(seats)]
        """By seat, the cards that it passed over, each with how many it had drawn by then."""
        self.named: list[Suit | None] = [None] * seats
        """By seat, the suit that it named with its last play."""
        self.drawer: Seat | None = None
        """The seat whose draw was the last move, other than a call."""

    def see(self, entry: Entry) -> None:
        if entry.kind == "deal":
            self.pile, self.suit = list(entry.cards), SUIT[entry.cards[0]]
        elif entry.kind == "reshuffle":
            del self.pile[:-1]
        elif entry.seat is None:
            return
        elif entry.kind == "call_forgotten":
            self.drawn[entry.seat] += MISSED_CALL_PENALTY
        elif entry.kind == "move" and entry.move.type != "call":
            self.see_move(entry.seat, entry.move)

    def see_move(self, seat: Seat, move: MacaoMove) -> None:
        if move.type == "play":
            self.see_play(seat, move)
        elif move.type == "keep":
            self.note_lack(seat, self.fitting())
        else:
            self.see_no_play(seat, waited=move.type == "wait")
        self.drawer = seat if move.type == "draw" else None

    def see_play(self, seat: Seat, play: MacaoPlay) -> None:
        """Most players play all their cards of a rank, and keep sevens and jokers until nothing else fits."""
        cards, rank = play.cards, RANK[play.cards[0]]
        if seat == self.drawer:
            self.drawn[seat] -= 1  # The new card has left, so the hand is what it was before the draw.
        else:
            if rank != "7":
                self.note_lack(seat, OF_RANK[rank])
            if cards[0] in WILD_CARDS and not self.penalty:
                self.note_lack(seat, self.fitting() - WILD_CARDS)
        self.pile += cards
        self.suit, self.named[seat] = play.suit or SUIT[cards[-1]], play.suit
        self.penalty = self.penalty + PENALTIES[rank] * len(cards) if rank in PENALTIES else 0
        self.skips = self.skips + len(cards) if rank == "A" else 0

    def see_no_play(self, seat: Seat, waited: bool) -> None:
        if not self.waits[seat]:
            self.note_lack(seat, self.fitting())
        self.waits[seat] += self.skips - waited
        self.drawn[seat] += self.penalty or not waited
        self.penalty = self.skips = 0

    def fitting(self) -> frozenset[Card]:
        if self.penalty:
            return DEFENCES if self.options.stacking else OF_RANK["4"]
        if self.skips:
            return OF_RANK["A"] if self.options.stacking else frozenset()
        return WILD_CARDS | OF_RANK[RANK[self.pile[-1]]] | OF_SUIT[self.suit] if self.suit else frozenset(DECK)

    def note_lack(self, seat: Seat, cards: frozenset[Card]) -> None:
        self.lacked[seat].update(dict.fromkeys(cards, self.drawn[seat]))

    def unseen(self, hand: Cards) -> Cards:
        """Returns the cards of the stock and the other hands."""
        return remove_cards(DECK, (*self.pile, *hand))
