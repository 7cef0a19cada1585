"""Plays a round out under any options, with every seat as Medium. `fast_playouts` is quicker, for the defaults."""

from cardhall.games.core.cards import JOKER, Card, in_pack_order, without
from cardhall.games.core.dealing import Seat
from cardhall.games.liverpool.bots.fast_playouts import Playout, is_usual
from cardhall.games.liverpool.bots.simple import dearest_unwanted, spare_cards
from cardhall.games.liverpool.deal import DISCARD_LIMIT, STOCK_FOR_A_TURN, Round
from cardhall.games.liverpool.melds import extended, playable, swapped, tabled
from cardhall.games.liverpool.moves import BUY, DRAW_DISCARD, AddCard, DiscardCard, LiverpoolMove, played
from cardhall.games.liverpool.solver import best_lay_down
from cardhall.games.liverpool.solver.additions import best_shedding
from cardhall.games.liverpool.solver.plans import enlarges_plan, plan
from cardhall.games.liverpool.solver.runs import without_cards

# These are in the units of `Playout.work`.
WORK_TO_START, WORK_TO_PLAN, WORK_TO_MELD = 10, 4, 12


class AnyPlayout:
    """A single-use play-out of a round, from a point at which nobody has bid. It uses the stock as `Playout` does."""

    def __init__(self, deal: Round) -> None:
        self.deal, self.contract, self.options = deal, deal.contract, deal.options
        self.hands, self.down, self.melds = list(deal.hands), list(deal.down), list(deal.melds)
        self.stock, self.pile, self.reshuffled = list(deal.stock[::-1]), list(deal.pile), deal.reshuffled
        self.buys = [deal.buyers.count(seat) for seat in range(len(deal.hands))]
        self.fits = playable(self.melds, self.options.joker_swap)
        self.work = WORK_TO_START

    def scores(self, seat: Seat, move: LiverpoolMove | None) -> list[int]:
        """Plays to the end and returns the scores. The seat first makes `move`, or with None has already drawn."""
        turn, discards = self.deal.turn, self.deal.discards
        if not self.deal.ending:
            self.finish_turn(seat, move)
        while self.hands[turn] and (discards := discards + 1) < DISCARD_LIMIT and self.stock_lasts():
            discarder, turn = turn, (turn + 1) % len(self.hands)
            if self.options.buying == "before_draw":
                self.offer(turn, discarder)
            self.draw(turn, discarder, self.wants(turn))
            self.play(turn)
        return list(map(self.contract.points, self.hands))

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

    def stock_lasts(self) -> bool:
        if len(self.stock) < STOCK_FOR_A_TURN and not self.reshuffled:
            self.work += len(self.pile) // 2
            self.stock[:0] = self.deal.dealing.reshuffle(self.pile[:-1])[::-1]
            self.pile, self.reshuffled = self.pile[-1:], True
        return len(self.stock) >= STOCK_FOR_A_TURN

    def wants(self, seat: Seat) -> bool:
        if not self.pile:
            return False
        if self.down[seat]:
            return self.pile[-1] in self.fits
        self.plan_work(seat)
        return self.pile[-1] == JOKER or enlarges_plan(self.pile[-1], self.hands[seat], self.contract)

    def plan_work(self, seat: Seat) -> None:
        self.work += WORK_TO_PLAN * (1 + self.contract.runs) * (len(self.hands[seat]) + 10) // 50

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
        self.give(seat, self.pile.pop(), self.stock.pop(-1 if self.reshuffled else 0))

    def draw(self, seat: Seat, discarder: Seat | None, from_pile: bool) -> None:
        if from_pile and not self.reshuffled:
            self.stock.insert(len(self.stock) // 2, self.stock.pop())
        self.give(seat, (self.pile if from_pile else self.stock).pop())
        if self.options.buying == "after_draw" and not from_pile:
            self.offer(seat, discarder)

    def give(self, seat: Seat, *cards: Card) -> None:
        self.hands[seat] = in_pack_order(self.hands[seat] + cards)

    def play(self, seat: Seat, may_add: bool = True) -> None:
        if not self.down[seat]:
            self.lay_down(seat)
            may_add = self.down[seat] and self.options.add_same_turn
        while may_add and len(self.hands[seat]) > 1 and not self.fits.isdisjoint(self.hands[seat]):
            self.shed(seat)
        if hand := self.hands[seat]:
            self.work += 2
            self.discard(seat, dearest_unwanted(spare_cards(hand, self.contract, self.down[seat]), self.fits))

    def lay_down(self, seat: Seat) -> None:
        hand, contract = self.hands[seat], self.contract
        self.plan_work(seat)
        # With both sets and runs, `plan` may find one card fewer than is possible.
        slack = 1 if contract.sets and contract.runs else 0
        if len(plan(hand, contract)) + hand.count(JOKER) + slack < (
            len(hand) if contract.whole_hand else contract.size
        ):
            return
        self.work += len(hand) * (1 + contract.runs) * (1 if contract.exact else 3) // 2
        if move := best_lay_down(hand, contract):
            self.melds += (tabled(meld, seat, contract.high_aces) for meld in move.melds)
            self.hands[seat], self.down[seat] = without_cards(hand, played(move)), True
            self.fits = playable(self.melds, self.options.joker_swap)

    def shed(self, seat: Seat) -> None:
        self.work += WORK_TO_MELD + len(self.melds)
        move = best_shedding(self.hands[seat], self.melds, self.options.joker_swap).moves[0]
        self.hands[seat] = without(self.hands[seat], move.card)
        if isinstance(move, AddCard):
            self.melds[move.meld] = extended(self.melds[move.meld], move.card, move.end)
        else:
            self.melds[move.meld] = swapped(self.melds[move.meld], move.card)
            self.give(seat, JOKER)
        self.fits = playable(self.melds, self.options.joker_swap)

    def discard(self, seat: Seat, card: Card) -> None:
        self.hands[seat] = without(self.hands[seat], card)
        self.pile.append(card)


def playout_of(deal: Round) -> Playout | AnyPlayout:
    return Playout(deal) if is_usual(deal) else AnyPlayout(deal)
