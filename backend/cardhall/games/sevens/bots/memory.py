"""What Hard remembers during a deal.

Training runs this on NumPy arrays, thousands of deals at once, so it does arithmetic where an `if` would be natural.
"""

from typing import NamedTuple

from cardhall.games.core.dealing import with_seat
from cardhall.games.sevens.rows import Rows

ROUNDS_REMEMBERED = 5


class Memory(NamedTuple):
    """Sets of cards are bitmasks. Seats count clockwise from Hard's own, which is 0."""

    hand: int
    laid: int
    sizes: tuple[int, ...]
    knocks: int
    knocked: tuple[int, ...]
    played: tuple[int, ...]
    ruled_out: tuple[int, ...]
    """The cards that fitted when the seat knocked."""
    passed_over: tuple[int, ...]
    """The cards that fitted when the seat played the last card of a side, which opens nothing."""
    offered: tuple[int, ...]
    """The cards that fitted at the seat's last turn."""
    delayed: int
    """The cards that were not played at their holder's first chance."""
    put_second: tuple[int, ...]
    """The cards that fitted when the seat played one that it had delayed."""
    last_delayed: tuple[int, ...]
    fitted: tuple[int, ...] = (0,) * ROUNDS_REMEMBERED
    """The cards that fitted at each of Hard's last turns, latest first."""

    @classmethod
    def fresh(cls, hand: int, sizes: tuple[int, ...]) -> "Memory":
        none = (0,) * len(sizes)
        return cls(hand, 0, sizes, 0, none, none, none, none, none, 0, none, none)

    def after(self, seat: int, card: int, rows: Rows) -> "Memory":
        """Returns the memory after the seat's move. A card of 0 is a knock."""
        fits, knock, late = rows.fitting(self.laid) * (self.laid != 0), card == 0, card & self.offered[seat]
        return Memory(
            hand=self.hand & ~card,
            laid=self.laid | card,
            sizes=with_seat(self.sizes, seat, self.sizes[seat] - 1 + knock),
            knocks=self.knocks + knock,
            knocked=with_seat(self.knocked, seat, knock * 1),
            played=with_seat(self.played, seat, self.played[seat] | card),
            ruled_out=with_seat(self.ruled_out, seat, self.ruled_out[seat] | fits * knock),
            passed_over=with_seat(self.passed_over, seat, self.passed_over[seat] | fits * (card & rows.ends != 0)),
            offered=with_seat(self.offered, seat, fits),
            delayed=self.delayed | late,
            put_second=with_seat(self.put_second, seat, self.put_second[seat] | fits * (late != 0)),
            last_delayed=with_seat(self.last_delayed, seat, late),
            fitted=self.fitted if seat else (fits, *self.fitted[:-1]),
        )
