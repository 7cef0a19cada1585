"""Signing in brings a guest's matches along. Wherever the two collide, the account's own stands."""

from django.db import transaction

from cardhall.accounts.moderation import recheck_streams, tell_tables
from cardhall.daily import membership
from cardhall.matches import seats
from cardhall.matches.damage import skipping_damaged
from cardhall.matches.writer import locked_match
from cardhall.players.models import Player, lock_players
from cardhall.tables.players import merge_tables


@transaction.atomic
def merge(guest: Player, player: Player) -> None:
    lock_players(player, guest)
    # Two tabs may sign in at once, and a ban is not shed by signing in.
    if not Player.objects.filter(id=guest.id, user=None, banned=False).exists():
        return
    merge_tables(guest, player)
    abandon_second_matches(guest, player)
    give_up_second_seats(guest, player)
    membership.merge(guest, player)
    guest.solo_matches.update(owner=player)
    guest.seats.update(player=player)
    guest.subscriptions.update(player=player)
    guest.handovers.update(player=player)
    tell_tables(player)
    recheck_streams(guest)
    guest.delete()


def abandon_second_matches(guest: Player, player: Player) -> None:
    """A player has one unfinished solo match of a game, and one attempt at a Daily."""
    games = player.solo_matches.filter(status="playing").values("game")
    solos = guest.solo_matches.filter(status="playing", game__in=games)
    attempts = guest.attempts.filter(match__status="playing", daily__in=player.attempts.values("daily"))
    for match_id in [*solos.values_list("id", flat=True), *attempts.values_list("match_id", flat=True)]:
        with skipping_damaged(), locked_match(match_id) as writer:
            if writer.position.status == "playing":
                writer.note("abandoned")


def give_up_second_seats(guest: Player, player: Player) -> None:
    own = player.seats.filter(status="playing", bot="").values("match")
    for seat in guest.seats.filter(status="playing", match__in=own).order_by("match_id"):
        with skipping_damaged(), locked_match(seat.match_id) as writer:
            seats.leave(writer, writer.state.seats[seat.number])
