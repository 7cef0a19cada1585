"""The Daily as the API shows it."""

import datetime as dt
from uuid import UUID

from cardhall.api.responses import Page
from cardhall.daily.models import WhyUnranked
from cardhall.games.cards import Cards
from cardhall.games.options import Options
from cardhall.games.position import Status
from cardhall.games.shapes import Shape


class Streak(Shape):
    """Dailies of one game finished before their close. One missed day is forgiven, and two in a row end it."""

    current: int
    longest: int


class LeaderboardRow(Shape):
    rank: int
    """From 1. Ties share a rank."""
    name: str
    face: int
    score: int
    by_token: bool
    """Whether any move was sent by API token."""
    mine: bool
    """Whether it is the caller's."""


class Standing(LeaderboardRow):
    """Where the caller stands, or would if they were ranked."""

    out_of: int
    """How many entries there are, counting the caller's."""
    ranked: bool
    why_unranked: WhyUnranked | None
    """A `guest` is ranked on signing up before the close. `merged` was brought into an existing account."""


class Leaderboard(Page[LeaderboardRow]):
    entries: int
    me: Standing | None
    """Null until the caller has finished. An attempt played by token stands only among all clients."""
    neighbours: list[LeaderboardRow]
    """The caller's row, with up to two on either side."""


class Daily(Shape):
    game: str
    date: dt.date
    rules: str
    rules_version: int
    options: Options = Options()
    """A Daily has the default options."""
    medium_version: int
    commitment: str
    """The SHA-256 of the seed."""
    ends_at: dt.datetime
    """Midnight in UTC: the last moment to start for a rank, and the start of the next Daily."""
    closes_at: dt.datetime
    """Ranked players have moved by then. Afterwards the seed is public, and the Daily can be played unranked."""
    closed: bool
    previous_date: dt.date | None
    next_date: dt.date | None
    """Null for today's."""
    seed: str | None
    """Null until the close, as are `decks` and `best_match_id`."""
    decks: tuple[Cards, ...] | None
    """Each deal's, top card first."""
    best_match_id: UUID | None
    """A match that scores the best possible, which anyone may replay. Not every game has one."""
    match_id: UUID | None
    """The caller's attempt."""
    match_status: Status | None
    me: Standing | None
    """Once the caller has finished: among all clients if they played by token."""
    streak: Streak
    """As it stands or, for a past date, as it stood at that Daily's close."""


class DailyOverview(Shape):
    today: Daily
    yesterday: Standing | None
    """The caller's place in the day before's, which is final once `yesterday_closed`."""
    yesterday_closed: bool


class DailyOverviewPage(Page[DailyOverview]):
    pass


class ScoreCount(Shape):
    score: int
    entries: int


class DealAgainstField(Shape):
    deal: int
    score: int | None
    """The caller's."""
    average: float | None
    """That of the ranked entries, if there are any."""


class DailyResult(Shape):
    me: Standing | None
    entries: int
    highest_wins: bool
    distribution: list[ScoreCount]
    """How many ranked entries have each score, lowest first."""
    deals: list[DealAgainstField]
    par: int | None
    """Hard's score on the same deals. Null until a worker has played them."""
    best_possible: int | None
    """The exact best score, which takes sight of every hand. Not every game has one."""
