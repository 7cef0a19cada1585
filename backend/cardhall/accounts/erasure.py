"""Deletes a player, and leaves intact the matches that they shared with other people."""

import time

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import Exists, Model, OuterRef, Q, QuerySet
from django.db.models.signals import post_delete
from django.dispatch import receiver

from cardhall.accounts.models import Account
from cardhall.accounts.moderation import leave_shared_matches, wake_streams
from cardhall.accounts.revocation import revoke
from cardhall.circles import actions as circles
from cardhall.daily.models import Attempt
from cardhall.matches import log
from cardhall.matches.models import Handover, Match, Seat
from cardhall.matches.viewers import seats_played_by
from cardhall.players.models import ErasedBan, Player, lock_players
from cardhall.reviews.models import Pricing, Review

MATCHES_A_BATCH = 10


def erase_in_batches(player: Player) -> None:
    """Deletes old matches in small batches first, because on SQLite a long transaction blocks every move."""
    for program in player.programs.all():
        erase_in_batches(program)
    over = played_alone(player).exclude(kind="table").exclude(status="playing")
    while len(batch := over.values_list("id", flat=True)[:MATCHES_A_BATCH]) == MATCHES_A_BATCH:
        started = time.monotonic()
        log.purge(Match.objects.filter(id__in=list(batch)))
        time.sleep(time.monotonic() - started)
    erase(player)


@transaction.atomic
def erase(player: Player) -> None:
    player = lock_players(player, *player.programs.all())
    for program in player.programs.all():
        erase(program)
    revoke(player, "erasure")
    leave_shared_matches(player)
    circles.leave_all(player)
    player.attempts.all().delete()
    player.ratings.all().delete()
    log.purge(played_alone(player))
    Review.objects.filter(seat__player=player).delete()
    Pricing.objects.filter(seat__player=player).delete()
    wake_streams(player)
    player.seats.update(player=None, name="", shared=False, orders=None, accuracy=None, priced_choices=None)
    player.handovers.update(player=None, name="")
    if player.banned and not player.is_program:
        ErasedBan.objects.get_or_create(identity=str(player.user_id or player.id))
    account = player.user
    player.delete()
    if account:
        account.delete()


@receiver(post_delete, sender=Player)
@receiver(post_delete, sender=Account)
@receiver(post_delete, sender=Attempt)
def forget_name(sender: type[Model], instance: Model, **_: object) -> None:
    """Removes the deleted object's name from the admin's log, which would otherwise keep it."""
    entries = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(sender), object_id=instance.pk)
    entries.update(object_repr="(deleted)")


def played_alone(player: Player) -> QuerySet[Match]:
    """Returns the player's matches that are in nobody else's history."""
    someone_else = Q(player__isnull=False) & ~Q(player=player)
    sits = Seat.objects.filter(someone_else, match=OuterRef("id"))
    sat = Handover.objects.filter(someone_else, seat__match=OuterRef("id"))
    return Match.objects.filter(~Exists(sits), ~Exists(sat), id__in=seats_played_by(player).values("match"))
