"""Finds and creates Dailies."""

from datetime import date, timedelta

from celery import current_app
from django.core.cache import cache
from django.db import transaction
from django.db.models import Max, Min
from django.utils import timezone

from cardhall.daily.models import Daily
from cardhall.games.game import Game
from cardhall.lib.problems import NotFound
from cardhall.lib.redis import queue
from cardhall.matches.actions import new_seed

DAY = timedelta(days=1)
# A server that is new, or was switched off, still has last week's Dailies to play.
MADE_LATE_FOR = 7 * DAY

SET_PAR = "cardhall.daily.tasks.set_par"
ASK_EVERY_SECONDS = 60


def today() -> date:
    return timezone.now().date()


def require_begun(day: date) -> None:
    if day > today():
        raise NotFound(f"That date has not begun: it is {today()} in UTC.")


def daily_on(game: Game, day: date) -> Daily:
    """Returns that date's Daily, creating a recent one if needed. Tomorrow's is hidden even if it exists."""
    require_begun(day)
    if daily := Daily.objects.filter(game=game.name, date=day).first():
        return daily
    if day < today() - MADE_LATE_FOR:
        raise NotFound("There was no Daily on that date.")
    return make(game, day)


def make(game: Game, day: date) -> Daily:
    """If callers race, the first one's seed is stored, and all of them get that Daily."""
    seed, totals = new_seed(), (game.rules.opening_total,) * game.rules.seats
    terms = {
        "rules": game.rules.rule_set,
        "rules_version": game.rules.version,
        "medium_version": game.bots.medium_version,
        "seed": seed.hex(),
        "decks": lambda: [game.rules.dealing(seed, number + 1, totals).deck for number in range(game.rules.deals)],
    }
    daily, made = Daily.objects.get_or_create(game=game.name, date=day, defaults=terms)
    if made:
        transaction.on_commit(queue_par, robust=True)
    return daily


def queue_par() -> None:
    # The task is sent by name, because `tasks` imports this module.
    queue(current_app.signature(SET_PAR))


def ask_for_par() -> None:
    """Queues the task, at most once a minute, for a reader who finds the benchmarks missing."""
    if cache.add("asked-for-par", True, ASK_EVERY_SECONDS):
        transaction.on_commit(queue_par, robust=True)


def day_before(daily: Daily) -> date | None:
    """Returns the nearest earlier date that has a Daily."""
    if daily.date > today() - MADE_LATE_FOR:
        return daily.date - DAY
    found: date | None = Daily.objects.filter(game=daily.game, date__lt=daily.date).aggregate(day=Max("date"))["day"]
    return found


def day_after(daily: Daily) -> date | None:
    if daily.date >= today():
        return None
    sure = max(daily.date + DAY, today() - MADE_LATE_FOR)
    found: date | None = Daily.objects.filter(game=daily.game, date__gt=daily.date).aggregate(day=Min("date"))["day"]
    return min(found or sure, sure)
