"""What Hard keeps in mind during a deal.

Training runs this on NumPy arrays, thousands of deals at once, so it does arithmetic where an `if` would be natural.
"""

from typing import NamedTuple

from cardhall.games.dealing import with_seat
from cardhall.games.sevens.bits import fitting, of_ranks
from cardhall.games.sevens.rules import HAND_SIZE, SEATS

ENDS = of_ranks("2A")
ROUNDS_REMEMBERED = 5


class Memory(NamedTuple):
    """Cards are bits. Seats count clockwise from Hard's own, which is 0."""

    hand: int
    laid: int = 0
    sizes: tuple[int, ...] = (HAND_SIZE,) * SEATS
    knocks: int = 0
    knocked: tuple[int, ...] = (0,) * SEATS
    played: tuple[int, ...] = (0,) * SEATS
    ruled_out: tuple[int, ...] = (0,) * SEATS
    """The cards that fitted when the seat knocked."""
    passed_over: tuple[int, ...] = (0,) * SEATS
    """The cards that fitted when the seat played a two or an ace, which opens nothing."""
    offered: tuple[int, ...] = (0,) * SEATS
    """The cards that fitted at the seat's last turn."""
    delayed: int = 0
    """The cards that were not played at their holder's first chance."""
    put_second: tuple[int, ...] = (0,) * SEATS
    """The cards that fitted when the seat played one that it had delayed."""
    last_delayed: tuple[int, ...] = (0,) * SEATS
    fitted: tuple[int, ...] = (0,) * ROUNDS_REMEMBERED
    """The cards that fitted at each of Hard's last turns, latest first."""

    def after(self, seat: int, card: int) -> "Memory":
        """A card of 0 is a knock."""
        fits, knock, late = fitting(self.laid) * (self.laid != 0), card == 0, card & self.offered[seat]
        return Memory(
            hand=self.hand & ~card,
            laid=self.laid | card,
            sizes=with_seat(self.sizes, seat, self.sizes[seat] - 1 + knock),
            knocks=self.knocks + knock,
            knocked=with_seat(self.knocked, seat, knock * 1),
            played=with_seat(self.played, seat, self.played[seat] | card),
            ruled_out=with_seat(self.ruled_out, seat, self.ruled_out[seat] | fits * knock),
            passed_over=with_seat(self.passed_over, seat, self.passed_over[seat] | fits * (card & ENDS != 0)),
            offered=with_seat(self.offered, seat, fits),
            delayed=self.delayed | late,
            put_second=with_seat(self.put_second, seat, self.put_second[seat] | fits * (late != 0)),
            last_delayed=with_seat(self.last_delayed, seat, late),
            fitted=self.fitted if seat else (fits, *self.fitted[:-1]),
        )
