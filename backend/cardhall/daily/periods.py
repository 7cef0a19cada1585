"""Weeks and months, of UTC dates."""

from datetime import date, timedelta
from typing import Literal, NamedTuple, Self

Length = Literal["week", "month"]

DAYS_COUNTED: dict[Length, int] = {"week": 5, "month": 20}


class Period(NamedTuple):
    length: Length
    first: date

    @classmethod
    def holding(cls, length: Length, day: date) -> Self:
        """A week starts on Monday."""
        return cls(length, day - timedelta(days=day.weekday()) if length == "week" else day.replace(day=1))

    @property
    def following(self) -> Self:
        return self.holding(self.length, self.first + timedelta(days=7 if self.length == "week" else 31))

    @property
    def last(self) -> date:
        return self.following.first - timedelta(days=1)


def periods_of(day: date) -> list[Period]:
    return [Period.holding(length, day) for length in DAYS_COUNTED]
