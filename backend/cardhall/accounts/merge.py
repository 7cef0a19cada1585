"""Merges a guest into the account that they sign in to. Where the two conflict, the account's data wins."""

from django.db import transaction

from cardhall.accounts.moderation import wake_streams
from cardhall.accounts.revocation import revoke
from cardhall.daily.players import merge_attempts
from cardhall.matches.actions import abandon, leave_seats, rated_solo_seats
from cardhall.players.models import Player, lock_players
from cardhall.ratings import results
from cardhall.tables.players import merge_tables


@transaction.atomic
def merge(guest: Player, player: Player, session_key: str | None = None) -> None:
    lock_players(player, guest)
    # Another tab may have merged this guest already. A banned guest is not merged, since that would lift the ban.
    if not Player.objects.filter(id=guest.id, user=None, banned=False).exists():
        return
    revoke(guest, "guest_signs_in", session_key)
    merge_tables(guest, player)
    abandon_second_matches(guest, player)
    give_up_second_seats(guest, player)
    merge_attempts(guest, player)
    results.merge(guest, player)
    guest.solo_matches.update(owner=player)
    guest.seats.update(player=player)
    guest.subscriptions.update(player=player)
    guest.handovers.update(player=player)
    wake_streams(player)
    guest.delete()


def abandon_second_matches(guest: Player, player: Player) -> None:
    """A player may have only one unfinished solo match of each game, and one attempt at each Daily."""
    games = player.solo_matches.filter(status="playing").values("game")
    solos = guest.solo_matches.filter(status="playing", game__in=games)
    attempts = guest.attempts.filter(match__status="playing", daily__in=player.attempts.values("daily"))
    for match_id in [*solos.values_list("id", flat=True), *attempts.values_list("match_id", flat=True)]:
        abandon(match_id)


def give_up_second_seats(guest: Player, player: Player) -> None:
    own = player.seats.filter(status="playing", bot="").values("match")
    leave_seats(guest.seats.filter(match__in=own))
    # The account's rating replaces the guest's, so this match could not count, and would block one that could.
    leave_seats(rated_solo_seats(guest).filter(game__in=player.ratings.values("game")))
