"""A toy with every kind of secret: a card passed between two seats, a face-down claim, and a card shown to one seat.

Twenty cards are dealt out. Each seat passes a card to its left. Then each in turn puts a card face down and claims a
rank, and the others call or believe it, in secret. A call turns the card up, and whoever was wrong pays the `stake`.
In later deals, the seat that paid most in the one before is first shown the next seat's last card.
"""

from random import Random
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from cardhall.games.bots.base import Bots
from cardhall.games.coach.base import Coach
from cardhall.games.core.cards import PACK, NamedCard, in_pack_order, without
from cardhall.games.core.dealing import with_seat
from cardhall.games.core.log import ANSWERED, Answered
from cardhall.games.core.options import Deals, GameOptions
from cardhall.games.core.rules import Announcement, Disclosure, IllegalMove, Outcome, Preview, Rules
from cardhall.games.core.shapes import Shape
from cardhall.games.game import Game

RANKS = "TJQKA"


class FibOptions(GameOptions):
    deals: Deals = 3
    stake: Literal[1, 2, 5] = 1


class FibGive(Shape):
    type: Literal["fib_give"] = "fib_give"
    card: NamedCard


class FibGave(Shape):
    type: Literal["fib_gave"] = "fib_gave"


class FibClaim(Shape):
    type: Literal["fib_claim"] = "fib_claim"
    rank: Literal["T", "J", "Q", "K", "A"]
    card: NamedCard


class FibClaimed(Shape):
    type: Literal["fib_claimed"] = "fib_claimed"
    rank: str


class FibAnswer(Shape):
    type: Literal["fib_answer"] = "fib_answer"
    calls: bool


class FibView(Shape):
    hand: tuple[str, ...] | None
    hand_sizes: tuple[int, ...]
    rank: str | None
    paid: tuple[int, ...]


class Deal(NamedTuple):
    hands: tuple
    paid: tuple
    peeker: int | None
    turns: int = 0
    pile: tuple = ()
    rank: str | None = None
    asked: tuple = ()
    callers: frozenset = frozenset()

    @property
    def turn(self):
        return self.turns % len(self.hands)

    def left_of(self, seat):
        return (seat + 1) % len(self.hands)


def at_random(sight):
    return Random(sight.luck).choice(sight.legal_moves)


class FibRules(Rules):
    name = "fib"
    seat_counts = (2, 3, 4, 5, 6)
    deck = tuple(card for card in PACK if card[0] in RANKS)
    highest_wins = False

    move_type = Annotated[FibGive | FibClaim | FibAnswer, Field(discriminator="type")]
    mask_type = Answered | FibGave | FibClaimed
    view_type = FibView
    announcements = ("fib_peek", "fib_turned")
    refusals = {"not_now": "That cannot be played now."}

    def deal(self, dealing):
        last = dealing.results[-1].scores if dealing.results else None
        return Deal(dealing.whole_deck(), (0,) * dealing.seats, last and last.index(max(last)))

    def to_act(self, deal):
        return deal.asked or ((deal.turn,) if deal.turns < 2 * len(deal.hands) else ())

    def legal_moves(self, deal, seat):
        if deal.asked:
            return [FibAnswer(calls=False), FibAnswer(calls=True)]
        if deal.turns < len(deal.hands):
            return [FibGive(card=card) for card in deal.hands[seat]]
        return [FibClaim(rank=rank, card=card) for card in deal.hands[seat] for rank in RANKS]

    def apply(self, deal, seat, move):
        if move not in self.legal_moves(deal, seat):
            raise IllegalMove("not_now")
        if isinstance(move, FibAnswer):
            return self.answer(deal, seat, move.calls)
        hands, left = with_seat(deal.hands, seat, without(deal.hands[seat], move.card)), deal.left_of(seat)
        if isinstance(move, FibGive):
            hands = with_seat(hands, left, in_pack_order((*hands[left], move.card)))
            return deal._replace(hands=hands, turns=deal.turns + 1)
        others = tuple(other for other in range(len(hands)) if other != seat)
        return deal._replace(hands=hands, pile=(*deal.pile, move.card), rank=move.rank, asked=others)

    def answer(self, deal, seat, calls):
        callers, paid = deal.callers | {seat} if calls else deal.callers, deal.paid
        if asked := tuple(other for other in deal.asked if other != seat):
            return deal._replace(asked=asked, callers=callers)
        if callers:
            wrong = min(callers) if deal.pile[-1][0] == deal.rank else deal.turn
            paid = with_seat(paid, wrong, paid[wrong] + self.options.stake)
        return deal._replace(asked=(), callers=frozenset(), rank=None, paid=paid, turns=deal.turns + 1)

    def outcome(self, deal):
        return None if self.to_act(deal) else Outcome(deal.paid, "all_claimed")

    def view(self, deal, seat):
        hand = None if seat is None else deal.hands[seat]
        return FibView(hand=hand, hand_sizes=tuple(map(len, deal.hands)), rank=deal.rank, paid=deal.paid)

    def preview(self, view, seat, cards):
        return Preview(options=[[FibGive(card=card)] for card in cards[:1]])

    def in_window(self, deal):
        return bool(deal.asked)

    def mask(self, move):
        if isinstance(move, FibClaim):
            return FibClaimed(rank=move.rank)
        return FibGave() if isinstance(move, FibGive) else ANSWERED

    def disclose(self, deal, move):
        return Disclosure(witnesses=(deal.left_of(deal.turn),) if isinstance(move, FibGive) else ())

    def announce(self, before, after):
        return [Announcement("fib_turned", before.turn, after.pile[-1:])] if after.paid != before.paid else []

    def announce_deal(self, deal):
        if deal.peeker is None:
            return []
        return [Announcement("fib_peek", deal.peeker, deal.hands[deal.left_of(deal.peeker)][-1:], (deal.peeker,))]


BOTS = Bots(easy=at_random, mediums={1: at_random}, hard=at_random)
FIB = Game("Fib", FibRules(FibOptions()), BOTS, Coach(BOTS), (30, -30), 1, {"high_stakes": FibOptions(stake=5)})
EDITIONS = [FIB]
