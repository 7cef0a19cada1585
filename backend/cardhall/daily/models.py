from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property
from typing import Literal, cast

from django.db import models
from django.db.models import Q
from django.utils import timezone

from cardhall.daily.periods import DAYS_COUNTED, Length
from cardhall.daily.stars import Heading, Result, stars_for
from cardhall.games.core.dealing import commitment
from cardhall.games.game import Game
from cardhall.games.registry import edition
from cardhall.matches.models import Match
from cardhall.players.models import Player

TIME_TO_FINISH = timedelta(hours=1)

WhyUnranked = Literal["late", "merged", "struck", "banned", "previewed", "guest"]


def close_of(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time.min, UTC) + TIME_TO_FINISH


class Daily(models.Model):
    game = models.CharField(max_length=32)
    date = models.DateField()
    rules = models.CharField(max_length=32)
    rules_version = models.PositiveSmallIntegerField()
    medium_version = models.PositiveSmallIntegerField()
    seed = models.CharField(max_length=64, editable=False)
    decks = models.JSONField(editable=False, help_text="Each deal's, as the seed shuffles it.")
    stars_by_accuracy = models.BooleanField(default=True, help_text="False if it was made before release 1.2.")

    revealed = models.BooleanField(default=False, help_text="Whether its secrets have been shown, which closes it.")

    par = models.IntegerField(null=True, blank=True, help_text="Hard's score. Empty until a worker has played it.")
    benchmarks = models.JSONField(null=True, blank=True, help_text="Each level's score, deals and accuracy.")
    best_possible = models.IntegerField(null=True, blank=True)
    best_match = models.OneToOneField(Match, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        verbose_name_plural = "dailies"
        constraints = [models.UniqueConstraint(fields=["game", "date"], name="one_daily_a_game_and_date")]

    def __str__(self) -> str:
        return f"{self.game} {self.date}"

    @cached_property
    def edition(self) -> Game:
        return edition(self.game, self.rules, self.rules_version)

    @property
    def commitment(self) -> str:
        return commitment(bytes.fromhex(self.seed))

    @property
    def ends_at(self) -> datetime:
        return self.closes_at - TIME_TO_FINISH

    @property
    def closes_at(self) -> datetime:
        return close_of(self.date)

    @property
    def closed(self) -> bool:
        return self.revealed or self.closes_at <= timezone.now()

    def stars_for(self, score: int, accuracy: float | None) -> int:
        return stars_for(self.game, score, accuracy if self.stars_by_accuracy else None)

    def reveal(self) -> bool:
        """Returns whether the seed may be shown. A True is stored, so turning the clock back cannot undo it."""
        if self.closed and not self.revealed:
            self.revealed = True
            self.save(update_fields=["revealed"])
        return self.revealed


class Attempt(models.Model):
    # With no other index that starts at the Daily, the planner cannot choose to read and sort a whole day.
    daily = models.ForeignKey(Daily, models.PROTECT, related_name="attempts", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="attempts")
    match = models.OneToOneField(Match, models.CASCADE, related_name="attempt")

    signed_up = models.BooleanField(help_text="Whether the player had an account before the close.")
    merged = models.BooleanField(default=False, help_text="A guest's, brought into an existing account.")
    superseded = models.BooleanField(default=False, help_text="Only history, since that account has its own.")
    struck = models.BooleanField(default=False, help_text="Taken off the leaderboard by the operator.")
    previewed = models.BooleanField(default=False, help_text="Played in a browser that had shown another attempt.")

    # These are derived from the log when the match finishes.
    score = models.IntegerField(null=True, blank=True)
    deal_scores = models.JSONField(default=list)
    by_token = models.BooleanField(default=False, help_text="Whether any move was sent by API token.")
    in_time = models.BooleanField(default=False, help_text="Whether the player's last move came before the close.")

    # These are copied from the seat when a worker has priced its choices.
    priced = models.BooleanField(default=False)
    accuracy = models.FloatField(null=True, blank=True)

    # `leaderboard.amend` maintains these.
    listed = models.BooleanField(default=False, help_text="Whether it is on the leaderboard, and in the tallies.")
    in_circles = models.BooleanField(default=False, help_text="Whether it is on its player's circles' boards.")
    sort_key = models.BigIntegerField(null=True, blank=True, help_text="Best score first, then earliest start.")
    accuracy_key = models.BigIntegerField(null=True, blank=True, help_text="The same by accuracy.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "daily"], condition=Q(superseded=False), name="one_attempt_a_player_and_daily"
            )
        ]
        indexes = [
            models.Index(fields=["daily", "sort_key"], condition=Q(listed=True), name="board_of_all_clients"),
            models.Index(fields=["daily", "sort_key"], condition=Q(listed=True, by_token=False), name="board"),
            models.Index(fields=["daily", "accuracy_key"], condition=Q(listed=True), name="accuracy_of_all_clients"),
            models.Index(
                fields=["daily", "accuracy_key"], condition=Q(listed=True, by_token=False), name="accuracy_board"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player}, {self.daily}"

    @property
    def result(self) -> Result | None:
        """None until it is finished and, where accuracy counts toward its stars, priced."""
        daily = self.daily
        if self.score is None or (daily.stars_by_accuracy and not self.priced):
            return None
        accuracy = self.accuracy if daily.stars_by_accuracy else None
        return Result(self.id, daily.game, daily.date, self.score, self.by_token, accuracy)

    @property
    def stars(self) -> int | None:
        return self.result.stars if self.result else None

    def why_unranked(self, in_circle: bool = False) -> WhyUnranked | None:
        """Explains why a finished attempt is unranked. "guest" comes last, since only that can be fixed."""
        bars: dict[WhyUnranked, bool] = {
            "late": not self.in_time,
            "merged": self.merged,
            "struck": self.struck,
            "banned": self.player.banned,
            "previewed": self.previewed and not in_circle,
            "guest": not self.signed_up,
        }
        return next((reason for reason, holds in bars.items() if holds), None)


class Tally(models.Model):
    """The listed attempts with one score. A rank is a sum over scores, however many people have played."""

    daily = models.ForeignKey(Daily, models.CASCADE, related_name="tallies", db_index=False)
    by_token = models.BooleanField()
    score = models.IntegerField()
    entries = models.PositiveIntegerField(default=0)
    deal_sums = models.JSONField(help_text="What they scored in each deal, together.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["daily", "by_token", "score"], name="one_tally_a_score")]

    def __str__(self) -> str:
        return f"{self.entries} with {self.score}"


class AccuracyTally(models.Model):
    """The listed attempts with one accuracy."""

    daily = models.ForeignKey(Daily, models.CASCADE, related_name="accuracy_tallies", db_index=False)
    by_token = models.BooleanField()
    tenths = models.SmallIntegerField(help_text="Ten times the accuracy, or -1 for those that have none.")
    entries = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["daily", "by_token", "tenths"], name="one_tally_an_accuracy")]

    def __str__(self) -> str:
        return f"{self.entries} with {self.tenths} tenths"


class Contest(models.Model):
    """The standings of one week or month, in one game or in all."""

    game = models.CharField(max_length=32)
    length = models.CharField(max_length=8, choices={length: length for length in DAYS_COUNTED})
    first = models.DateField()
    all_clients = models.BooleanField(help_text="Whether attempts played by API token count.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["first", "length", "game", "all_clients"], name="one_contest_a_heading")
        ]

    def __str__(self) -> str:
        return f"{self.game}, the {self.length} from {self.first}"

    @property
    def heading(self) -> Heading:
        return Heading(self.game, cast(Length, self.length), self.first, self.all_clients)


class Total(models.Model):
    """The sum of a player's ranked attempts in one contest. `totals.recount` maintains it.

    One row serves the global standings and circles, unless a previewed attempt makes their sums differ.
    """

    contest = models.ForeignKey(Contest, models.CASCADE, related_name="totals", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="totals", db_index=False)
    listed = models.BooleanField(default=True, help_text="Whether it is in the global standings, and the tallies.")
    in_circles = models.BooleanField(default=True)
    stars = models.PositiveIntegerField()
    played = models.PositiveSmallIntegerField()
    by_token = models.BooleanField()
    sort_key = models.BigIntegerField(help_text="Most stars first, then earliest start.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "contest", "listed"], name="one_total_a_player_and_field")
        ]
        indexes = [models.Index(fields=["contest", "sort_key"], condition=Q(listed=True), name="standings")]

    def __str__(self) -> str:
        return f"{self.player}, {self.contest}"


class StarTally(models.Model):
    """How many of a contest's players have one total."""

    contest = models.ForeignKey(Contest, models.CASCADE, related_name="tallies", db_index=False)
    stars = models.PositiveIntegerField()
    players = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["contest", "stars"], name="one_tally_a_total")]

    def __str__(self) -> str:
        return f"{self.players} with {self.stars}"
