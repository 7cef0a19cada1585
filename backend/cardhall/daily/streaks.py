from collections.abc import Iterable
from datetime import date

from django.db.models import Q
from django.utils import timezone

from cardhall.daily.days import DAY, today
from cardhall.daily.models import TIME_TO_FINISH
from cardhall.daily.schemas import Streak
from cardhall.players.models import Player

DAYS_FORGIVEN = 1


def streak(player: Player | None, on: date | None = None) -> Streak:
    """Returns the current streak or, for a past date, the streak when that date's Dailies closed."""
    on = on or today()
    if player is None:
        return streak_of([], on)
    # Yesterday is not missed while an attempt at it can still be finished in time.
    pending = Q(match__status="playing", daily__date__gte=(timezone.now() - TIME_TO_FINISH).date())
    attempts = player.attempts.filter(Q(in_time=True) | pending, daily__date__lte=on)
    days = list(attempts.values_list("daily__date", "in_time").distinct())
    first_open = min([today(), on + DAY, *(day for day, finished in days if not finished)])
    return streak_of([day for day, finished in days if finished], first_open)


def days_played(player: Player | None) -> list[date]:
    """Returns those of the last seven dates that count toward the streak, oldest first."""
    if player is None:
        return []
    attempts = player.attempts.filter(in_time=True, daily__date__range=(today() - 6 * DAY, today()))
    return sorted(set(attempts.values_list("daily__date", flat=True)))


def streak_of(played: Iterable[date], now: date) -> Streak:
    """A forgiven day keeps a streak alive without adding to it. `now` is the first day that can still be played."""
    run, longest, last = 0, 0, date.min
    for day in sorted(set(played)):
        run = run + 1 if continues(last, day) else 1
        longest, last = max(longest, run), day
    return Streak(current=run if continues(last, now) else 0, longest=longest)


def continues(last: date, day: date) -> bool:
    return (day - last).days <= 1 + DAYS_FORGIVEN
