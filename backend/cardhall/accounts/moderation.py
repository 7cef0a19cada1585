"""Renames and bans players, and notifies their open streams and their tables."""

from django.db import transaction
from django.dispatch import receiver

from cardhall.accounts.revocation import revoke
from cardhall.daily.players import relist_attempts
from cardhall.live.bus import bus
from cardhall.matches.actions import leave_seats
from cardhall.matches.models import Match
from cardhall.players.models import Player, lock_players, player_changed, player_renamed
from cardhall.ratings import ladder
from cardhall.tables.models import Table
from cardhall.tables.players import leave_tables


@receiver(player_changed)
def wake_streams(player: Player, **_: object) -> None:
    for match in Match.objects.filter(seats__player=player, seats__status="playing"):
        bus.publish_on_commit(match.channel)
    for table in Table.objects.open().filter(chairs__member__player=player):
        bus.publish_on_commit(table.channel)


@transaction.atomic
def rename(player: Player, name: str, everywhere: bool = False) -> None:
    player.name = name
    player.save(update_fields=["name"])
    if player.user and player.user.username != name:
        player.user.set_username(name)
        player.user.save()
    player_renamed.send(Player, player=player, everywhere=everywhere)
    wake_streams(player)


@transaction.atomic
def ban(player: Player) -> None:
    """Bans their programs too."""
    lock_players(player, *player.programs.all())
    for program in player.programs.all():
        ban(program)
    player.banned = True
    player.save(update_fields=["banned"])
    revoke(player, "ban")
    leave_shared_matches(player)
    relist_attempts(player)
    ladder.reconsider(player)
    player.seats.filter(shared=True).update(shared=False)


@transaction.atomic
def lift_ban(player: Player) -> None:
    lock_players(player, *player.programs.all())
    for program in player.programs.all():
        lift_ban(program)
    player.banned = False
    player.save(update_fields=["banned"])
    relist_attempts(player)
    ladder.reconsider(player)


def leave_shared_matches(player: Player) -> None:
    """Gives the player's seats to bots wherever other people would be left waiting."""
    leave_tables(player)
    leave_seats(player.seats.filter(match__kind__in=["table", "ladder"]))
