"""Whether a host is still there. A match keeps track while it is in play, and its table between matches."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, Protocol

from django.db import transaction
from django.utils import timezone

from cardhall import sql
from cardhall.database import if_writable
from cardhall.live.bus import bus
from cardhall.matches.models import Match

PATIENCE = timedelta(minutes=1)
"""The longest that a table must wait on one person."""


class Hosted(Protocol):
    host_seen_at: Any

    @property
    def channel(self) -> str: ...


def gone_at(hosted: Hosted) -> datetime:
    """When the host counts as gone, unless they are seen again."""
    at: datetime = hosted.host_seen_at + PATIENCE
    return at


def is_gone(hosted: Hosted) -> bool:
    return gone_at(hosted) <= timezone.now()


def see_host(hosted: Any) -> None:
    """The host has made a request, or has a stream open. It is written at most once a second."""
    now = timezone.now()
    if abs(now - hosted.host_seen_at) >= timedelta(seconds=1):
        was_gone, hosted.host_seen_at = is_gone(hosted), now
        with if_writable():
            sql.update(hosted, ["host_seen_at"])
            if was_gone:
                bus.publish_on_commit(hosted.channel)


def see_hosts(matches: Sequence[Match]) -> None:
    """These matches' hosts have a stream open."""
    if not matches:
        return
    now = timezone.now()
    with if_writable():
        # One that is locked is being written to, and a wait for it might close a ring of waits.
        unlocked = Match.objects.filter(id__in=[match.id for match in matches]).select_for_update(
            skip_locked=True, no_key=True
        )
        with transaction.atomic():
            Match.objects.filter(id__in=list(unlocked.values_list("id", flat=True))).update(host_seen_at=now)
    for match in filter(is_gone, matches):
        bus.publish_on_commit(match.channel)
