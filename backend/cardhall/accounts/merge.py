"""Signing in brings a guest's matches along. Wherever the two collide, the account's own stands."""

from django.db import transaction

from cardhall.accounts.moderation import tell_tables
from cardhall.accounts.revocation import revoke
from cardhall.daily import membership
from cardhall.matches.actions import abandon, leave_seats
from cardhall.players.models import Player, lock_players
from cardhall.tables.players import merge_tables


@transaction.atomic
def merge(guest: Player, player: Player, session_key: str | None = None) -> None:
    lock_players(player, guest)
    # Two tabs may sign in at once, and a ban is not shed by signing in.
    if not Player.objects.filter(id=guest.id, user=None, banned=False).exists():
        return
    revoke(guest, "guest_signs_in", session_key)
    merge_tables(guest, player)
    abandon_second_matches(guest, player)
    give_up_second_seats(guest, player)
    membership.merge(guest, player)
    guest.solo_matches.update(owner=player)
    guest.seats.update(player=player)
    guest.subscriptions.update(player=player)
    guest.handovers.update(player=player)
    tell_tables(player)
    guest.delete()


def abandon_second_matches(guest: Player, player: Player) -> None:
    """A player has one unfinished solo match of a game, and one attempt at a Daily."""
    games = player.solo_matches.filter(status="playing").values("game")
    solos = guest.solo_matches.filter(status="playing", game__in=games)
    attempts = guest.attempts.filter(match__status="playing", daily__in=player.attempts.values("daily"))
    for match_id in [*solos.values_list("id", flat=True), *attempts.values_list("match_id", flat=True)]:
        abandon(match_id)


def give_up_second_seats(guest: Player, player: Player) -> None:
    own = player.seats.filter(status="playing", bot="").values("match")
    leave_seats(guest.seats.filter(match__in=own))
