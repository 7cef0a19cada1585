"""The turns of a round of Liverpool Rummy, under any options."""

from collections import Counter

from cardhall.games.core.cards import JOKER, Card, Cards
from cardhall.games.core.dealing import Dealing, Seat, with_seat
from cardhall.games.core.hands import HAND_REFUSALS
from cardhall.games.core.log import ANSWERED, Answered
from cardhall.games.core.rules import Announcement, Disclosure, IllegalMove, Outcome, Rules
from cardhall.games.liverpool.contracts import DEALT, Contract, deck_for
from cardhall.games.liverpool.deal import DISCARD_LIMIT, STOCK_FOR_A_TURN, Round
from cardhall.games.liverpool.melds import additions, extended, swapped, swaps, tabled
from cardhall.games.liverpool.moves import (
    BUY,
    DISCARDS,
    DRAW_DISCARD,
    DRAW_STOCK,
    PASS,
    AddCard,
    LayDown,
    LiverpoolMove,
    NewMeld,
    SwapJoker,
)
from cardhall.games.liverpool.options import LiverpoolOptions
from cardhall.games.liverpool.previews import preview
from cardhall.games.liverpool.solver import best_lay_down
from cardhall.games.liverpool.view import LiverpoolView, view_of

REFUSALS = {
    "must_answer": "Answer Buy or Pass first.",
    "must_draw": "Draw a card first.",
    "already_drawn": "You have drawn this turn.",
    "nothing_to_buy": "No card is on offer now.",
    "discard_pile_empty": "The discard pile is empty, so draw from the stock.",
    "card_not_held": HAND_REFUSALS["card_not_held"],
    "must_keep_a_card": "You must keep a card to discard.",
    "already_down": "You have laid down this round. Add to the melds instead.",
    "wrong_melds": "This round's contract is exactly {sets} set(s) and {runs} run(s).",
    "meld_too_short": "A {kind} needs at least {size} cards this round.",
    "meld_too_long": "A {kind} is laid down with exactly {size} cards. Add the rest on a later turn.",
    "must_use_whole_hand": "In this round a lay-down must use every card in your hand.",
    "only_jokers": "A meld needs a natural card.",
    "not_a_set": "The cards of a set must be of one rank.",
    "too_many_jokers": "A set may not hold more jokers than natural cards.",
    "not_a_run": "A run is consecutive ranks of one suit, from low to high.",
    "ace_is_low": "Aces are low: nothing goes below an ace or above a king.",
    "run_past_ace": "A run stops at the ace: it never turns the corner from king to two.",
    "not_down": "Lay down your contract before adding to melds.",
    "just_laid_down": "You laid down this turn, so adding and swapping must wait for your next.",
    "no_swapping": "Jokers are never taken back under these rules.",
    "joker_stays_in_set": "Only a joker in a run can be swapped.",
    "no_joker_for_card": "No joker in that run stands for {card}.",
    "no_such_meld": "The table has no meld {meld}.",
    "run_needs_an_end": "Say which end of the run the card goes on.",
    "set_has_no_end": "A set has no ends, so leave `end` out.",
    "card_does_not_fit": "{card} does not fit there.",
}


def start(dealing: Dealing, options: LiverpoolOptions) -> Round:
    seats, size = dealing.seats, DEALT[options.contracts][dealing.number - 1]
    rest, first = dealing.deck[size * seats :], dealing.first_seat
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


def apply(deal: Round, seat: Seat, move: LiverpoolMove) -> Round:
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


class LiverpoolRules(Rules[Round, LiverpoolMove, LiverpoolView]):
    name = "liverpool"
    seat_counts = (2, 3, 4, 5, 6)
    highest_wins = False

    move_type = LiverpoolMove
    view_type = LiverpoolView
    announcements = ("buy_outcome", "reshuffle")
    refusals = REFUSALS

    apply = staticmethod(apply)
    view = staticmethod(view_of)
    preview = staticmethod(preview)

    @property
    def deck(self) -> Cards:
        return deck_for(self.seats)

    def deal(self, dealing: Dealing) -> Round:
        return start(dealing, self.options)

    def to_act(self, deal: Round) -> tuple[Seat, ...]:
        return () if deal.ending else deal.asked or (deal.turn,)

    def legal_moves(self, deal: Round, seat: Seat) -> list[LiverpoolMove]:
        if deal.phase == "buy":
            return [BUY, PASS]
        if deal.phase == "draw":
            return [DRAW_STOCK, DRAW_DISCARD] if deal.pile else [DRAW_STOCK]
        discards = [DISCARDS[card] for card in dict.fromkeys(deal.hand)]
        if deal.just_down:
            return [*discards]
        if deal.down[seat]:
            swapping = swaps(deal.melds, deal.hand) if deal.options.joker_swap else []
            return [*additions(deal.melds if len(deal.hand) > 1 else (), deal.hand), *swapping, *discards]
        lay_down = best_lay_down(deal.hand, deal.contract)
        return [lay_down, *discards] if lay_down else [*discards]

    def lists_every_move(self, deal: Round, seat: Seat) -> bool:
        return not any(isinstance(move, LayDown) for move in self.legal_moves(deal, seat))

    def outcome(self, deal: Round) -> Outcome | None:
        return Outcome(tuple(map(deal.contract.points, deal.hands)), deal.ending) if deal.ending else None

    def mask(self, move: LiverpoolMove) -> Answered | None:
        return ANSWERED if move.type in ("buy", "pass") else None

    def disclose(self, deal: Round, move: LiverpoolMove) -> Disclosure:
        return Disclosure(cards=deal.pile[-1:] if move.type == "draw" and move.pile == "discard" else ())

    def face_up(self, deal: Round) -> Cards:
        return deal.pile[-1:]

    def announce(self, before: Round, after: Round) -> list[Announcement]:
        if before.phase == "buy" and after.phase != "buy":
            buyer = next((seat for seat, hand in enumerate(after.hands) if hand != before.hands[seat]), None)
            return [Announcement("buy_outcome", buyer, () if buyer is None else before.pile[-1:])]
        return [Announcement("reshuffle")] if after.reshuffled != before.reshuffled and not after.ending else []

    def in_window(self, deal: Round) -> bool:
        return deal.phase == "buy"
