"""Updates a player's attempts after a change to the player. Call each in the transaction that saved the change."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from cardhall.daily import leaderboard
from cardhall.daily.models import TIME_TO_FINISH
from cardhall.daily.schemas import ExportedTotal
from cardhall.players.models import Player, lock_players


def sign_up(player: Player) -> None:
    """Ranks a guest who has just signed up in the Dailies that have not closed."""
    oldest_open = (timezone.now() - TIME_TO_FINISH).date()
    leaderboard.amend(player.attempts.filter(daily__date__gte=oldest_open, daily__revealed=False), signed_up=True)


@transaction.atomic
def merge(guest: Player, account: Player) -> None:
    """The guest's attempts are never ranked, or an account could play as many guests and keep the best."""
    # The lock stops either player from starting an attempt meanwhile.
    lock_players(account, guest)
    repeats = guest.attempts.filter(daily__in=account.attempts.values("daily"))
    guest.seats.filter(match__in=repeats.values("match")).update(repeat=True)
    leaderboard.amend(repeats, superseded=True)
    leaderboard.amend(guest.attempts.all(), player=account, merged=True)


def reconsider(player: Player) -> None:
    """Unlists or relists the player's attempts after they are banned or unbanned."""
    leaderboard.amend(player.attempts.all())


def erase(player: Player) -> None:
    player.attempts.all().delete()


def export(player: Player) -> list[dict[str, Any]]:
    """Omits the seeds, which are in the matches' records once they are public."""
    return [
        {
            "game": attempt.daily.game,
            "date": attempt.daily.date.isoformat(),
            "match_id": str(attempt.match_id),
            "score": attempt.score,
            "by_token": attempt.by_token,
            "ranked": attempt.listed,
            "why_unranked": None if attempt.score is None else attempt.why_unranked(),
            "stars": attempt.stars if attempt.in_circles else None,
            "previewed": attempt.previewed,
        }
        for attempt in player.attempts.select_related("daily").order_by("daily__date", "id")
    ]


def export_totals(player: Player) -> list[ExportedTotal]:
    """Uses the global standings over all clients."""
    totals = player.totals.filter(listed=True, contest__all_clients=True).select_related("contest")
    return [
        ExportedTotal(game=heading.game, period=heading.length, first_date=heading.first, stars=stars, played=played)
        for heading, stars, played in sorted((total.contest.heading, total.stars, total.played) for total in totals)
    ]
