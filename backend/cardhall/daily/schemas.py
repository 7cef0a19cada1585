"""The Daily as the API shows it."""

import datetime as dt
from typing import Self
from uuid import UUID

from cardhall.api.responses import Page
from cardhall.daily.models import WhyUnranked
from cardhall.daily.periods import Length
from cardhall.games.bots.base import Level
from cardhall.games.core.cards import Cards
from cardhall.games.core.options import Options
from cardhall.games.core.shapes import Shape
from cardhall.games.match.position import Status
from cardhall.games.registry import load_game


class Streak(Shape):
    """Days with a Daily of any game finished before its close. One missed day is forgiven, and two in a row end it."""

    current: int
    longest: int


class LeaderboardRow(Shape):
    rank: int
    """From 1. Ties share a rank."""
    name: str
    face: int
    score: int
    accuracy: float | None
    """How well they chose, from 0 to 100. Null until it is worked out, or if they made no real choice."""
    by_token: bool
    """Whether any move was sent by API token."""
    mine: bool
    """Whether it is the caller's."""


class Standing(LeaderboardRow):
    """Where the caller stands, or would if they were ranked."""

    accuracy_pending: bool
    """The accuracy is still being worked out, which takes a moment."""
    out_of: int
    """How many entries there are, counting the caller's."""
    ranked: bool
    why_unranked: WhyUnranked | None
    """A `guest` is ranked on signing up before the close. `merged` was brought into an existing account.
    `previewed` is ranked in circles only.
    """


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
    minutes: int
    """About how long this game's Daily takes."""
    accuracy_percent: int
    """The share of its stars that comes from accuracy. It is 0 for a Daily made before release 1.2."""
    entries: int
    """How many are ranked so far, not counting attempts played by token."""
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
    previewed: bool
    """The caller's attempt is ranked in circles only, since it was played in a browser that had shown these deals under
    another identity. Before its end this is also true if starting it or moving in this browser would have that effect.
    """
    me: Standing | None
    """Once the caller has finished: among all clients if they played by token."""
    par: int | None
    """As in the result. Null until the caller has finished or the Daily has closed."""
    stars: int | None
    """What the caller's play earns, if it is ranked. Null until they finish, and any accuracy that counts is in."""
    streak: Streak
    """As it stands or, for a past date, as it stood at that Daily's close."""


class DailyOverview(Shape):
    today: Daily
    yesterday: Standing | None
    """The caller's place in the day before's, which is final once `yesterday_closed`."""
    yesterday_closed: bool


class DailyOverviewPage(Page[DailyOverview]):
    streak: Streak
    days_played: list[dt.date]
    """Those of the last seven dates that count toward the streak, oldest first."""
    usual_game: str | None
    """The game that the caller has played most in their last 20 matches, or in a tie the latest. Null if none."""


class ScoreCount(Shape):
    score: int
    entries: int


class DealAgainstField(Shape):
    deal: int
    score: int | None
    """The caller's."""
    average: float | None
    """That of the ranked entries, if there are any."""
    others_average: float | None
    """The same without the caller's own."""


class Benchmark(Shape):
    """A bot's play of the same deals from seat 0. It takes no rank."""

    level: Level
    score: int
    deals: list[int]
    """Its score in each."""
    accuracy: float | None
    """Null if it made no real choice, or played before release 1.2."""
    stars: int
    """What a player would have earned for that play."""


class DailyResult(Shape):
    me: Standing | None
    entries: int
    highest_wins: bool
    distribution: list[ScoreCount]
    """How many ranked entries have each score, lowest first."""
    deals: list[DealAgainstField]
    par: int | None
    """Hard's score on the same deals. Null until a worker has played them."""
    benchmarks: list[Benchmark]
    """Easy, Medium and Hard. Empty until a worker has played them."""
    best_possible: int | None
    """The exact best score, which takes sight of every hand. Not every game has one."""


class StandingsRow(Shape):
    rank: int
    """From 1. Ties share a rank."""
    name: str
    face: int
    stars: int
    played: int
    """How many ranked Dailies, including any that are not among the best."""
    by_token: bool
    """Whether any of them was played by API token."""
    mine: bool
    """Whether it is the caller's."""


class StarScale(Shape):
    """A score is worth from 1 star to 100, evenly between two scores and rounded down."""

    game: str
    worst: int
    """This score is worth 1 star, as is any worse."""
    best: int
    """This score is worth 100 stars, as is any better."""

    @classmethod
    def of(cls, game: str) -> Self:
        worst, best = load_game(game).star_scale
        return cls(game=game, worst=worst, best=best)


class DailyStars(Shape):
    game: str
    date: dt.date
    score: int
    accuracy: float | None
    """Null if it did not count toward the stars."""
    stars: int
    counts: bool
    """Whether it is among the best days of its game."""


class Standings(Page[StandingsRow]):
    game: str
    """A game's name, or `all` for the sum of each game's stars."""
    period: Length
    first_date: dt.date
    last_date: dt.date
    closes_at: dt.datetime
    """When its last Daily does."""
    closed: bool
    previous_date: dt.date | None
    """The first date of the nearest earlier period in which anyone was ranked."""
    next_date: dt.date | None
    """The first date of the next period, if that has begun."""
    days_counted: int
    """How many of a player's best days count, in each game."""
    scales: list[StarScale]
    accuracy_percent: int
    """A Daily's stars are this share of the accuracy, and the rest of what the score is worth, rounded down."""
    entries: int
    me: StandingsRow | None
    """Null until the caller has a ranked Daily in it."""
    neighbours: list[StandingsRow]
    """The caller's row, with up to two on either side."""
    my_dailies: list[DailyStars]
    """The caller's ranked Dailies in it, oldest first."""


class PastWinners(Shape):
    first_date: dt.date
    last_date: dt.date
    entries: int
    """How many were ranked. With one, nobody was beaten."""
    winners: list[StandingsRow]
    """At most ten."""
    tied: int
    """How many share the first place."""


class PastWinnersPage(Page[PastWinners]):
    pass
