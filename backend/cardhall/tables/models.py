from datetime import datetime, timedelta

from django.db import models
from django.db.models import Prefetch, Q
from django.utils import timezone

from cardhall.games.registry import games
from cardhall.matches import hosts
from cardhall.matches.models import LEVELS, Match, bot_name, choices, one_of
from cardhall.matches.uptime import has_passed, settled_now
from cardhall.players.models import Player
from cardhall.tables.codes import LENGTH

IDLE_DAYS = 90
UNPLAYED_DAYS = 7


class TableQuerySet(models.QuerySet["Table"]):
    def whole(self) -> "TableQuerySet":
        chairs = Prefetch("chairs", Chair.objects.select_related("player"))
        return self.select_related("match").prefetch_related(chairs, "removed")

    def open(self) -> "TableQuerySet":
        return self.filter(Q(expires_at__gt=settled_now()) | Q(match__status="playing"))


class Table(models.Model):
    code = models.CharField(max_length=LENGTH, unique=True)
    game = models.CharField(max_length=32)
    options = models.JSONField(default=dict, blank=True, help_text="Those that differ from the game's defaults.")
    size = models.PositiveSmallIntegerField(default=4, help_text="How many seats it has.")
    host_number = models.PositiveSmallIntegerField(default=0)
    turn_seconds = models.PositiveIntegerField(null=True, blank=True)
    listed = models.BooleanField(default=False, help_text="Shown to anyone in the lobby.")
    watchers_allowed = models.BooleanField(default=True)
    match = models.OneToOneField(Match, models.SET_NULL, null=True, blank=True, help_text="The latest.")
    matches_played = models.PositiveIntegerField(default=0)
    host_seen_at = models.DateTimeField(default=timezone.now, help_text="The host's last request or open stream.")
    waiting_since = models.DateTimeField(default=timezone.now, help_text="When it filled, or its last match ended.")
    removed = models.ManyToManyField(Player, related_name="removed_from", help_text="They may not sit down again.")
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(db_index=True, help_text="But never while a match is in play.")

    objects = TableQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["expires_at"], condition=Q(listed=True), name="tables_listed")]

    def __str__(self) -> str:
        return f"{self.game} table {self.id}"

    @property
    def channel(self) -> str:
        return f"table:{self.id}"

    @property
    def seat_counts(self) -> tuple[int, ...]:
        return tuple(count for count in games()[self.game].seat_counts if count <= self.size)

    @property
    def match_in_play(self) -> Match | None:
        return self.match if self.match and self.match.status == "playing" else None

    @property
    def expired(self) -> bool:
        return not self.match_in_play and (has_passed(self.expires_at) or self.host is None)

    @property
    def host(self) -> "Chair | None":
        """The person in the host's chair or, if it has none, the next one clockwise."""
        people = [chair for chair in self.chairs.all() if chair.player_id]
        return min(people, key=lambda chair: (chair.number < self.host_number, chair.number), default=None)

    @property
    def host_gone(self) -> bool:
        return hosts.is_gone(self.match_in_play or self)

    @property
    def open_to_all_at(self) -> datetime | None:
        """When anyone seated may start a rematch, or a full table's first match, even with the host there."""
        ready = self.match_id or len(self.chairs.all()) >= self.size
        return self.waiting_since + hosts.PATIENCE if ready and not self.match_in_play else None

    @property
    def anyone_may_start(self) -> bool:
        overdue = self.open_to_all_at is not None and self.open_to_all_at <= timezone.now()
        return overdue or (self.host_gone and not self.match_in_play)

    def visited_by(self, player: Player | None) -> None:
        """The player has made a request, or has a stream open."""
        if player and self.host and self.host.player_id == player.id:
            hosts.see_host(self.match_in_play or self)

    def chair_of(self, player: Player | None) -> "Chair | None":
        return next((chair for chair in self.chairs.all() if player and chair.player_id == player.id), None)

    def chair_at(self, number: int) -> "Chair | None":
        return next((chair for chair in self.chairs.all() if chair.number == number), None)

    def renew(self) -> None:
        self.expires_at = timezone.now() + timedelta(days=IDLE_DAYS if self.match_id else UNPLAYED_DAYS)


class Chair(models.Model):
    """A taken seat, which outlasts each match. While one is in play, it follows the seat of the same number."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="chairs", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="chairs")
    bot = models.CharField(max_length=16, blank=True, choices=choices(LEVELS), help_text="Where there is no player.")
    wins = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_chair_a_number"),
            models.UniqueConstraint(fields=["table", "player"], name="one_chair_a_player"),
            one_of("chair", "bot", ["", *LEVELS]),
        ]

    def __str__(self) -> str:
        return f"Chair {self.number}"

    @property
    def bot_name(self) -> str:
        return bot_name(self.number)

    def pass_to(self, player: Player | None, bot: str = "") -> None:
        self.links.all().delete()
        self.player, self.bot = player, bot
        self.save()


class TableMatch(models.Model):
    """A match that was started at a table."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="history", db_index=False)
    match = models.OneToOneField(Match, models.CASCADE, related_name="+")

    class Meta:
        indexes = [models.Index(fields=["table", "-id"], name="matches_by_table")]

    def __str__(self) -> str:
        return f"Match {self.id} at {self.table}"


class Watcher(models.Model):
    """Someone with no chair, who may follow the table's matches without seeing a hand."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="watchers", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="watching")
    seen_at = models.DateTimeField(default=timezone.now)
    queued_at = models.DateTimeField(null=True, help_text="When they asked for a bot's seat at the next deal.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "player"], name="one_watcher_a_player")]

    def __str__(self) -> str:
        return f"Watcher {self.id}"


class Message(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="messages")
    player = models.ForeignKey(Player, models.CASCADE, related_name="messages")
    text = models.TextField()
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Message {self.id}"


class SeatLink(models.Model):
    """Lets whoever holds its secret take a chair, once. Only the secret's hash is kept."""

    chair = models.ForeignKey(Chair, models.CASCADE, related_name="links", db_index=False)
    given = models.BooleanField(help_text="Made by the host for an away seat, and not by the seat's own player.")
    digest = models.CharField(max_length=64, editable=False)
    expires_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["chair", "given"], name="one_link_of_a_kind_a_chair")]

    def __str__(self) -> str:
        return f"Link to {self.chair}"
