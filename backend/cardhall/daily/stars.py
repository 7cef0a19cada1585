"""Adds Dailies up over a week or a month.

Stars follow from a player's own score and accuracy alone. So they tell nothing that the leaderboard does not, and
stay as they are whoever else plays or is struck.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from cardhall.daily.periods import DAYS_COUNTED, Length, periods_of
from cardhall.games.registry import games, load_game

FEWEST, MOST = 1, 100
ACCURACY_PERCENT = 75
"""Stored totals depend on it, so a change needs a migration that recomputes them."""
ALL_GAMES = "all"

# A migration reads `SCALES`, `Heading`, `sums` and the first five fields of `Result`, so they stay as they are.
SCALES = {name: game.star_scale for name, game in games().items()}


class Result(NamedTuple):
    """A ranked attempt."""

    id: int
    game: str
    date: date
    score: int
    by_token: bool
    accuracy: float | None = None
    """None if it does not count toward the stars."""

    @property
    def stars(self) -> int:
        return stars_for(self.game, self.score, self.accuracy)


class Heading(NamedTuple):
    """Names one table of standings."""

    game: str
    length: Length
    first: date
    all_clients: bool


class Sum(NamedTuple):
    stars: int
    played: int
    by_token: bool
    first_attempt: int


def stars_for(game: str, score: int, accuracy: float | None = None) -> int:
    """Returns the weighted mean of the accuracy and the score's stars, rounded down, or else those stars alone."""
    worst, best = load_game(game).star_scale
    for_score = min(max(FEWEST + (MOST - FEWEST) * (score - worst) // (best - worst), FEWEST), MOST)
    if accuracy is None:
        return for_score
    return max((ACCURACY_PERCENT * tenths(accuracy) + (100 - ACCURACY_PERCENT) * 10 * for_score) // 1000, FEWEST)


def tenths(accuracy: float) -> int:
    """An accuracy has one decimal, so this is exact."""
    return round(10 * accuracy)


def counted(results: Iterable[Result], length: Length) -> list[Result]:
    """Returns each game's best days, from one player's results in one period."""
    taken: Counter[str] = Counter()
    best = []
    for result in sorted(results, key=lambda result: (-result.stars, result.date)):
        taken[result.game] += 1
        if taken[result.game] <= DAYS_COUNTED[length]:
            best.append(result)
    return best


def headings_of(result: Result) -> list[Heading]:
    return [
        Heading(game, *period, all_clients)
        for period in periods_of(result.date)
        for game in (result.game, ALL_GAMES)
        for all_clients in (True, False)
        if all_clients or not result.by_token
    ]


def sums(results: Iterable[Result]) -> dict[Heading, Sum]:
    """Returns one player's total under every heading that their results come under."""
    grouped = defaultdict(list)
    for result in results:
        for heading in headings_of(result):
            grouped[heading].append(result)
    return {
        heading: Sum(
            stars=sum(result.stars for result in counted(group, heading.length)),
            played=len(group),
            by_token=any(result.by_token for result in group),
            first_attempt=min(result.id for result in group),
        )
        for heading, group in grouped.items()
    }
