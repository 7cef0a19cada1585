"""Ratings and ladders as the API shows them."""

from datetime import datetime
from uuid import UUID

from cardhall.api.responses import Page
from cardhall.games.arena.rating import Skill
from cardhall.games.core.shapes import Shape
from cardhall.players.models import Player
from cardhall.ratings import models

LONGEST_HISTORY = 200


class PlayerRating(Shape):
    game: str
    rating: int
    """Medium's is 1500."""
    margin: int
    """Half the 95% interval."""
    matches: int
    provisional: bool
    """The margin is over 100, which keeps it off the ladder."""
    by_token: bool
    """A person's, with any move sent by API token."""


class RatingPage(Page[PlayerRating]):
    pass


def ratings_of(player: Player) -> list[PlayerRating]:
    return [
        PlayerRating(
            game=each.game,
            rating=round(each.mean),
            margin=round(each.skill.margin),
            matches=each.matches,
            provisional=each.skill.provisional,
            by_token=each.by_token,
        )
        for each in player.ratings.filter(matches__gt=0).order_by("id")
    ]


class Program(Shape):
    id: UUID
    name: str
    owner: str
    """Its account's username."""
    created_at: datetime
    ratings: list[PlayerRating]

    @classmethod
    def of(cls, program: Player) -> "Program":
        assert program.owner
        fields = {name: getattr(program, name) for name in ("id", "name", "created_at")}
        return cls(**fields, owner=program.owner.name, ratings=ratings_of(program))


class RatingChange(Shape):
    match_id: UUID
    ended_at: datetime
    before: int
    rating: int
    margin: int
    matches: int
    """How many had counted, with this one."""
    provisional: bool
    weight: float
    """Under 1 against someone who is less known than the player, or whom they have met in the last two weeks."""

    @classmethod
    def of(cls, result: models.RatedSeat) -> "RatingChange":
        match, after = result.seat.match, Skill(result.after or 0, result.variance or 0)
        return cls(
            match_id=match.id,
            ended_at=match.ended_at,
            before=round(result.before or 0),
            rating=round(after.mean),
            margin=round(after.margin),
            matches=result.number,
            provisional=after.provisional,
            weight=round(result.weight, 2),
        )


class RatingHistory(Shape):
    changes: list[RatingChange]
    """The last 200, oldest first."""
    levels: dict[str, int]
    """The rating of each level of bot."""


def changes_of(player: Player, game: str) -> list[RatingChange]:
    counted = models.RatedSeat.objects.filter(rating__player=player, rating__game=game, number__isnull=False)
    return [*map(RatingChange.of, counted.select_related("seat__match").order_by("-number")[:LONGEST_HISTORY])][::-1]


class LadderRow(Shape):
    rank: int
    """Equal ratings share one."""
    name: str
    rating: int
    margin: int
    matches: int
    face: int | None = None
    by_token: bool = False
    mine: bool = False
    """It is the caller, or one of the caller's programs."""
    program: UUID | None = None
    """A program's id, by which its matches can be listed."""
    owner: str | None = None
    """The username of a program's owner."""
    bot: str | None = None
    """The level of a built-in bot, whose rating is fixed."""


class LadderPage(Page[LadderRow]):
    entries: int
    me: LadderRow | None
    """The caller's row, if they are on this ladder."""


class HeadToHead(Shape):
    """In how many finished matches at a table the caller came above the player, below them, and level."""

    wins: int
    losses: int
    draws: int


class Profile(Shape):
    name: str
    face: int
    ratings: list[PlayerRating]
    stars: int
    """From the Daily: the sum of their monthly totals over all games."""
    head_to_head: HeadToHead | None
    """Null without credentials, and on the caller's own profile."""
