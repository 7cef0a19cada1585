"""Statistics of a player's finished matches, computed in one pass over their seats."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from operator import itemgetter
from typing import Any
from uuid import UUID

from django.db.models import Count, Max, Min, Q, QuerySet, Sum

from cardhall.daily.schemas import Streak
from cardhall.daily.streaks import streak
from cardhall.games.core.options import Options
from cardhall.games.core.shapes import Shape
from cardhall.games.game import Game
from cardhall.games.registry import games
from cardhall.matches.models import Seat
from cardhall.players.models import Player
from cardhall.reviews.habits import Habit, habits_in, recent_reviews

CHARTED = 100


class Tally(Shape):
    played: int
    won: int
    """A shared first place counts."""
    average: float | None
    best: int | None


class LevelTally(Tally):
    level: str
    """The bots' level, `mixed` if they had several, or `people` if anyone else played."""


class VariantTally(Tally):
    """The matches played under one set of rules, whose scores compare."""

    options: Options
    seats: int
    levels: list[LevelTally]


class PastScore(Shape):
    match_id: UUID
    ended_at: datetime
    level: str
    score: int
    place: int
    options: Options
    seats: int
    loss: float | None
    """The score that the caller's own mistakes gave up, a deal. Null until the match is reviewed.

    Each choice is judged on what they could know, so this follows their play and not their cards.
    """
    accuracy: float | None
    """How well the caller chose, from 0 to 100. Null until it is worked out, or if they made no real choice."""
    hints: int
    """How many the caller took."""


class GameStatistics(Tally):
    """Here and in `levels`, every match is counted, but `average` and `best` are of the first variant alone."""

    game: str
    levels: list[LevelTally]
    variants: list[VariantTally]
    """The most played first."""
    daily_streak: Streak
    """The caller's one streak, which is the same in every game."""
    scores: list[PastScore]
    """The last hundred, oldest first."""
    habits: list[Habit]
    """The kinds of mistake that cost most in the caller's latest reviewed matches: at most three, costliest first."""
    habit_matches: int
    """How many matches `habits` is drawn from, at most 20."""


class Statistics(Shape):
    games: list[GameStatistics]


def statistics(player: Player) -> Statistics:
    seats = player.seats.filter(status="finished", credited=True, repeat=False)
    sums = seats.values("game", "level", "options", "size").order_by("level")
    groups = sums.annotate(
        played=Count("*"), won=Count("place", filter=Q(place=1)), sum=Sum("score"), low=Min("score"), high=Max("score")
    )
    daily_streak = streak(player)
    return Statistics(games=[of_game(player, game, seats, list(groups), daily_streak) for game in games().values()])


def of_game(
    player: Player, game: Game, seats: QuerySet[Seat], groups: Sequence[Any], daily_streak: Streak
) -> GameStatistics:
    groups = [group for group in groups if group["game"] == game.name]
    alike = split(groups, "options", "size")
    most_played = sorted(
        alike, key=lambda rules: (-sum(group["played"] for group in alike[rules]), len(rules[0]), rules)
    )
    usual = alike[most_played[0]] if alike else []
    latest = seats.filter(game=game.name).order_by("-id")
    fields = ("match_id", "match__ended_at", "level", "score", "place", "match__options", "size", "review__loss")
    rows = latest.values_list(*fields, "accuracy", "hints")[:CHARTED]
    scores = [PastScore.model_validate(dict(zip(PastScore.model_fields, row, strict=True))) for row in rows]
    reviews = recent_reviews(player, game.name) if groups else []
    return GameStatistics(
        **tally(game, groups, usual),
        game=game.name,
        levels=by_level(game, groups, usual),
        variants=[of_variant(game, alike[rules]) for rules in most_played],
        daily_streak=daily_streak,
        scores=sorted(scores, key=lambda score: score.ended_at),
        habits=habits_in(reviews, player, game.name),
        habit_matches=len(reviews),
    )


def of_variant(game: Game, groups: Sequence[Any]) -> VariantTally:
    return VariantTally(
        **tally(game, groups, groups),
        options=Options.model_validate_json(groups[0]["options"]),
        seats=groups[0]["size"],
        levels=by_level(game, groups, groups),
    )


def by_level(game: Game, groups: Sequence[Any], compared: Sequence[Any]) -> list[LevelTally]:
    return [LevelTally(**tally(game, some, compared), level=level) for level, some in split(groups, "level").items()]


def split(groups: Sequence[Any], *keys: str) -> dict[Any, list[Any]]:
    found = defaultdict(list)
    for group in groups:
        found[itemgetter(*keys)(group)].append(group)
    return found


def tally(game: Game, groups: Sequence[Any], compared: Sequence[Any]) -> dict[str, Any]:
    """Matches are counted in all the groups, and scores only in those that are also `compared`."""
    scored = [group for group in groups if group in compared]
    count = sum(group["played"] for group in scored)
    extremes = [group[end] for group in scored for end in ("low", "high")]
    return {
        "played": sum(group["played"] for group in groups),
        "won": sum(group["won"] for group in groups),
        "average": round(sum(group["sum"] for group in scored) / count, 1) if count else None,
        "best": (max if game.rules.highest_wins else min)(extremes, default=None),
    }
