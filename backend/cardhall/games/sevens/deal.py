"""A deal of Sevens at one moment, and how it starts."""

from typing import NamedTuple

from cardhall.games.core.cards import Card, Cards
from cardhall.games.core.dealing import Seat
from cardhall.games.sevens.rows import Rows

ANTE = 1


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
