"""Deleting a player, which leaves other people's matches whole."""

import time

from django.db import transaction
from django.db.models import Exists, OuterRef

from cardhall.accounts.moderation import leave_shared_matches, recheck_streams, tell_tables
from cardhall.circles import actions as circles
from cardhall.daily import membership
from cardhall.matches import log
from cardhall.matches.models import Match, Seat
from cardhall.players.models import Player, lock_players
from cardhall.reviews.models import Review

MATCHES_A_BATCH = 10


def erase_gently(player: Player) -> None:
    """A long history goes a little at a time, since every move waits for a transaction on SQLite."""
    over = Match.objects.filter(seats__player=player, kind__in=["solo", "daily"]).exclude(status="playing")
    while len(batch := over.values_list("id", flat=True)[:MATCHES_A_BATCH]) == MATCHES_A_BATCH:
        started = time.monotonic()
        log.purge(Match.objects.filter(id__in=list(batch)))
        time.sleep(time.monotonic() - started)
    erase(player)


@transaction.atomic
def erase(player: Player) -> None:
    player = lock_players(player)
    leave_shared_matches(player)
    circles.leave_all(player)
    membership.erase(player)
    others = Seat.objects.filter(match=OuterRef("id"), player__isnull=False).exclude(player=player)
    log.purge(Match.objects.filter(~Exists(others), seats__player=player))
    Review.objects.filter(seat__player=player).delete()
    tell_tables(player)
    player.seats.update(player=None, shared=False)
    recheck_streams(player)
    account = player.user
    player.delete()
    if account:
        account.delete()
