"""A table is live or by the day. Its time for a turn sets every other wait."""

from datetime import timedelta
from typing import NamedTuple

DAY_SECONDS = 24 * 60 * 60
SHORTEST_TURN, LONGEST_TURN = 5, 7 * DAY_SECONDS
SHORTEST_WINDOW = timedelta(seconds=5)

LIVE_WAIT = timedelta(minutes=1)
"""The longest that a live table must wait on one person."""


class TimeControl(NamedTuple):
    turn_seconds: int | None

    @property
    def by_day(self) -> bool:
        return (self.turn_seconds or 0) >= DAY_SECONDS

    @property
    def turn(self) -> timedelta:
        """Zero if there is no clock."""
        return timedelta(seconds=self.turn_seconds or 0)

    @property
    def window(self) -> timedelta:
        """The time for a question to several seats at once."""
        return self.turn if self.by_day else max(self.turn / 4, SHORTEST_WINDOW)

    @property
    def absence(self) -> timedelta:
        """How long a person may be unseen, or a host may put off starting, before the others can act for them."""
        return self.turn if self.by_day else LIVE_WAIT

    @property
    def stand_in(self) -> timedelta:
        """How long a seat may keep the table waiting with no clock running, before a stand-in can be called."""
        return max(self.turn, LIVE_WAIT)

    @property
    def reminder(self) -> timedelta | None:
        """How long before their deadline a player is reminded."""
        return self.turn / 4 if self.by_day else None
