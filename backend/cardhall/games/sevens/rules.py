"""Sevens for four, with chips: ace high, the seven of diamonds opens, and a card that fits must be played."""

from typing import NamedTuple

from cardhall.games.cards import Card, Cards, without
from cardhall.games.dealing import Dealing, Seat, with_seat
from cardhall.games.protocol import IllegalMove
from cardhall.games.sevens.rows import OPENING_CARD, fitting_after, fitting_on

SEATS = 4
HAND_SIZE = 13
ANTE = 1

REFUSALS = {
    "card_not_held": "{card} is not in your hand.",
    "must_open": "The deal opens with the seven of diamonds.",
    "card_does_not_fit": "{card} is neither a seven nor the next card at an end of its row.",
    "must_play": "You hold a card that fits, so you may not knock.",
}


class Deal(NamedTuple):
    opening_stacks: tuple[int, ...]
    hands: tuple[Cards, ...]
    turn: Seat
    table: Cards = ()
    fitting: frozenset[Card] = fitting_on(())
    knocks: tuple[int, ...] = (0,) * SEATS
    knocked: tuple[bool, ...] = (False,) * SEATS
    winner: Seat | None = None

    @property
    def pot(self) -> int:
        return ANTE * SEATS + sum(self.knocks) if self.winner is None else 0

    @property
    def changes(self) -> list[int]:
        """What each seat has won or paid so far."""
        changes = [-ANTE - knocks for knocks in self.knocks]
        if self.winner is not None:
            changes = [change - len(hand) for change, hand in zip(changes, self.hands, strict=True)]
            changes[self.winner] -= sum(changes)
        return changes


def start(dealing: Dealing) -> Deal:
    hands = dealing.hands(HAND_SIZE)
    opener = next(seat for seat, hand in enumerate(hands) if OPENING_CARD in hand)
    return Deal(dealing.totals, hands, turn=opener)


def fitting_cards(deal: Deal, seat: Seat) -> list[Card]:
    return [card for card in deal.hands[seat] if card in deal.fitting]


def play(deal: Deal, seat: Seat, card: Card) -> Deal:
    if card not in deal.hands[seat]:
        raise IllegalMove("card_not_held", card=card)
    if card not in deal.fitting:
        raise IllegalMove("card_does_not_fit" if deal.table else "must_open", card=card)
    hand = without(deal.hands[seat], card)
    return Deal(
        opening_stacks=deal.opening_stacks,
        knocks=deal.knocks,
        hands=with_seat(deal.hands, seat, hand),
        table=(*deal.table, card),
        fitting=fitting_after(deal.fitting, card),
        knocked=with_seat(deal.knocked, seat, False),
        turn=(seat + 1) % SEATS,
        winner=None if hand else seat,
    )


def knock(deal: Deal, seat: Seat) -> Deal:
    if fitting_cards(deal, seat):
        raise IllegalMove("must_play")
    return deal._replace(
        knocks=with_seat(deal.knocks, seat, deal.knocks[seat] + 1),
        knocked=with_seat(deal.knocked, seat, True),
        turn=(seat + 1) % SEATS,
    )
