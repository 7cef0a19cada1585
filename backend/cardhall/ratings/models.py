from typing import Literal, get_args

from django.db import models
from django.db.models import Q
from django.utils import timezone

from cardhall.games.arena.rating import Skill
from cardhall.matches.models import Seat, choices
from cardhall.players.models import Player

Contestants = Literal["people", "programs"]
NEWCOMER = Skill()


class Rating(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="ratings", db_index=False)
    game = models.CharField(max_length=32)
    mean = models.FloatField(default=NEWCOMER.mean)
    variance = models.FloatField(default=NEWCOMER.variance)
    matches = models.PositiveIntegerField(default=0)
    played_at = models.DateTimeField(default=timezone.now, help_text="When its last match ended.")
    by_token = models.BooleanField(default=False, help_text="A person's, with any move sent by API token.")

    # `ladder.save` sets these.
    ladder = models.CharField(max_length=16, blank=True, choices=choices(get_args(Contestants)))
    sort_key = models.BigIntegerField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "game"], name="one_rating_a_player_and_game")]
        indexes = [
            models.Index(fields=["game", "ladder", "sort_key"], name="ratings_in_order"),
            models.Index(fields=["game", "ladder", "sort_key"], condition=Q(by_token=False), name="browser_ratings"),
            models.Index(fields=["played_at"], condition=~Q(ladder=""), name="listed_ratings_by_age"),
        ]

    def __str__(self) -> str:
        return f"{self.game} rating {self.id}"

    @property
    def skill(self) -> Skill:
        return Skill(self.mean, self.variance)


class RatingTally(models.Model):
    """How many on a ladder have one rating, so that a rank is a short sum."""

    game = models.CharField(max_length=32)
    ladder = models.CharField(max_length=16)
    by_token = models.BooleanField()
    rating = models.IntegerField()
    entries = models.IntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "ladder", "by_token", "rating"], name="one_tally_a_rating")
        ]

    def __str__(self) -> str:
        return f"{self.entries} rated {self.rating}"


class RatedSeat(models.Model):
    """A seat whose result counts for a rating. It is made with the match, so the result counts whoever finishes it."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="+")
    rating = models.ForeignKey(Rating, models.CASCADE, related_name="seats", db_index=False)
    opposition = models.FloatField(help_text="The opponents' mean rating as the match began.")
    opposition_variance = models.FloatField()
    weight = models.FloatField(help_text="The share of a match that it counts as.")

    due_at = models.DateTimeField(null=True, blank=True, help_text="Set from the match's end until it has counted.")
    attempts = models.PositiveSmallIntegerField(default=0)

    number = models.PositiveIntegerField(null=True, blank=True, help_text="Among the rating's results, once it counts.")
    before = models.FloatField(null=True, blank=True)
    after = models.FloatField(null=True, blank=True)
    variance = models.FloatField(null=True, blank=True, help_text="The rating's, afterwards.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["rating", "number"], name="one_result_a_number")]
        indexes = [models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="rated_seats_due")]

    def __str__(self) -> str:
        return f"Rated {self.seat}"


class Seek(models.Model):
    """A program that waits for a match. Seeks are served in the order of their ids."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="seeks", db_index=False)
    game = models.CharField(max_length=32)
    since = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "game"], name="one_seek_a_program_and_game")]

    def __str__(self) -> str:
        return f"Seek of {self.game}"

    @property
    def channel(self) -> str:
        return f"seek:{self.player_id}:{self.game}"
