import time
from contextlib import suppress
from uuid import UUID

from celery import shared_task

from cardhall.lib.database import suppress_outage
from cardhall.lib.problems import NotFound
from cardhall.matches.damage import skipping_damaged
from cardhall.matches.dispatch import TAKE_TURNS
from cardhall.matches.turns import advance, advance_together

played_at = 0.0
"""When this process last took bots' turns, by the monotonic clock."""


@shared_task(name=TAKE_TURNS)
def take_turns(match_id: str, *others: str) -> None:
    """If one match fails, the sweeper finds those after it."""
    global played_at
    played_at = time.monotonic()
    with suppress_outage():
        ids = [UUID(each) for each in dict.fromkeys([match_id, *others])]
        for each in advance_together(ids) if others else ids:
            # It may have been purged since.
            with suppress(NotFound), skipping_damaged():
                advance(each)
