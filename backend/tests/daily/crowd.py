"""Ranks a crowd in a test server's Daily, all at once: {"game": "sevens", "date": "2031-03-14", "scores": [96]}."""

from datetime import date
from functools import partial

from tests.scenes import at_once


def gather(crowd):
    from cardhall.daily import days
    from cardhall.games.registry import games
    from tests.daily.field import give_score
    from tests.factories import AttemptFactory

    daily, finishes = days.daily_on(games()[crowd["game"]], date.fromisoformat(crowd["date"])), []
    for score in crowd["scores"]:
        attempt = AttemptFactory(daily=daily, signed_up=True)
        finishes.append(partial(give_score, attempt.match_id, daily.edition, score))
    at_once(*finishes)
