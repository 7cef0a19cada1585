"""A deal of Macao at one moment, how it starts, and its stock."""

from typing import NamedTuple

from cardhall.games.core.cards import JOKER, PACK, Card, Cards, in_pack_order, without
from cardhall.games.core.dealing import Dealing, Seat, with_seat
from cardhall.games.macao.moves import SUITS, Suit
from cardhall.games.macao.options import MacaoOptions

DECK = (*PACK, JOKER, JOKER)
HAND_SIZE = 5
MOST_TURNS = 300
# A joker's first letter is a jack's, so it needs a rank of its own.
RANK = {card: card[0] for card in PACK} | {JOKER: JOKER}
SUIT: dict[Card, Suit | None] = {card: suit for suit in SUITS for card in PACK if card[1] == suit} | {JOKER: None}
PENALTIES = {"2": 2, "3": 3, JOKER: 5}
POWERLESS = frozenset("5689TJQK")


class Deal(NamedTuple):
    dealing: Dealing
    options: MacaoOptions
    hands: tuple[Cards, ...]
    stock: Cards
    """Top first."""
    pile: Cards
    """Bottom first."""
    suit: Suit | None
    """The suit to follow: the top card's, or the one named with a seven."""
    turn: Seat
    waits: tuple[int, ...]
    """Each seat's own count of turns that it still has to miss."""
    penalty: int = 0
    skips: int = 0
    """How many turns the seat in turn must miss, unless it passes them on with an ace."""
    called: bool = False
    drawn: Card | None = None
    """The card that the seat in turn has just drawn, and must now play or keep."""
    forgot: bool = False
    """Whether the last turn ended in a play that should have been called."""
    turns: int = 0
    reshuffles: int = 0
    ending: str | None = None


def start(dealing: Dealing, options: MacaoOptions) -> Deal:
    rest = dealing.deck[HAND_SIZE * dealing.seats :]
    first = next(card for card in rest if RANK[card] in POWERLESS)
    hands, waits = dealing.hands(HAND_SIZE), (0,) * dealing.seats
    return Deal(dealing, options, hands, without(rest, first), (first,), SUIT[first], dealing.first_seat, waits)


def drawing(deal: Deal, count: int) -> Deal:
    """Draws for the seat in turn, reshuffling the pile if need be. If there are still too few cards, it draws fewer."""
    stock, pile, reshuffles = deal.stock, deal.pile, deal.reshuffles
    if count > len(stock) and len(pile) > 1:
        reshuffles += 1
        stock, pile = stock + deal.dealing.reshuffle(pile[:-1], reshuffles), pile[-1:]
    hands = with_seat(deal.hands, deal.turn, in_pack_order(deal.hands[deal.turn] + stock[:count]))
    return deal._replace(hands=hands, stock=stock[count:], pile=pile, reshuffles=reshuffles)
