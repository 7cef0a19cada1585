"""A match whose log does not replay is set aside, so that it holds up nobody. Its log is kept as it is."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from cardhall.games.match.position import Position
from cardhall.live.bus import bus
from cardhall.matches import log
from cardhall.matches.models import Match
from cardhall.matches.refusals import MatchDamaged
from cardhall.matches.state import MatchState
from cardhall.matches.writer import seats_changed

logger = logging.getLogger(__name__)


@contextmanager
def skipping_damaged() -> Iterator[None]:
    """Suppresses `MatchDamaged` and marks the match. Use it outside `locked_match`, which would roll that back."""
    try:
        yield
    except MatchDamaged as damaged:
        set_aside(UUID(damaged.params["match_id"]))


def replay(match: Match) -> Position:
    """Replays the whole match from its seed, and then the last deal alone, as a process normally loads it."""
    log.replay_to(match, log.before_deal_at(match, 0), match.seq)
    return log.replay_to(match, log.before_deal_at(match, match.seq), match.seq)


@transaction.atomic
def set_aside(match_id: UUID) -> bool:
    """Replays under the lock, and returns whether the match is damaged. An unlocked read can race a restore."""
    match = Match.objects.select_for_update(no_key=True).filter(id=match_id).first()
    if match is None or match.damaged:
        return match is not None
    try:
        replay(match)
    except MatchDamaged as damaged:
        # Only the exception's type is logged, since its message may name a card.
        cause = type(damaged.__cause__).__name__
        logger.error("Match %s does not replay (%s), and is set aside. The admin lists it as damaged", match_id, cause)
    else:
        return False

    match.damaged, was_playing = True, match.status == "playing"
    if was_playing:
        match.status, match.ended_at = "abandoned", timezone.now()
        match.to_act, match.deadline, match.due_at = [], None, None
        match.seats.update(status="abandoned")
    match.save()
    if was_playing:
        seats_changed.send(Match, state=MatchState.read(match_id))
    bus.publish_on_commit(match.channel)
    return True


@transaction.atomic
def put_back(match_id: UUID) -> None:
    """Clears `damaged` after the data or the code has been fixed. Raises `MatchDamaged` if replay still fails."""
    match = Match.objects.select_for_update(no_key=True).get(id=match_id)
    position, match.damaged = replay(match), False
    if position.status == "playing" != match.status:
        now = timezone.now()
        match.status, match.to_act, match.ended_at = "playing", list(position.to_act), None
        match.waiting_since = match.due_at = now
        match.seats.update(status="playing")
        if Match.objects.filter(owner=match.owner, game=match.game, status="playing").exists():
            match.owner = None  # Its player has started another, and keeps both.
    match.save()
