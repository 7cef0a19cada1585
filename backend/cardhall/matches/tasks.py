from contextlib import suppress
from uuid import UUID

from celery import shared_task

from cardhall.matches.damage import skipping_damaged
from cardhall.matches.turns import advance
from cardhall.matches.writing import TAKE_TURNS
from cardhall.problems import NotFound


@shared_task(name=TAKE_TURNS)
def take_turns(match_id: str) -> None:
    with suppress(NotFound), skipping_damaged():  # It may have been purged since.
        advance(UUID(match_id))
