"""Whether the host of a match in play is still there."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from cardhall.lib.database import if_writable
from cardhall.live.bus import bus
from cardhall.matches.models import Match, Seat


def gone_at(match: Match) -> datetime:
    """Returns when the host will count as gone, unless they are seen again."""
    return match.host_seen_at + match.time_control.absence


def is_unseen(match: Match) -> bool:
    return gone_at(match) <= timezone.now()


def is_gone(match: Match, seats: Sequence[Seat]) -> bool:
    """Returns whether the host has no seat in the match, is away, or has been unseen for too long."""
    if match.kind != "table" or match.status != "playing":
        return False
    return match.host is None or not seats[match.host].present or is_unseen(match)


def mark_host_seen(match: Match) -> None:
    """Records that the host has made a request or has a stream open. It writes at most once a second."""
    now = timezone.now()
    if abs(now - match.host_seen_at) >= timedelta(seconds=1):
        was_unseen, match.host_seen_at = is_unseen(match), now
        with if_writable():
            Match.objects.filter(id=match.id).update(host_seen_at=now)
            if was_unseen:
                bus.publish_on_commit(match.channel)


def mark_hosts_seen(matches: Sequence[Match]) -> None:
    """Records that these matches' hosts have a stream open."""
    if not matches:
        return
    now = timezone.now()
    with if_writable():
        # Locked matches are skipped: they are being written to, and waiting for one could deadlock.
        unlocked = Match.objects.filter(id__in=[match.id for match in matches]).select_for_update(
            skip_locked=True, no_key=True
        )
        with transaction.atomic():
            Match.objects.filter(id__in=list(unlocked.values_list("id", flat=True))).update(host_seen_at=now)
    for match in filter(is_unseen, matches):
        bus.publish_on_commit(match.channel)
