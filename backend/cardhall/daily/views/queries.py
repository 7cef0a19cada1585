"""Query parameters shared by the routes of the Daily and of the standings."""

import datetime as dt
import re
from contextlib import suppress
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from cardhall.api.requests import Input
from cardhall.circles.access import circle_of
from cardhall.circles.models import Circle
from cardhall.daily.leaderboard import By
from cardhall.lib.problems import Malformed
from cardhall.players.models import Player


class FieldQuery(Input):
    clients: Literal["browser", "all"] = "browser"
    """`all` includes attempts with any move sent by API token."""
    circle: UUID | None = None
    """One of the caller's circles, whose members are then ranked among themselves."""

    def circle_for(self, player: Player | None) -> Circle | None:
        return circle_of(player, self.circle) if self.circle else None


class BoardQuery(FieldQuery):
    limit: Annotated[int, Field(ge=1, le=100)] = 25
    cursor: Annotated[int, Field(ge=1 - 2**53, le=2**53 - 1)] | None = None
    """Where the page starts, as given in `next`."""


class LeaderboardQuery(BoardQuery):
    by: By = "score"
    """What to rank by. Entries with no accuracy share the last rank by `accuracy`."""


def read_date(text: str, field: str = "date") -> dt.date:
    # Python also reads week dates and dates with no dashes, which would give one Daily many addresses.
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        with suppress(ValueError):
            return dt.date.fromisoformat(text)
    raise Malformed(f"{field}: not a date in the form YYYY-MM-DD", field=field)
