"""A Daily as one caller may see it."""

from collections import Counter
from itertools import zip_longest
from typing import Any

from django.db.models import Sum
from rest_framework.request import Request

from cardhall.daily import days, schemas
from cardhall.daily.attempts import attempt_of
from cardhall.daily.leaderboard import Board
from cardhall.daily.models import Attempt, Daily
from cardhall.daily.previews import is_previewed
from cardhall.daily.stars import ACCURACY_PERCENT
from cardhall.daily.streaks import days_played, streak
from cardhall.games.game import Game
from cardhall.games.registry import games
from cardhall.lib.problems import problem
from cardhall.players.callers import player_if_any
from cardhall.players.models import Player
from cardhall.reviews import pricing

ResultSecret = problem(409, "result_secret", "This tells of the deals. Finish your attempt, or wait for the close.")

RECENT_MATCHES = 20


def standing(attempt: Attempt | None) -> schemas.Standing | None:
    if attempt is None or attempt.score is None:
        return None
    return Board(attempt.daily, attempt.by_token, attempt).standing()


def describe(request: Request, daily: Daily, known_streak: schemas.Streak | None = None) -> schemas.Daily:
    player = player_if_any(request)
    attempt, closed = attempt_of(player, daily), daily.reveal()
    finished = attempt is not None and attempt.score is not None
    if attempt and finished and not attempt.priced:  # One from before release 1.2 is priced when it is first opened.
        pricing.enqueue(attempt.match.seats.get(number=0))
    return schemas.Daily(
        game=daily.game,
        date=daily.date,
        rules=daily.rules,
        rules_version=daily.rules_version,
        medium_version=daily.medium_version,
        minutes=daily.edition.daily_minutes,
        accuracy_percent=ACCURACY_PERCENT if daily.stars_by_accuracy else 0,
        entries=daily.tallies.filter(by_token=False).aggregate(all=Sum("entries", default=0))["all"],
        commitment=daily.commitment,
        ends_at=daily.ends_at,
        closes_at=daily.closes_at,
        closed=closed,
        previous_date=days.day_before(daily),
        next_date=days.day_after(daily),
        seed=daily.seed if closed else None,
        decks=daily.decks if closed else None,
        best_match_id=daily.best_match_id if closed else None,
        match_id=attempt.match_id if attempt else None,
        match_status=attempt.match.status if attempt else None,
        previewed=is_previewed(request, daily, attempt),
        me=standing(attempt),
        par=daily.par if closed or finished else None,
        stars=attempt.stars if attempt else None,
        streak=known_streak or streak(player, daily.date),
    )


def overviews(request: Request) -> schemas.DailyOverviewPage:
    player = player_if_any(request)
    own_streak = streak(player)
    return schemas.DailyOverviewPage(
        results=[overview(request, game, own_streak) for game in games().values()],
        next=None,
        streak=own_streak,
        days_played=days_played(player),
        usual_game=usual_game(player) if player else None,
    )


def usual_game(player: Player) -> str | None:
    played = Counter(player.seats.order_by("-id").values_list("game", flat=True)[:RECENT_MATCHES])
    return max(played, key=played.__getitem__, default=None)


def overview(request: Request, game: Game, own_streak: schemas.Streak) -> schemas.DailyOverview:
    daily = days.daily_on(game, days.today())
    before = Daily.objects.filter(game=game.name, date=daily.date - days.DAY).first()
    return schemas.DailyOverview(
        today=describe(request, daily, own_streak),
        yesterday=standing(attempt_of(player_if_any(request), before)) if before else None,
        yesterday_closed=before is None or before.closed,
    )


def result(daily: Daily, player: Player | None) -> schemas.DailyResult:
    attempt = attempt_of(player, daily)
    if not daily.reveal() and (attempt is None or attempt.score is None):
        raise ResultSecret
    board = Board(daily, bool(attempt and attempt.by_token), attempt)
    mine, averages = attempt.deal_scores if attempt else [], board.deal_averages()
    by_deal = zip_longest(range(daily.edition.rules.deals), mine, averages, board.deal_averages(without=attempt))
    if daily.benchmarks is None:
        days.ask_for_par()
    return schemas.DailyResult(
        me=board.standing(),
        entries=board.entries,
        highest_wins=daily.edition.rules.highest_wins,
        distribution=board.distribution(),
        deals=[
            schemas.DealAgainstField(deal=at + 1, score=score, average=average, others_average=others)
            for at, score, average, others in by_deal
        ],
        par=daily.par,
        benchmarks=[benchmark(daily, **stored) for stored in daily.benchmarks or []],
        best_possible=daily.best_possible,
    )


def benchmark(daily: Daily, score: int, accuracy: float | None = None, **rest: Any) -> schemas.Benchmark:
    return schemas.Benchmark(score=score, accuracy=accuracy, stars=daily.stars_for(score, accuracy), **rest)
