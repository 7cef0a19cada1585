"""The order of turns in a play-out, whichever way it holds the hands."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from cardhall.games.core.cards import Card
from cardhall.games.core.dealing import Seat
from cardhall.games.liverpool.deal import DISCARD_LIMIT, STOCK_FOR_A_TURN, Round
from cardhall.games.liverpool.moves import BUY, DRAW_DISCARD, DiscardCard, LiverpoolMove

HandT = TypeVar("HandT")


class Playout(ABC, Generic[HandT]):
    """A single-use play-out of a round, from a point at which nobody has bid for the discard.

    Until the reshuffle the stock's order is unknown, so any of its cards is as fair a draw as the top one. A buyer
    takes the bottom card, and a turn that leaves the top card buries it. Each turn thus meets the same stock card
    whatever was chosen earlier, which reduces the variance between two play-outs of one deal.
    """

    work: int
    """A measure of CPU time, in units of about one turn in a round of sets."""

    def __init__(self, deal: Round, hands: list[HandT]) -> None:
        self.deal, self.contract, self.options = deal, deal.contract, deal.options
        self.hands, self.down, self.discards = hands, list(deal.down), deal.discards
        self.stock, self.pile, self.reshuffled = list(deal.stock[::-1]), list(deal.pile), deal.reshuffled
        self.buys = [deal.buyers.count(seat) for seat in range(len(hands))]

    @abstractmethod
    def points(self, hand: HandT) -> int: ...

    @abstractmethod
    def can_use(self, seat: Seat, card: Card) -> bool: ...

    @abstractmethod
    def give(self, seat: Seat, card: Card) -> None: ...

    @abstractmethod
    def play(self, seat: Seat, may_add: bool = True) -> None:
        """Melds what it can, and discards."""

    @abstractmethod
    def discard(self, seat: Seat, card: Card) -> None: ...

    def scores(self, seat: Seat, move: LiverpoolMove | None) -> list[int]:
        """Plays to the end and returns the scores. The seat first makes `move`, or with None has already drawn."""
        turn = self.deal.turn
        if not self.deal.ending:
            self.finish_turn(seat, move)
        while self.hands[turn] and self.count_discard() < DISCARD_LIMIT and self.stock_lasts():
            discarder, turn = turn, (turn + 1) % len(self.hands)
            if self.options.buying == "before_draw":
                self.offer(turn, discarder)
            self.draw(turn, discarder, self.wants(turn))
            self.play(turn)
        return list(map(self.points, self.hands))

    def finish_turn(self, seat: Seat, move: LiverpoolMove | None) -> None:
        deal, turn = self.deal, self.deal.turn
        if bidders := [other for other in deal.asked if (move == BUY if other == seat else self.bids(other))]:
            self.buy(min(bidders, key=lambda bidder: (bidder - turn) % len(self.hands)))
        if not deal.drawn:
            self.draw(turn, deal.discarder, move == DRAW_DISCARD if deal.phase == "draw" else self.wants(turn))
        if isinstance(move, DiscardCard):
            self.discard(turn, move.card)
        else:
            self.play(turn, may_add=not deal.just_down)

    def count_discard(self) -> int:
        self.discards += 1
        return self.discards

    def stock_lasts(self) -> bool:
        if len(self.stock) < STOCK_FOR_A_TURN and not self.reshuffled:
            self.work += len(self.pile) // 2
            self.stock[:0] = self.deal.dealing.reshuffle(self.pile[:-1])[::-1]
            self.pile, self.reshuffled = self.pile[-1:], True
        return len(self.stock) >= STOCK_FOR_A_TURN

    def wants(self, seat: Seat) -> bool:
        return bool(self.pile) and self.can_use(seat, self.pile[-1])

    def bids(self, seat: Seat) -> bool:
        return not self.contract.whole_hand and self.wants(seat)

    def offer(self, turn: Seat, discarder: Seat | None) -> None:
        for step in range(1, len(self.hands)):
            seat = (turn + step) % len(self.hands)
            asked = seat != discarder and not self.down[seat] and self.buys[seat] != self.options.buy_limit
            if asked and self.bids(seat):
                self.buy(seat)
                return

    def buy(self, seat: Seat) -> None:
        self.buys[seat] += 1
        self.give(seat, self.pile.pop())
        self.give(seat, self.stock.pop(-1 if self.reshuffled else 0))

    def draw(self, seat: Seat, discarder: Seat | None, from_pile: bool) -> None:
        if from_pile and not self.reshuffled:
            self.stock.insert(len(self.stock) // 2, self.stock.pop())
        self.give(seat, (self.pile if from_pile else self.stock).pop())
        if self.options.buying == "after_draw" and not from_pile:
            self.offer(seat, discarder)
