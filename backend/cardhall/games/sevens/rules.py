"""Sevens with chips: one of the sevens opens, and a card that fits must be played."""

from typing import NamedTuple

from cardhall.games.cards import Card, Cards, without
from cardhall.games.dealing import Seat, with_seat
from cardhall.games.protocol import IllegalMove
from cardhall.games.sevens.rows import Rows

ANTE = 1

REFUSALS = {
    "card_not_held": "{card} is not in your hand.",
    "must_open": "The deal opens with {opening}.",
    "card_does_not_fit": "{card} is neither a seven nor the next card at an end of its row.",
    "must_play": "You hold a card that fits, so you may not knock.",
}


class Deal(NamedTuple):
    opening_stacks: tuple[int, ...]
    hands: tuple[Cards, ...]
    turn: Seat
    rows: Rows
    fitting: frozenset[Card]
    knocks: tuple[int, ...]
    knocked: tuple[bool, ...]
    table: Cards = ()
    winner: Seat | None = None

    @property
    def pot(self) -> int:
        return ANTE * len(self.hands) + sum(self.knocks) if self.winner is None else 0

    @property
    def changes(self) -> list[int]:
        """What each seat has won or paid so far."""
        changes = [-ANTE - knocks for knocks in self.knocks]
        if self.winner is not None:
            changes = [change - len(hand) for change, hand in zip(changes, self.hands, strict=True)]
            changes[self.winner] -= sum(changes)
        return changes


def start(stacks: tuple[int, ...], hands: tuple[Cards, ...], rows: Rows) -> Deal:
    opener = next(seat for seat, hand in enumerate(hands) if rows.opening in hand)
    return Deal(stacks, hands, opener, rows, rows.fitting_on(()), (0,) * len(hands), (False,) * len(hands))


def fitting_cards(deal: Deal, seat: Seat) -> list[Card]:
    return [card for card in deal.hands[seat] if card in deal.fitting]


def play(deal: Deal, seat: Seat, card: Card) -> Deal:
    if card not in deal.hands[seat]:
        raise IllegalMove("card_not_held", card=card)
    if card not in deal.fitting:
        if deal.table:
            raise IllegalMove("card_does_not_fit", card=card)
        raise IllegalMove("must_open", card=card, opening=deal.rows.opening)
    hand = without(deal.hands[seat], card)
    return Deal(
        opening_stacks=deal.opening_stacks,
        knocks=deal.knocks,
        hands=with_seat(deal.hands, seat, hand),
        table=(*deal.table, card),
        rows=deal.rows,
        fitting=deal.rows.fitting_after(deal.fitting, card),
        knocked=with_seat(deal.knocked, seat, False),
        turn=(seat + 1) % len(deal.hands),
        winner=None if hand else seat,
    )


def knock(deal: Deal, seat: Seat) -> Deal:
    if fitting_cards(deal, seat):
        raise IllegalMove("must_play")
    return deal._replace(
        knocks=with_seat(deal.knocks, seat, deal.knocks[seat] + 1),
        knocked=with_seat(deal.knocked, seat, True),
        turn=(seat + 1) % len(deal.hands),
    )
