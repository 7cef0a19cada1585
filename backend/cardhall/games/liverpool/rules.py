"""The turns of a round of Liverpool Rummy, under any options."""

from collections import Counter
from typing import Literal, NamedTuple

from cardhall.games.cards import JOKER, Card, Cards, in_pack_order, without
from cardhall.games.dealing import Dealing, Seat, with_seat
from cardhall.games.liverpool.contracts import DEALT, Contract, contracts_of
from cardhall.games.liverpool.melds import TableMeld, extended, swapped, tabled
from cardhall.games.liverpool.moves import AddCard, LiverpoolMove, NewMeld, SwapJoker
from cardhall.games.liverpool.options import HOUSE, LiverpoolOptions
from cardhall.games.protocol import IllegalMove

Phase = Literal["buy", "draw", "play"]
Ending = Literal["went_out", "stock_ran_out", "discard_limit"]

DISCARD_LIMIT = 200
# A turn may need one card for a buyer and one for the draw.
STOCK_FOR_A_TURN = 2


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
    options: LiverpoolOptions = HOUSE
    buyers: tuple[Seat, ...] = ()
    """Who made each buy of the round."""
    just_down: bool = False
    """Whether the seat in turn has laid down this turn, and so may not add until its next."""

    @property
    def contract(self) -> Contract:
        return contracts_of(self.options)[self.dealing.number]

    @property
    def drawn(self) -> bool:
        return self.phase == "play" or (self.phase == "buy" and self.options.buying == "after_draw")

    def buys_left(self, seat: Seat) -> int | None:
        limit = self.options.buy_limit
        return None if limit is None else limit - self.buyers.count(seat)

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


def start(dealing: Dealing, options: LiverpoolOptions) -> Round:
    seats, size = dealing.seats, DEALT[options.contracts][dealing.number - 1]
    rest, first = dealing.deck[size * seats :], (dealing.number - 1) % seats
    return open_turn(Round(dealing, dealing.hands(size), rest[1:], rest[:1], first, (False,) * seats, options=options))


def open_turn(deal: Round) -> Round:
    if len(deal.stock) < STOCK_FOR_A_TURN and not deal.reshuffled:
        stock = deal.stock + deal.dealing.reshuffle(deal.pile[:-1])
        deal = deal._replace(stock=stock, pile=deal.pile[-1:], reshuffled=True)
    if len(deal.stock) < STOCK_FOR_A_TURN:
        return deal._replace(ending="stock_ran_out")
    deal = deal._replace(phase="draw", just_down=False)
    return offer(deal) if deal.options.buying == "before_draw" else deal


def offer(deal: Round) -> Round:
    """Opens the buy window, if there is anyone to ask."""
    asked = tuple(
        seat
        for seat, down in enumerate(deal.down)
        if not down and seat not in (deal.turn, deal.discarder) and deal.buys_left(seat) != 0
    )
    return deal._replace(phase="buy", asked=asked) if asked else deal


def moved(deal: Round, seat: Seat, move: LiverpoolMove) -> Round:
    match move.type:
        case "buy" | "pass":
            return answer(deal, seat, buys=move.type == "buy")
        case "draw":
            return draw(deal, from_stock=move.pile == "stock")
        case "discard":
            return discard(deal, move.card)
        case "add":
            return add(deal, move)
        case "swap":
            return swap(deal, move)
        case "lay_down":
            return lay_down(deal, move.melds)


def answer(deal: Round, seat: Seat, buys: bool) -> Round:
    if deal.phase != "buy":
        raise IllegalMove("nothing_to_buy")
    asked = tuple(other for other in deal.asked if other != seat)
    bidders = deal.bidders | {seat} if buys else deal.bidders
    if asked:
        return deal._replace(asked=asked, bidders=bidders)
    deal = deal._replace(phase="play" if deal.drawn else "draw", asked=(), bidders=frozenset())
    if not bidders:
        return deal
    buyer = min(bidders, key=lambda bidder: (bidder - deal.turn) % len(deal.hands))
    hands = deal.given(buyer, deal.pile[-1], deal.stock[0])
    return deal._replace(hands=hands, pile=deal.pile[:-1], stock=deal.stock[1:], buyers=(*deal.buyers, buyer))


def draw(deal: Round, from_stock: bool) -> Round:
    if deal.phase != "draw":
        raise IllegalMove("must_answer" if deal.phase == "buy" else "already_drawn")
    if from_stock:
        deal = deal._replace(phase="play", hands=deal.given(deal.turn, deal.stock[0]), stock=deal.stock[1:])
        return offer(deal) if deal.options.buying == "after_draw" else deal
    if not deal.pile:
        raise IllegalMove("discard_pile_empty")
    return deal._replace(phase="play", hands=deal.given(deal.turn, deal.pile[-1]), pile=deal.pile[:-1])


def lay_down(deal: Round, melds: tuple[NewMeld, ...]) -> Round:
    check_drawn(deal)
    if deal.down[deal.turn]:
        raise IllegalMove("already_down")
    contract, cards = deal.contract, [card for meld in melds for card in meld.cards]
    check_shape(contract, melds)
    laid = tuple(tabled(meld, deal.turn, contract.high_aces) for meld in melds)
    hands = deal.parted_with(*cards) if contract.whole_hand else keeping_a_card(deal, *cards)
    if contract.whole_hand and hands[deal.turn]:
        raise IllegalMove("must_use_whole_hand", cards=list(hands[deal.turn]))
    return deal._replace(
        hands=hands,
        melds=deal.melds + laid,
        down=with_seat(deal.down, deal.turn, True),
        just_down=not deal.options.add_same_turn,
        ending="went_out" if contract.whole_hand else None,
    )


def add(deal: Round, move: AddCard) -> Round:
    check_may_add(deal, move.meld)
    hands = keeping_a_card(deal, move.card)
    melds = list(deal.melds)
    melds[move.meld] = extended(melds[move.meld], move.card, move.end)
    return deal._replace(hands=hands, melds=tuple(melds))


def swap(deal: Round, move: SwapJoker) -> Round:
    if not deal.options.joker_swap:
        raise IllegalMove("no_swapping")
    check_may_add(deal, move.meld)
    deal = deal._replace(hands=deal.parted_with(move.card))
    melds = list(deal.melds)
    melds[move.meld] = swapped(melds[move.meld], move.card)
    return deal._replace(hands=deal.given(deal.turn, JOKER), melds=tuple(melds))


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


def check_may_add(deal: Round, meld: int) -> None:
    check_drawn(deal)
    if not deal.down[deal.turn]:
        raise IllegalMove("not_down")
    if deal.just_down:
        raise IllegalMove("just_laid_down")
    if meld >= len(deal.melds):
        raise IllegalMove("no_such_meld", meld=meld)


def check_shape(contract: Contract, melds: tuple[NewMeld, ...]) -> None:
    if Counter(meld.kind for meld in melds) != Counter({"set": contract.sets, "run": contract.runs}):
        raise IllegalMove("wrong_melds", sets=contract.sets, runs=contract.runs)
    for meld in melds:
        size = contract.set_size if meld.kind == "set" else contract.run_size
        if len(meld.cards) < size:
            raise IllegalMove("meld_too_short", kind=meld.kind, size=size, cards=list(meld.cards))
        if len(meld.cards) > size and contract.exact:
            raise IllegalMove("meld_too_long", kind=meld.kind, size=size, cards=list(meld.cards))


def keeping_a_card(deal: Round, *cards: Card) -> tuple[Cards, ...]:
    hands = deal.parted_with(*cards)
    if not hands[deal.turn]:
        raise IllegalMove("must_keep_a_card")
    return hands
