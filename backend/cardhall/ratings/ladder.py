"""A game's ladder. `Ladder` reads it at a cost that does not grow with its length, and `save` changes it."""

from collections import Counter
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from cardhall.circles.models import Circle
from cardhall.daily import paging
from cardhall.daily.totals import lock_rankings
from cardhall.games.game import Game
from cardhall.matches.rated import require_scale
from cardhall.players.models import Player
from cardhall.ratings.models import Contestants, Rating, RatingTally
from cardhall.ratings.schemas import LadderRow

ACTIVE_FOR = timedelta(days=30)


class Ladder:
    def __init__(
        self, game: Game, of: Contestants, all_clients: bool, circle: Circle | None, caller: Player | None
    ) -> None:
        wanted: dict[str, Any] = {"game": game.name, "ladder": of} | ({} if all_clients else {"by_token": False})
        self.ratings: QuerySet[Rating] = Rating.objects.filter(**wanted).select_related("player__owner")
        self.caller = caller
        anchors = require_scale(game).anchors if of == "programs" else {}
        self.bots = {paging.sort_key(-round(rating), 0): level for level, rating in anchors.items()}
        self.counts = Counter(map(rating_in, self.bots))
        if circle:
            # A circle is small. Its ratings are found by player, so that the rest of the ladder is never read.
            members = circle.player_ids()
            players = members if of == "people" else Player.objects.filter(owner__in=members)
            keys = dict(Rating.objects.filter(player__in=players).filter(**wanted).values_list("id", "sort_key"))
            self.ratings = Rating.objects.filter(id__in=keys).select_related("player__owner")
            self.counts.update(rating_in(key or 0) for key in keys.values())
        else:
            for rating, entries in RatingTally.objects.filter(**wanted, entries__gt=0).values_list("rating", "entries"):
                self.counts[rating] += entries
        self.ranks = paging.Ranks({-rating: count for rating, count in self.counts.items()})

    def page(self, after: int | None, limit: int) -> tuple[list[LadderRow], int | None]:
        """Returns the rows that follow a cursor, and the next page's cursor."""
        found, more = paging.page(self.ratings, after, limit)
        rows = {rating.sort_key: self.row(rating) for rating in found}
        rows |= {key: self.bot_row(key) for key in self.bots if after is None or key > after}
        keys = sorted(rows)[:limit]
        return [rows[key] for key in keys], keys[-1] if more is not None or len(rows) > limit else None

    def own_row(self) -> LadderRow | None:
        rating = self.caller and self.ratings.filter(player=self.caller).first()
        return self.row(rating) if rating else None

    def row(self, rating: Rating) -> LadderRow:
        player = rating.player
        return LadderRow(
            rank=self.ranks.of(rating.sort_key or 0),
            name=player.name,
            rating=round(rating.mean),
            margin=round(rating.skill.margin),
            matches=rating.matches,
            face=player.face,
            by_token=rating.by_token,
            mine=self.caller in (player, player.owner or player),
            program=player.id if player.owner else None,
            owner=player.owner.name if player.owner else None,
        )

    def bot_row(self, key: int) -> LadderRow:
        level = self.bots[key]
        return LadderRow(
            rank=self.ranks.of(key), name=level.title(), rating=rating_in(key), margin=0, matches=0, bot=level
        )


def rating_in(key: int) -> int:
    return -paging.value_in(key)


def ladder_for(rating: Rating) -> str:
    player = rating.player
    if player.guest or player.banned or rating.skill.provisional or rating.played_at < timezone.now() - ACTIVE_FOR:
        return ""
    return "programs" if player.is_program else "people"


def save(rating: Rating) -> None:
    """Stores the rating, and moves it on its ladder. The caller must have read it under `lock_rankings`."""
    untally(rating.id)
    rating.ladder, rating.sort_key = ladder_for(rating), paging.sort_key(-round(rating.mean), rating.id)
    rating.save()
    add_to_tally(rating, 1)


def untally(rating_id: int) -> None:
    for stored in Rating.objects.filter(id=rating_id):
        add_to_tally(stored, -1)


def add_to_tally(rating: Rating, change: int) -> None:
    if rating.ladder:
        alike = {name: getattr(rating, name) for name in ("game", "ladder", "by_token")}
        tally, _ = RatingTally.objects.get_or_create(**alike, rating=round(rating.mean))
        RatingTally.objects.filter(id=tally.id).update(entries=F("entries") + change)


@transaction.atomic
def relist(ratings: QuerySet[Rating]) -> None:
    lock_rankings()
    for rating in ratings.select_related("player"):
        save(rating)


def reconsider(player: Player) -> None:
    """Lists or unlists the player after they sign up, or are banned or unbanned."""
    relist(player.ratings.all())


def unlist_deleted(instance: Rating, **_: Any) -> None:
    """Receives `pre_delete`, so that it also runs when the rating's player is deleted."""
    lock_rankings()
    untally(instance.id)
