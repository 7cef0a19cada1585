"""A table's seasons and their standings, as the API shows them to one member."""

from datetime import datetime
from itertools import accumulate

from pydantic import RootModel

from cardhall.games.core.shapes import Shape
from cardhall.tables import models
from cardhall.tables.visits import Visit

MATCHES_CHARTED = 50


class SeasonStanding(Shape):
    name: str
    """Empty for a guest who has given none, and for someone who is `deleted`."""
    points: int
    """Each match earns the percentage of the other seats that were beaten, with a tie as half."""
    wins: int
    matches: int
    rank: int
    """By points, and then by wins. Equals share a rank."""
    bot: str | None
    """The level of a computer player."""
    deleted: bool
    mine: bool
    running_points: list[int]
    """The points before the first of the season's last 50 matches, and after each of them."""

    @classmethod
    def of(cls, entrant: models.Entrant, rank: int, caller: models.Member) -> "SeasonStanding":
        earned = [0] * (entrant.season.matches + 1)
        for number, points in entrant.earned:
            earned[number] += points
        return cls(
            name=entrant.member.name if entrant.member else entrant.bot_name,
            points=entrant.points,
            wins=entrant.wins,
            matches=entrant.matches,
            rank=rank,
            bot=entrant.bot or None,
            deleted=not (entrant.member or entrant.bot),
            mine=entrant.member == caller,
            running_points=list(accumulate(earned))[-MATCHES_CHARTED - 1 :],
        )


def is_shared_with(caller: models.Member, entrant: models.Entrant) -> bool:
    return entrant.member == caller or not caller.matches_after or entrant.last_match > caller.matches_after


class Season(Shape):
    number: int
    name: str
    """By default "Season" and its number."""
    started_at: datetime
    ended_at: datetime | None
    matches: int
    standings: list[SeasonStanding]
    """The best first."""
    champions: list[str]
    """Once it has ended, the names of those who rank first."""

    @classmethod
    def of(cls, season: models.Season, caller: models.Member) -> "Season":
        entrants = sorted(season.entrants.all(), key=lambda each: (-each.points, -each.wins, each.id))
        scores = [(each.points, each.wins) for each in entrants]
        standings = [
            SeasonStanding.of(each, scores.index(score) + 1, caller)
            for each, score in zip(entrants, scores, strict=True)
            if is_shared_with(caller, each) or each.bot or (each.member and each.member.standing == "seated")
        ]
        return cls(
            number=season.number,
            name=season.name or f"Season {season.number}",
            started_at=season.started_at,
            ended_at=season.ended_at,
            matches=season.matches,
            standings=standings,
            champions=[each.name for each in standings if season.ended_at and each.rank == 1],
        )


class Seasons(RootModel[list[Season]]):
    pass


def seasons_of(visit: Visit) -> Seasons:
    caller = visit.member
    assert caller
    rows = visit.table.seasons.order_by("-number").prefetch_related("entrants__member")

    def is_shown(season: models.Season) -> bool:
        is_open = not (season.ended_at and caller.matches_after)
        return is_open or any(is_shared_with(caller, each) for each in season.entrants.all())

    return Seasons([Season.of(season, caller) for season in rows if is_shown(season)])
