"""Updates a player's attempts after a change to the player. Call each in the transaction that saved the change."""

from django.db import transaction
from django.utils import timezone

from cardhall.daily import leaderboard
from cardhall.daily.models import TIME_TO_FINISH
from cardhall.players.models import Player, lock_players


def rank_open_attempts(player: Player) -> None:
    """Ranks a guest who has just signed up in the Dailies that have not closed."""
    oldest_open = (timezone.now() - TIME_TO_FINISH).date()
    leaderboard.amend(player.attempts.filter(daily__date__gte=oldest_open, daily__revealed=False), signed_up=True)


@transaction.atomic
def merge_attempts(guest: Player, account: Player) -> None:
    """The guest's attempts are never ranked, or an account could play as many guests and keep the best."""
    # The lock stops either player from starting an attempt meanwhile.
    lock_players(account, guest)
    repeats = guest.attempts.filter(daily__in=account.attempts.values("daily"))
    guest.seats.filter(match__in=repeats.values("match")).update(repeat=True)
    leaderboard.amend(repeats, superseded=True)
    leaderboard.amend(guest.attempts.all(), player=account, merged=True)


def relist_attempts(player: Player) -> None:
    """Unlists or relists the player's attempts after they are banned or unbanned."""
    leaderboard.amend(player.attempts.all())
