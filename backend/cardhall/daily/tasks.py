"""The Daily's scheduled tasks. Each is safe to repeat or to skip."""

import logging

from celery import shared_task

from cardhall.daily import days, par
from cardhall.games.registry import games
from cardhall.lib.jobs import one_at_a_time

logger = logging.getLogger(__name__)


@shared_task
def make_dailies() -> None:
    for game in games().values():
        for day in (days.today(), days.today() + days.DAY):
            days.make(game, day)


@shared_task(name=days.SET_PAR)
@one_at_a_time
def set_par() -> None:
    tried: list[int] = []
    while daily := par.next_due(tried):
        tried.append(daily.id)
        try:
            par.work_out(daily)
        except Exception:
            logger.exception("Par for %s cannot be worked out, and is postponed", daily)
