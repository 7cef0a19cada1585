"""Plays a round out quickly, on bitmasks, with every seat moving exactly as version 1 of Medium would."""

from collections.abc import Iterator
from functools import lru_cache

from cardhall.games.core.cards import JOKER, Cards
from cardhall.games.core.dealing import Seat
from cardhall.games.liverpool.bots.bits import (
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
from cardhall.games.liverpool.contracts import DECK, deck_for
from cardhall.games.liverpool.deal import DISCARD_LIMIT, STOCK_FOR_A_TURN, Round
from cardhall.games.liverpool.melds import HEIGHT, LADDERS
from cardhall.games.liverpool.moves import BUY, DRAW_DISCARD, DiscardCard, LiverpoolMove
from cardhall.games.liverpool.options import LiverpoolOptions
from cardhall.games.liverpool.solver import best_layout

WORK_TO_START = 6


def is_usual(deal: Round) -> bool:
    """Tells whether `Playout` can play the round. It supports only two packs and the default rules."""
    return deck_for(len(deal.hands)) is DECK and has_usual_rules(deal.options)


@lru_cache(maxsize=1024)
def has_usual_rules(options: LiverpoolOptions) -> bool:
    return options.changes.keys() <= {"deals"}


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


class Playout:
    """A single-use play-out of a round, from a point at which nobody has bid for the discard.

    Until the reshuffle the stock's order is unknown, so any of its cards is as fair a draw as the top one. A buyer
    takes the bottom card, and a turn that leaves the top card buries it. Each turn thus meets the same stock card
    whatever was chosen earlier, which reduces the variance between two play-outs of one deal.
    """

    def __init__(self, deal: Round) -> None:
        self.deal, self.contract = deal, deal.contract
        self.size = self.contract.size
        self.plan_of = plan_with_run if self.contract.run_size else plan_of_sets
        self.hands, self.down = list(map(bits, deal.hands)), list(deal.down)
        self.stock, self.pile, self.reshuffled = list(deal.stock[::-1]), list(deal.pile), deal.reshuffled
        self.openings = [opening for meld in deal.melds for opening in openings(meld.cards, meld.kind == "run")]
        self.refit()
        self.plans = [
            (0, 0) if down else self.plan_of(hand, self.contract)
            for hand, down in zip(self.hands, self.down, strict=True)
        ]
        self.work = WORK_TO_START + sum(map(len, deal.hands)) // 8
        """A measure of CPU time, in units of about one turn in a round of sets."""

    def scores(self, seat: Seat, move: LiverpoolMove | None) -> list[int]:
        """Plays to the end and returns the scores. The seat first makes `move`, or with None has already drawn."""
        deal, seats = self.deal, len(self.hands)
        turn, discards = deal.turn, deal.discards
        self.finish_turn(seat, move)
        while self.hands[turn] and (discards := discards + 1) < DISCARD_LIMIT and self.stock_lasts():
            turn = (turn + 1) % seats
            for step in range(1, seats - 1):
                if not self.down[buyer := (turn + step) % seats] and self.wants(buyer):
                    self.buy(buyer)
                    break
            self.draw(turn, self.wants(turn))
            self.play(turn)
        self.work += (discards - deal.discards) * (2 if self.contract.run_size else 1)
        return list(map(points_in, self.hands))

    def finish_turn(self, seat: Seat, move: LiverpoolMove | None) -> None:
        phase, turn = self.deal.phase, self.deal.turn
        bidders = [other for other in self.deal.asked if (move == BUY if other == seat else self.wants(other))]
        if bidders:
            self.buy(min(bidders, key=lambda bidder: (bidder - turn) % len(self.hands)))
        if phase != "play":
            self.draw(turn, move == DRAW_DISCARD if phase == "draw" else self.wants(turn))
        if isinstance(move, DiscardCard):
            self.discard(turn, (self.hands[turn] & COPIES[move.card]).bit_length() - 1)
        else:
            self.play(turn)

    def stock_lasts(self) -> bool:
        if len(self.stock) < STOCK_FOR_A_TURN and not self.reshuffled:
            self.work += len(self.pile) // 2
            self.stock[:0] = self.deal.dealing.reshuffle(self.pile[:-1])[::-1]
            self.pile, self.reshuffled = self.pile[-1:], True
        return len(self.stock) >= STOCK_FOR_A_TURN

    def wants(self, seat: Seat) -> bool:
        if not self.pile:
            return False
        card = self.pile[-1]
        if self.down[seat]:
            return bool(COPIES[card] & self.fits)
        plan, wanted = self.plans[seat]
        if COPIES[card] & wanted:
            return self.plan_of(with_card(self.hands[seat], card), self.contract)[0].bit_count() > plan.bit_count()
        return card == JOKER

    def buy(self, seat: Seat) -> None:
        hand = with_card(self.hands[seat], self.pile.pop())
        self.hands[seat] = hand = with_card(hand, self.stock.pop(-1 if self.reshuffled else 0))
        self.plans[seat] = self.plan_of(hand, self.contract)

    def draw(self, seat: Seat, from_pile: bool) -> None:
        if from_pile and not self.reshuffled:
            self.stock.insert(len(self.stock) // 2, self.stock.pop())
        self.hands[seat] = with_card(self.hands[seat], (self.pile if from_pile else self.stock).pop())

    def play(self, seat: Seat) -> None:
        hand = self.hands[seat]
        if not self.down[seat]:
            plan, _ = self.plans[seat] = self.plan_of(hand, self.contract)
            if (plan | hand & JOKERS).bit_count() < self.size or not self.lay_down(seat):
                spare = hand & NATURALS & ~plan or hand & NATURALS or hand
                self.discard(seat, (spare & ~self.fits or spare).bit_length() - 1)
                return
        if self.hands[seat] & self.fits:
            self.add(seat)
        self.discard(seat, self.hands[seat].bit_length() - 1)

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

    def discard(self, seat: Seat, place: int) -> None:
        self.hands[seat] ^= 1 << place
        self.pile.append(CARD_AT[place])
        if not self.down[seat] and self.plans[seat][0] >> place & 1:
            self.plans[seat] = self.plan_of(self.hands[seat], self.contract)

    def refit(self) -> None:
        fits = 0
        for opening in self.openings:
            fits |= opening.takes
        self.fits = fits
