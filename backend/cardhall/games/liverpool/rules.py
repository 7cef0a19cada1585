"""Liverpool Rummy by the house rules, which depart from the book in contracts, buying and aces.

Buying comes before the draw, has no limit, and is answered in secret. Aces are low. Jokers are never
taken back. Every round is won by a discard.
"""

from collections import Counter
from typing import Literal, NamedTuple

from cardhall.games.cards import Card, Cards, in_pack_order, without
from cardhall.games.dealing import Dealing, Seat, with_seat
from cardhall.games.liverpool.contracts import CONTRACTS, Contract
from cardhall.games.liverpool.melds import TableMeld, extended, tabled
from cardhall.games.liverpool.moves import AddCard, NewMeld
from cardhall.games.protocol import IllegalMove

Phase = Literal["buy", "draw", "play"]
Ending = Literal["went_out", "stock_ran_out", "discard_limit"]

DISCARD_LIMIT = 200
# A turn may need one card for a buyer and one for the draw.
STOCK_FOR_A_TURN = 2

REFUSALS = {
    "must_answer": "Answer Buy or Pass first.",
    "must_draw": "Draw a card first.",
    "already_drawn": "You have drawn this turn.",
    "nothing_to_buy": "No card is on offer now.",
    "discard_pile_empty": "The discard pile is empty, so draw from the stock.",
    "card_not_held": "{card} is not in your hand, or not that many times.",
    "must_keep_a_card": "You must keep a card to discard.",
    "already_down": "You have laid down this round. Add to the melds instead.",
    "wrong_melds": "This round's contract is exactly {sets} set(s) and {runs} run(s).",
    "meld_too_short": "A {kind} needs at least {size} cards this round.",
    "only_jokers": "A meld needs a natural card.",
    "not_a_set": "The cards of a set must be of one rank.",
    "too_many_jokers": "A set may not hold more jokers than natural cards.",
    "not_a_run": "A run is consecutive ranks of one suit, from low to high.",
    "ace_is_low": "Aces are low: nothing goes below an ace or above a king.",
    "not_down": "Lay down your contract before adding to melds.",
    "no_such_meld": "The table has no meld {meld}.",
    "run_needs_an_end": "Say which end of the run the card goes on.",
    "set_has_no_end": "A set has no ends, so leave `end` out.",
    "card_does_not_fit": "{card} does not fit there.",
}


class Round(NamedTuple):
    dealing: Dealing
    hands: tuple[Cards, ...]
    stock: Cards
    """Top card first."""
    pile: Cards
    """The discards, top card last."""
    turn: Seat
    down: tuple[bool, ...]
    phase: Phase = "draw"
    melds: tuple[TableMeld, ...] = ()
    asked: tuple[Seat, ...] = ()
    """The seats that have yet to answer Buy or Pass."""
    bidders: frozenset[Seat] = frozenset()
    discarder: Seat | None = None
    discards: int = 0
    reshuffled: bool = False
    ending: Ending | None = None

    @property
    def contract(self) -> Contract:
        return CONTRACTS[self.dealing.number]

    @property
    def hand(self) -> Cards:
        """That of the seat in turn."""
        return self.hands[self.turn]

    def given(self, seat: Seat, *cards: Card) -> tuple[Cards, ...]:
        return with_seat(self.hands, seat, in_pack_order(self.hands[seat] + cards))

    def parted_with(self, *cards: Card) -> tuple[Cards, ...]:
        hand = self.hand
        for card in cards:
            if card not in hand:
                raise IllegalMove("card_not_held", card=card)
            hand = without(hand, card)
        return with_seat(self.hands, self.turn, hand)


def start(dealing: Dealing) -> Round:
    seats, size = dealing.seats, CONTRACTS[dealing.number].dealt
    rest, first = dealing.deck[size * seats :], (dealing.number - 1) % seats
    return open_turn(Round(dealing, dealing.hands(size), rest[1:], rest[:1], first, (False,) * seats))


def open_turn(deal: Round) -> Round:
    if len(deal.stock) < STOCK_FOR_A_TURN and not deal.reshuffled:
        stock = deal.stock + deal.dealing.reshuffle(deal.pile[:-1])
        deal = deal._replace(stock=stock, pile=deal.pile[-1:], reshuffled=True)
    if len(deal.stock) < STOCK_FOR_A_TURN:
        return deal._replace(ending="stock_ran_out")
    asked = tuple(seat for seat, down in enumerate(deal.down) if not down and seat not in (deal.turn, deal.discarder))
    return deal._replace(phase="buy" if asked else "draw", asked=asked)


def answer(deal: Round, seat: Seat, buys: bool) -> Round:
    if deal.phase != "buy":
        raise IllegalMove("nothing_to_buy")
    asked = tuple(other for other in deal.asked if other != seat)
    bidders = deal.bidders | {seat} if buys else deal.bidders
    if asked:
        return deal._replace(asked=asked, bidders=bidders)
    deal = deal._replace(phase="draw", asked=(), bidders=frozenset())
    if not bidders:
        return deal
    buyer = min(bidders, key=lambda bidder: (bidder - deal.turn) % len(deal.hands))
    return deal._replace(
        hands=deal.given(buyer, deal.pile[-1], deal.stock[0]), pile=deal.pile[:-1], stock=deal.stock[1:]
    )


def draw(deal: Round, from_stock: bool) -> Round:
    if deal.phase != "draw":
        raise IllegalMove("must_answer" if deal.phase == "buy" else "already_drawn")
    if from_stock:
        return deal._replace(phase="play", hands=deal.given(deal.turn, deal.stock[0]), stock=deal.stock[1:])
    if not deal.pile:
        raise IllegalMove("discard_pile_empty")
    return deal._replace(phase="play", hands=deal.given(deal.turn, deal.pile[-1]), pile=deal.pile[:-1])


def lay_down(deal: Round, melds: tuple[NewMeld, ...]) -> Round:
    check_drawn(deal)
    if deal.down[deal.turn]:
        raise IllegalMove("already_down")
    check_shape(deal.contract, melds)
    laid = tuple(tabled(meld, deal.turn) for meld in melds)
    hands = keeping_a_card(deal, *(card for meld in melds for card in meld.cards))
    return deal._replace(hands=hands, melds=deal.melds + laid, down=with_seat(deal.down, deal.turn, True))


def add(deal: Round, move: AddCard) -> Round:
    check_drawn(deal)
    if not deal.down[deal.turn]:
        raise IllegalMove("not_down")
    if move.meld >= len(deal.melds):
        raise IllegalMove("no_such_meld", meld=move.meld)
    hands = keeping_a_card(deal, move.card)
    melds = list(deal.melds)
    melds[move.meld] = extended(melds[move.meld], move.card, move.end)
    return deal._replace(hands=hands, melds=tuple(melds))


def discard(deal: Round, card: Card) -> Round:
    check_drawn(deal)
    deal = deal._replace(
        hands=deal.parted_with(card), pile=(*deal.pile, card), discarder=deal.turn, discards=deal.discards + 1
    )
    if not deal.hand:
        return deal._replace(ending="went_out")
    if deal.discards == DISCARD_LIMIT:
        return deal._replace(ending="discard_limit")
    return open_turn(deal._replace(turn=(deal.turn + 1) % len(deal.hands)))


def check_drawn(deal: Round) -> None:
    if deal.phase != "play":
        raise IllegalMove("must_answer" if deal.phase == "buy" else "must_draw")


def check_shape(contract: Contract, melds: tuple[NewMeld, ...]) -> None:
    runs = 1 if contract.run_size else 0
    if Counter(meld.kind for meld in melds) != Counter({"set": contract.sets, "run": runs}):
        raise IllegalMove("wrong_melds", sets=contract.sets, runs=runs)
    for meld in melds:
        size = contract.set_size if meld.kind == "set" else contract.run_size
        if len(meld.cards) < size:
            raise IllegalMove("meld_too_short", kind=meld.kind, size=size, cards=list(meld.cards))


def keeping_a_card(deal: Round, *cards: Card) -> tuple[Cards, ...]:
    hands = deal.parted_with(*cards)
    if not hands[deal.turn]:
        raise IllegalMove("must_keep_a_card")
    return hands
