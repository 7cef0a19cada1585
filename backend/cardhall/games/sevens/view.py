from operator import add

from cardhall.games.cards import Cards
from cardhall.games.dealing import Seat
from cardhall.games.sevens.rules import Deal
from cardhall.games.shapes import Shape


class SevensView(Shape):
    hand: Cards | None
    hand_sizes: tuple[int, ...]
    table: Cards
    """The cards laid, in the order played."""
    pot: int
    stacks: tuple[int, ...]
    knocks: tuple[int, ...]
    """How often each seat has knocked in this deal."""
    knocked: tuple[bool, ...]
    """Whether each seat's last move was a knock."""


def view_of(deal: Deal, seat: Seat | None) -> SevensView:
    return SevensView(
        hand=None if seat is None else deal.hands[seat],
        hand_sizes=tuple(map(len, deal.hands)),
        table=deal.table,
        pot=deal.pot,
        stacks=tuple(map(add, deal.opening_stacks, deal.changes)),
        knocks=deal.knocks,
        knocked=deal.knocked,
    )
