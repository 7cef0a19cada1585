from operator import add

from cardhall.games.core.cards import Cards
from cardhall.games.core.dealing import Seat
from cardhall.games.core.shapes import Shape
from cardhall.games.sevens.deal import Deal
from cardhall.games.sevens.rows import Rows, rows_of


class SevensView(Shape):
    hand: Cards | None
    """The caller's cards in pack order, or null for a watcher."""
    hand_sizes: tuple[int, ...]
    """How many cards each seat holds."""
    table: Cards
    """The cards laid, in the order played."""
    pot: int
    """The chips in the pot now."""
    stacks: tuple[int, ...]
    """Each seat's chips now. With the pot, they always total 100 a seat."""
    knocks: tuple[int, ...]
    """How often each seat has knocked in this deal."""
    knocked: tuple[bool, ...]
    """Whether each seat's last move was a knock."""
    opening_suit: str
    """That of the seven which opens the deal."""
    ranks: str
    """The thirteen ranks of a row, from low to high: `23456789TJQKA` or `A23456789TJQK`."""

    @property
    def rows(self) -> Rows:
        return rows_of("7" + self.opening_suit, self.ranks)


def view_of(deal: Deal, seat: Seat | None) -> SevensView:
    return SevensView(
        hand=None if seat is None else deal.hands[seat],
        hand_sizes=tuple(map(len, deal.hands)),
        table=deal.table,
        pot=deal.pot,
        stacks=tuple(map(add, deal.opening_stacks, deal.changes)),
        knocks=deal.knocks,
        knocked=deal.knocked,
        opening_suit=deal.rows.opening[1],
        ranks=deal.rows.ranks,
    )
