from contextlib import suppress
from uuid import UUID

from celery import shared_task

from cardhall.database import outlasting_outage
from cardhall.matches.damage import skipping_damaged
from cardhall.matches.turns import advance
from cardhall.matches.writer import TAKE_TURNS
from cardhall.problems import NotFound


@shared_task(name=TAKE_TURNS)
def take_turns(match_id: str) -> None:
    # It may have been purged since.
    with outlasting_outage(), suppress(NotFound), skipping_damaged():
        advance(UUID(match_id))
