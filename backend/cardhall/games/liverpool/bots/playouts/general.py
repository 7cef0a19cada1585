"""Plays a round out under any options, with every seat moving exactly as version 1 of Medium would."""

from cardhall.games.core.cards import JOKER, Card, Cards, in_pack_order, without, without_cards
from cardhall.games.core.dealing import Seat
from cardhall.games.liverpool.bots.playouts.base import Playout
from cardhall.games.liverpool.bots.simple import dearest_unwanted, spare_cards
from cardhall.games.liverpool.deal import Round
from cardhall.games.liverpool.melds import additions, extended, playable, swapped, swaps, tabled
from cardhall.games.liverpool.moves import AddCard, SwapJoker, played
from cardhall.games.liverpool.solver import best_lay_down
from cardhall.games.liverpool.solver.plans import enlarges_plan, plan

# These are in the units of `Playout.work`.
WORK_TO_START, WORK_TO_PLAN, WORK_TO_MELD = 10, 4, 12


class GeneralPlayout(Playout[Cards]):
    def __init__(self, deal: Round) -> None:
        super().__init__(deal, list(deal.hands))
        self.melds = list(deal.melds)
        self.fits = playable(self.melds, self.options.joker_swap)
        self.work = WORK_TO_START

    def points(self, hand: Cards) -> int:
        return self.contract.points(hand)

    def can_use(self, seat: Seat, card: Card) -> bool:
        if self.down[seat]:
            return card in self.fits
        self.plan_work(seat)
        return card == JOKER or enlarges_plan(card, self.hands[seat], self.contract)

    def plan_work(self, seat: Seat) -> None:
        self.work += WORK_TO_PLAN * (1 + self.contract.runs) * (len(self.hands[seat]) + 10) // 50

    def give(self, seat: Seat, card: Card) -> None:
        self.hands[seat] = in_pack_order((*self.hands[seat], card))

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
        hand = self.hands[seat]
        sheds: list[AddCard | SwapJoker] = [*additions(self.melds, hand)]
        sheds += swaps(self.melds, hand) if self.options.joker_swap else ()
        move = min(sheds, key=lambda move: move.card == JOKER)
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
