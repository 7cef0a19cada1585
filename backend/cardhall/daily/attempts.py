"""Starting an attempt, scoring it when its match ends, and giving it its accuracy a moment later."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from cardhall.daily import leaderboard
from cardhall.daily.models import Attempt, Daily
from cardhall.lib.problems import problem
from cardhall.matches.actions import require_room, start_match
from cardhall.matches.models import Match, Seat
from cardhall.matches.state import MatchState
from cardhall.players.models import Player, lock_players

DailyEnded = problem(409, "daily_ended", "This Daily's date is over. Once it closes, it can be played unranked.")

# Unfinished attempts are abandoned, since they would count toward the player's limit of matches.
IDLE_DAYS = 30


def attempt_of(player: Player | None, daily: Daily) -> Attempt | None:
    if player is None:
        return None
    attempt = player.attempts.filter(daily=daily, superseded=False).select_related("match").first()
    if attempt:
        attempt.daily = daily
    return attempt


def deal(daily: Daily, sitter: Player | str, **policy: Any) -> MatchState:
    """Starts a match with the Daily's rules, seed and opponents."""
    return start_match(
        daily.edition,
        [sitter, *["medium"] * (daily.edition.rules.seats - 1)],
        bytes.fromhex(daily.seed),
        kind="daily",
        origin=daily.date.isoformat(),
        reveal_at=daily.closes_at,
        medium_version=daily.medium_version,
        **policy,
    )


@transaction.atomic
def start_or_resume(daily: Daily, caller: Player) -> tuple[MatchState, bool]:
    """Returns the player's match, and whether it was just created."""
    player = lock_players(caller)
    if attempt := attempt_of(player, daily):
        return MatchState.read(attempt.match_id), False
    closed = daily.reveal()
    if not closed and daily.ends_at <= timezone.now():
        raise DailyEnded(closes_at=daily.closes_at)
    require_room(player)
    state = deal(daily, player, hints_allowed=closed, idle_days=IDLE_DAYS)
    Attempt.objects.create(daily=daily, player=player, match=state.match, signed_up=not (player.guest or closed))
    return state, True


def daily_of(match: Match) -> QuerySet[Daily]:
    return Daily.objects.filter(game=match.game, date=match.origin)


def reveal_daily(match: Match, **_: Any) -> None:
    if match.kind == "daily":
        for daily in daily_of(match).filter(revealed=False):
            daily.reveal()


def score_from_log(state: MatchState, **_: Any) -> None:
    match, position = state.match, state.position
    if match.kind != "daily" or position.status != "finished":
        return
    # The Mediums may play the last cards after the close: only the player's own moves must be in time.
    own_moves = match.moves.filter(kind="move", seat=0)
    # This happens if the seed was revealed while the system clock was ahead.
    closed_early = not match.seed_is_public and daily_of(match).filter(revealed=True).exists()
    leaderboard.amend(
        Attempt.objects.filter(match=match),
        score=position.totals[0],
        deal_scores=[result.scores[0] for result in position.results],
        by_token=own_moves.filter(by="token").exists(),
        in_time=not closed_early and not own_moves.filter(at__gte=match.reveal_at).exists(),
    )


def copy_accuracy(seat: Seat, **_: Any) -> None:
    if seat.match.kind == "daily":
        leaderboard.amend(Attempt.objects.filter(match=seat.match), accuracy=seat.accuracy, priced=True)
