"""A player's finished matches in figures, from one pass over their seats."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Count, Max, Min, Q, QuerySet, Sum

from cardhall.daily.shapes import Streak
from cardhall.daily.streaks import streak
from cardhall.games.protocol import AnyGame
from cardhall.games.registry import games
from cardhall.games.shapes import Shape
from cardhall.matches.models import Seat
from cardhall.players.models import Player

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


class PastScore(Shape):
    match_id: UUID
    ended_at: datetime
    level: str
    score: int
    place: int


class GameStatistics(Tally):
    game: str
    levels: list[LevelTally]
    daily_streak: Streak
    scores: list[PastScore]
    """The last hundred, oldest first."""


class Statistics(Shape):
    games: list[GameStatistics]


def statistics(player: Player) -> Statistics:
    seats = player.seats.filter(status="finished", credited=True)
    sums = seats.values("game", "level").order_by("level")
    groups = sums.annotate(
        played=Count("*"), won=Count("place", filter=Q(place=1)), sum=Sum("score"), low=Min("score"), high=Max("score")
    )
    return Statistics(games=[of_game(player, game, seats, list(groups)) for game in games().values()])


def of_game(player: Player, game: AnyGame, seats: QuerySet[Seat], groups: Sequence[Any]) -> GameStatistics:
    groups = [group for group in groups if group["game"] == game.name]
    fields = ("match_id", "match__ended_at", "level", "score", "place")
    latest = seats.filter(game=game.name).order_by("-id").values_list(*fields)[:CHARTED]
    scores = [PastScore.model_validate(dict(zip(PastScore.model_fields, row, strict=True))) for row in latest]
    return GameStatistics(
        **dict(tally(game, groups)),
        game=game.name,
        levels=[LevelTally(**dict(tally(game, [group])), level=group["level"]) for group in groups],
        daily_streak=streak(player, game.name),
        scores=sorted(scores, key=lambda score: score.ended_at),
    )


def tally(game: AnyGame, groups: Sequence[Any]) -> Tally:
    played = sum(group["played"] for group in groups)
    extremes = [group[end] for group in groups for end in ("low", "high")]
    return Tally(
        played=played,
        won=sum(group["won"] for group in groups),
        average=round(sum(group["sum"] for group in groups) / played, 1) if played else None,
        best=(max if game.highest_wins else min)(extremes, default=None),
    )
