from collections.abc import Iterable
from datetime import date

from cardhall.daily.days import today
from cardhall.daily.shapes import Streak
from cardhall.players.models import Player

DAYS_FORGIVEN = 1


def streak(player: Player | None, game: str) -> Streak:
    if player is None:
        return streak_of([], today())
    return streak_of(
        player.attempts.filter(daily__game=game, in_time=True).values_list("daily__date", flat=True), today()
    )


def streak_of(played: Iterable[date], now: date) -> Streak:
    """A forgiven day keeps a streak alive without adding to it. Today is not missed until it is over."""
    run, longest, last = 0, 0, date.min
    for day in sorted(set(played)):
        run = run + 1 if carries(last, day) else 1
        longest, last = max(longest, run), day
    return Streak(current=run if carries(last, now) else 0, longest=longest)


def carries(last: date, day: date) -> bool:
    return (day - last).days <= 1 + DAYS_FORGIVEN
