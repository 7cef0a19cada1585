"""Plays a round out quickly, on bitmasks, with every seat moving exactly as version 1 of Medium would."""

from collections.abc import Iterator

from cardhall.games.core.cards import JOKER, Card, Cards
from cardhall.games.core.dealing import Seat
from cardhall.games.liverpool.bots.playouts.base import Playout
from cardhall.games.liverpool.bots.playouts.bits import (
    CARD_AT,
    COPIES,
    JOKERS,
    NATURALS,
    OF_RANK,
    bits,
    cards_of,
    plan_of_sets,
    plan_with_run,
    points_in,
    with_card,
)
from cardhall.games.liverpool.deal import Round
from cardhall.games.liverpool.melds import HEIGHT, LADDERS
from cardhall.games.liverpool.moves import LiverpoolMove
from cardhall.games.liverpool.solver import best_layout

WORK_TO_START = 6


class OpenSet:
    """A set on the table. `takes` is a bitmask of the cards that can be added now."""

    def __init__(self, rank: str, cards: Cards) -> None:
        self.rank, self.room = OF_RANK[rank], len(cards) - 2 * cards.count(JOKER)
        self.takes = self.rank | JOKERS if self.room else self.rank

    def add(self, card: int) -> None:
        self.room += -1 if card & JOKERS else 1
        self.takes = self.rank | JOKERS if self.room else self.rank


class OpenEnd:
    """One end of a run on the table. `takes` is a bitmask of the cards that can be added now."""

    def __init__(self, beyond: Cards) -> None:
        self.beyond = iter(beyond)
        self.add(0)

    def add(self, card: int) -> None:
        following = next(self.beyond, None)
        self.takes = COPIES[following] | JOKERS if following else 0


def openings(cards: Cards, is_run: bool) -> Iterator[OpenSet | OpenEnd]:
    place, card = next((place, card) for place, card in enumerate(cards) if card != JOKER)
    if is_run:
        ladder, low = LADDERS[card[1]], HEIGHT[card] - place
        yield OpenEnd(ladder[:low][::-1])
        yield OpenEnd(ladder[low + len(cards) :])
    else:
        yield OpenSet(card[0], cards)


class FastPlayout(Playout[int]):
    points = staticmethod(points_in)

    def __init__(self, deal: Round) -> None:
        super().__init__(deal, list(map(bits, deal.hands)))
        self.size = self.contract.size
        self.plan_of = plan_with_run if self.contract.run_size else plan_of_sets
        self.openings = [opening for meld in deal.melds for opening in openings(meld.cards, meld.kind == "run")]
        self.refit()
        self.plans = [
            (0, 0) if down else self.plan_of(hand, self.contract)
            for hand, down in zip(self.hands, self.down, strict=True)
        ]
        self.work = WORK_TO_START + sum(map(len, deal.hands)) // 8

    def scores(self, seat: Seat, move: LiverpoolMove | None) -> list[int]:
        scores = super().scores(seat, move)
        self.work += (self.discards - self.deal.discards) * (2 if self.contract.run_size else 1)
        return scores

    def can_use(self, seat: Seat, card: Card) -> bool:
        if self.down[seat]:
            return bool(COPIES[card] & self.fits)
        plan, wanted = self.plans[seat]
        if COPIES[card] & wanted:
            return self.plan_of(with_card(self.hands[seat], card), self.contract)[0].bit_count() > plan.bit_count()
        return card == JOKER

    def buy(self, seat: Seat) -> None:
        super().buy(seat)
        self.plans[seat] = self.plan_of(self.hands[seat], self.contract)

    def give(self, seat: Seat, card: Card) -> None:
        self.hands[seat] = with_card(self.hands[seat], card)

    def play(self, seat: Seat, may_add: bool = True) -> None:
        hand = self.hands[seat]
        if not self.down[seat]:
            plan, _ = self.plans[seat] = self.plan_of(hand, self.contract)
            if (plan | hand & JOKERS).bit_count() < self.size or not self.lay_down(seat):
                spare = hand & NATURALS & ~plan or hand & NATURALS or hand
                self.discard_bit(seat, (spare & ~self.fits or spare).bit_length() - 1)
                return
        if self.hands[seat] & self.fits:
            self.add(seat)
        self.discard_bit(seat, self.hands[seat].bit_length() - 1)

    def lay_down(self, seat: Seat) -> bool:
        hand = list(cards_of(self.hands[seat]))
        self.work += len(hand)
        layout = best_layout(tuple(hand), self.contract)
        for place, cards in enumerate(layout):
            self.openings += openings(cards, is_run=place >= self.contract.sets)
            for card in cards:
                hand.remove(card)
        if layout:
            self.hands[seat], self.down[seat] = bits(hand), True
            self.refit()
        return bool(layout)

    def add(self, seat: Seat) -> None:
        hand = self.hands[seat]
        while hand & self.fits and hand & hand - 1:
            ready = hand & self.fits & NATURALS or hand & JOKERS
            opening = next(opening for opening in self.openings if opening.takes & ready)
            card = 1 << (opening.takes & ready).bit_length() - 1
            opening.add(card)
            hand ^= card
            self.refit()
        self.hands[seat] = hand

    def discard(self, seat: Seat, card: Card) -> None:
        self.discard_bit(seat, (self.hands[seat] & COPIES[card]).bit_length() - 1)

    def discard_bit(self, seat: Seat, place: int) -> None:
        self.hands[seat] ^= 1 << place
        self.pile.append(CARD_AT[place])
        if not self.down[seat] and self.plans[seat][0] >> place & 1:
            self.plans[seat] = self.plan_of(self.hands[seat], self.contract)

    def refit(self) -> None:
        fits = 0
        for opening in self.openings:
            fits |= opening.takes
        self.fits = fits
