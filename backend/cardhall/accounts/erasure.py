"""Deleting a player, which leaves other people's matches whole."""

from django.db import transaction
from django.db.models import Exists, OuterRef

from cardhall.accounts.standing import leave_company, recheck_streams, tell_tables
from cardhall.daily import membership
from cardhall.matches import log
from cardhall.matches.models import Match, Seat
from cardhall.players.models import Player
from cardhall.reviews.models import Review


@transaction.atomic
def erase(player: Player) -> None:
    leave_company(player)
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
