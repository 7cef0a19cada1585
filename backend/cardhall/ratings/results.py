"""Turns rated matches into ratings. A result counts once, in the transaction that takes it off the queue."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from cardhall.daily.totals import lock_rankings
from cardhall.games.arena.luck import worth
from cardhall.games.arena.rating import Scale, Skill, opposition_of, weight_against
from cardhall.matches import log
from cardhall.matches.models import Match, Seat
from cardhall.matches.rated import require_scale
from cardhall.matches.state import MatchState
from cardhall.players.models import Player
from cardhall.ratings import ladder
from cardhall.ratings.models import RatedSeat, Rating
from cardhall.reviews.claims import claim_first, due_rows, report_failure

EVERY_SECONDS = 0.25
MEETINGS_COUNT_FOR = timedelta(days=14)
WEEK = timedelta(weeks=1)


def enter_players(state: MatchState, **_: Any) -> None:
    """Records what each person is up against, so that it holds even if an opponent is later deleted."""
    match = state.match
    if not match.rated:
        return
    anchors = require_scale(match.edition).anchors
    people = [seat for seat in state.seats if seat.player]
    ratings = {seat: Rating.objects.get_or_create(player=seat.player, game=match.game)[0] for seat in people}
    skills = {seat: ratings[seat].skill if seat.player else Skill(anchors[seat.bot], 0) for seat in state.seats}
    RatedSeat.objects.bulk_create(
        RatedSeat(
            seat=seat,
            rating=rating,
            opposition=(opposition := opposition_of([skills[other] for other in state.seats if other != seat])).mean,
            opposition_variance=opposition.variance,
            weight=weight_of(match, rating, [other for other in ratings.values() if other != rating]),
        )
        for seat, rating in ratings.items()
    )


def weight_of(match: Match, rating: Rating, opponents: Sequence[Rating]) -> float:
    def meetings(opponent: Rating) -> int:
        if match.kind == "ladder":
            return 0  # Programs do not choose each other.
        lately = rating.seats.filter(seat__match__created_at__gt=timezone.now() - MEETINGS_COUNT_FOR)
        return lately.filter(seat__match__in=opponent.seats.values("seat__match")).count()

    return min((weight_against(rating.skill, each.skill, meetings(each)) for each in opponents), default=1)


def enqueue(state: MatchState, **_: Any) -> None:
    if state.match.rated and state.match.status == "finished":
        RatedSeat.objects.filter(seat__in=state.seats, number=None).update(due_at=timezone.now())


def count_due() -> None:
    while claimed := claim_first(due_rows(RatedSeat).order_by("due_at")):
        match = claimed.seat.match
        try:
            scale = require_scale(match.edition)
            end = log.position_at(match, match.seq)
            leads = scale.leads(end, worth(end.game, end.seed, scale.play_outs))
        except Exception:
            report_failure(claimed.seat, "rated")
        else:
            for seat in match.seats.select_related("match"):
                count(seat, scale, leads[seat.number])


@transaction.atomic
def count(seat: Seat, scale: Scale, lead: float) -> None:
    """Does nothing if the seat is not rated, or its result has counted already."""
    lock_rankings()
    waiting = RatedSeat.objects.filter(seat=seat, due_at__isnull=False)
    if not (result := waiting.select_related("rating__player").first()):
        return
    rating, ended_at = result.rating, seat.match.ended_at or timezone.now()
    before = rating.skill.after_weeks(max(0, (ended_at - rating.played_at) / WEEK))
    after = scale.update(before, Skill(result.opposition, result.opposition_variance), lead, result.weight)
    rating.mean, rating.variance, rating.matches = *after, rating.matches + 1
    rating.played_at = max(ended_at, rating.played_at)
    rating.by_token |= not rating.player.is_program and log.moves_of(seat).filter(by="token").exists()
    ladder.save(rating)
    waiting.update(due_at=None, number=rating.matches, before=before.mean, after=after.mean, variance=after.variance)


@transaction.atomic
def merge(guest: Player, account: Player) -> None:
    """An account's own rating wins, or it could try matches as a guest and bring in only those that go well."""
    lock_rankings()
    guest.ratings.exclude(game__in=account.ratings.values("game")).update(player=account)
    ladder.reconsider(account)
