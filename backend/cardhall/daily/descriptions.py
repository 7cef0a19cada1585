"""A Daily as one caller may see it."""

from itertools import zip_longest

from cardhall.daily import days, schemas
from cardhall.daily.attempts import attempt_of
from cardhall.daily.leaderboard import Board
from cardhall.daily.models import Attempt, Daily
from cardhall.daily.streaks import streak
from cardhall.games.game import Game
from cardhall.lib.problems import problem
from cardhall.players.models import Player

ResultSecret = problem(409, "result_secret", "This tells of the deals. Finish your attempt, or wait for the close.")


def standing(attempt: Attempt | None) -> schemas.Standing | None:
    if attempt is None or attempt.score is None:
        return None
    return Board(attempt.daily, attempt.by_token, attempt).standing()


def describe(daily: Daily, player: Player | None) -> schemas.Daily:
    attempt, closed = attempt_of(player, daily), daily.reveal()
    finished = attempt.result if attempt and attempt.score is not None else None
    return schemas.Daily(
        game=daily.game,
        date=daily.date,
        rules=daily.rules,
        rules_version=daily.rules_version,
        medium_version=daily.medium_version,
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
        me=standing(attempt),
        par=daily.par if closed or finished else None,
        stars=finished.stars if finished else None,
        streak=streak(player, daily.game, daily.date),
    )


def overview(game: Game, player: Player | None) -> schemas.DailyOverview:
    daily = days.daily_on(game, days.today())
    before = Daily.objects.filter(game=game.name, date=daily.date - days.DAY).first()
    return schemas.DailyOverview(
        today=describe(daily, player),
        yesterday=standing(attempt_of(player, before)) if before else None,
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
        benchmarks=daily.benchmarks or [],
        best_possible=daily.best_possible,
    )
