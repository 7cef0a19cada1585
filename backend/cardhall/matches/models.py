import uuid
from collections.abc import Iterable
from typing import Literal, get_args

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.functional import cached_property

from cardhall.games.bots.base import Level
from cardhall.games.core.log import By
from cardhall.games.game import Game
from cardhall.games.match.picture import bot_name
from cardhall.games.match.position import Status
from cardhall.games.registry import edition
from cardhall.matches.time_control import TimeControl
from cardhall.players.models import Player
from cardhall.players.names import LONGEST_SHOWN_NAME

Kind = Literal["solo", "table", "daily", "ladder", "device"]

KINDS, STATUSES, LEVELS = get_args(Kind), get_args(Status), get_args(Level)
SEAT_BOTS = (*LEVELS, "best")
OPPOSITIONS = (*LEVELS, "mixed", "people")


def choices(values: Iterable[str]) -> list[tuple[str, str]]:
    return [(value, value.capitalize()) for value in values]


def one_of(model: str, field: str, values: Iterable[str]) -> models.CheckConstraint:
    return models.CheckConstraint(condition=Q(**{f"{field}__in": list(values)}), name=f"{model}_{field}_is_known")


class Match(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    game = models.CharField(max_length=32)
    rules = models.CharField(max_length=32)
    rules_version = models.PositiveSmallIntegerField()
    options = models.JSONField(default=dict, blank=True, help_text="Those that differ from the game's defaults.")
    medium_version = models.PositiveSmallIntegerField()
    seed = models.CharField(max_length=64, editable=False)
    created_at = models.DateTimeField(default=timezone.now)

    # Policy, set by whoever starts the match.
    kind = models.CharField(max_length=16, default="solo", choices=choices(KINDS))
    origin = models.CharField(max_length=32, blank=True, help_text="A table's code, or a Daily's date.")
    owner = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="solo_matches")
    reveal_at = models.DateTimeField(null=True, blank=True, help_text="The seed stays secret until then, too.")
    rated = models.BooleanField(default=False, db_default=False)
    hints_allowed = models.BooleanField(default=False)
    take_backs = models.PositiveIntegerField(default=0, db_default=0, help_text="As its player's device counted them.")
    idle_days = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Given up after so long a wait.")
    host = models.PositiveSmallIntegerField(null=True, blank=True, help_text="The host's seat, if they have one.")
    turn_seconds = models.PositiveIntegerField(null=True, blank=True)
    next_turn_seconds = models.PositiveIntegerField(null=True, blank=True, help_text="A shorter clock, from next deal.")
    removed_turn_seconds = models.PositiveIntegerField(
        null=True, blank=True, help_text="A clock that was removed in this deal. No stand-in comes sooner."
    )
    clock_paused = models.BooleanField(default=False)
    listed = models.BooleanField(default=False, help_text="Among strangers: the clock always runs, and bots give way.")
    newcomer_waiting = models.BooleanField(default=False, help_text="Someone is promised a seat at the next deal.")
    orders_version = models.PositiveIntegerField(
        default=0, db_default=0, help_text="Raised when a seat's orders change."
    )

    # These are derived from the log.
    status = models.CharField(max_length=16, default="playing", choices=choices(STATUSES))
    seq = models.PositiveIntegerField(default=0)
    deal = models.PositiveSmallIntegerField(default=0)
    results = models.JSONField(default=list)
    totals = models.JSONField(default=list)
    to_act = models.JSONField(default=list)
    last_entry_at = models.DateTimeField(null=True, blank=True, help_text="Tells that entry from one lost to a rewind.")
    ended_at = models.DateTimeField(null=True, blank=True)
    damaged = models.BooleanField(default=False, help_text="Set aside, because its log does not replay.")

    # Timers are stored, so that they survive a restart.
    waiting_since = models.DateTimeField(default=timezone.now)
    deadline = models.DateTimeField(null=True, blank=True)
    due_at = models.DateTimeField(null=True, blank=True, help_text="When the sweeper should step in.")
    notify_at = models.DateTimeField(null=True, blank=True, help_text="When the notifier should look at a table's.")
    host_seen_at = models.DateTimeField(default=timezone.now, help_text="The host's last request or open stream.")
    sweeps = models.PositiveSmallIntegerField(default=0, help_text="How often it has, since the last progress.")

    class Meta:
        verbose_name_plural = "matches"
        constraints = [
            models.UniqueConstraint(
                fields=["owner", "game"], condition=Q(status="playing"), name="one_solo_match_a_player_and_game"
            ),
            one_of("match", "kind", KINDS),
            one_of("match", "status", STATUSES),
        ]
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="matches_due"),
            models.Index(fields=["notify_at"], condition=Q(notify_at__isnull=False), name="matches_to_notify"),
            models.Index(fields=["deadline"], condition=Q(deadline__isnull=False), name="matches_on_the_clock"),
            models.Index(fields=["id"], condition=Q(damaged=True), name="matches_damaged"),
            models.Index(fields=["id"], condition=Q(kind="ladder", status="playing"), name="ladder_matches_in_play"),
        ]

    def __str__(self) -> str:
        return f"{self.game} {self.id}"

    @cached_property
    def edition(self) -> Game:
        return edition(self.game, self.rules, self.rules_version).variant(self.options, len(self.totals))

    @property
    def time_control(self) -> TimeControl:
        """A clock that was removed still sets the other waits until the next deal."""
        return TimeControl(self.turn_seconds or self.removed_turn_seconds)

    @property
    def stand_in(self) -> Level:
        """The level that plays for a person. In a rated match it is Easy, so that nobody gains by staying away."""
        return "easy" if self.rated else "medium"

    @property
    def seed_is_public(self) -> bool:
        # A damaged match may be put back into play, so its seed stays secret.
        over = self.status != "playing" and not self.damaged
        return over and (self.reveal_at is None or self.reveal_at <= timezone.now())

    @property
    def channel(self) -> str:
        return f"match:{self.id}"


class Seat(models.Model):
    """The log names seats, never people, so a seat may change hands without touching it."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="seats", db_index=False)
    name = models.CharField(
        max_length=LONGEST_SHOWN_NAME, blank=True, help_text="Its player's name at the table, if any."
    )
    bot = models.CharField(max_length=16, blank=True, choices=choices(SEAT_BOTS))
    left = models.BooleanField(default=False, help_text="A person sat here, and left for good or was deleted.")
    since = models.PositiveIntegerField(default=0, help_text="The entry at which another person last took it over.")
    first_deal = models.PositiveSmallIntegerField(default=0, help_text="Its player may not see earlier hands.")
    away = models.BooleanField(default=False)
    token_since = models.PositiveIntegerField(null=True, blank=True, help_text="Its player's first move by token.")
    missed_turns = models.PositiveSmallIntegerField(default=0)
    orders = models.JSONField(null=True, blank=True, help_text="Its player's standing orders, which are private.")
    shared = models.BooleanField(default=False, help_text="Lets anyone watch, once the seed is public.")
    hints = models.PositiveIntegerField(default=0)
    accuracy = models.FloatField(null=True, blank=True, help_text="Of its player's own choices. It is stored once.")
    priced_choices = models.PositiveIntegerField(
        null=True, blank=True, help_text="How many choices the accuracy is of. Empty until that is worked out."
    )
    level = models.CharField(
        max_length=16, db_default="mixed", choices=choices(OPPOSITIONS), help_text="That of the opposition."
    )

    # These are copied from the match, so that a page of history is one index scan.
    game = models.CharField(max_length=32)
    options = models.TextField(default="{}", help_text="JSON with sorted keys, so that like rules group.")
    size = models.PositiveSmallIntegerField(default=4, help_text="How many seats the match has.")
    status = models.CharField(max_length=16, default="playing", choices=choices(STATUSES))
    score = models.IntegerField(null=True, blank=True)
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    credited = models.BooleanField(default=True, help_text="Whether the result counts as its last sitter's own.")
    repeat = models.BooleanField(default=False, help_text="Its player has another match with the same deals.")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_seat_a_number"),
            one_of("seat", "status", STATUSES),
            one_of("seat", "bot", ["", *SEAT_BOTS]),
            one_of("seat", "level", OPPOSITIONS),
        ]
        indexes = [
            models.Index(fields=["player", "-id"], name="seats_by_player"),
            models.Index(fields=["player", "game", "-id"], name="seats_by_player_and_game"),
            models.Index(fields=["player", "-id"], condition=Q(status="playing"), name="seats_in_play"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number}"

    @property
    def present(self) -> bool:
        """Whether a person makes this seat's moves."""
        return not self.bot and not self.away

    @property
    def awaits_accuracy(self) -> bool:
        is_unpriced = self.status == "finished" and self.priced_choices is None
        return is_unpriced and self.player is not None and not self.player.is_program

    @property
    def bot_name(self) -> str:
        """The bot's name, or an empty string if a person has or had the seat."""
        return bot_name(self.number) if self.bot and not self.left else ""

    @property
    def shown_name(self) -> str:
        return self.name or self.player.name if self.player else self.bot_name

    @cached_property
    def former_sitters(self) -> list[tuple[str, int]]:
        """The name of each earlier player of the seat, and the `seq` at which they lost it."""
        if not self.since:
            return []
        logged = self.handovers.filter(seq__isnull=False).order_by("seq")
        return [(shown or own or "", seq or 0) for shown, own, seq in logged.values_list("name", "player__name", "seq")]


class Handover(models.Model):
    """The transfer of a seat from a player to another person, or to another of their own browsers."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="handovers")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="handovers", help_text="Who had it.")
    name = models.CharField(max_length=LONGEST_SHOWN_NAME, blank=True, help_text="Theirs at the table, or a bot's.")
    seq = models.PositiveIntegerField(null=True, help_text="Its entry, unless the person only changed browser.")

    def __str__(self) -> str:
        return f"Handover of {self.seat}"


class Deal(models.Model):
    """The shuffled deck of one deal. Rows are append-only: see `triggers`."""

    match = models.ForeignKey(Match, models.DO_NOTHING, related_name="deals", db_index=False)
    number = models.PositiveSmallIntegerField()
    seq = models.PositiveIntegerField(help_text="That of the entry with which it starts.")
    deck = models.TextField(editable=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="one_deal_a_number")]

    def __str__(self) -> str:
        return f"Deal {self.number}"


class Move(models.Model):
    """An entry of the log, of any kind. Rows are append-only: see `triggers`."""

    match = models.ForeignKey(Match, models.DO_NOTHING, related_name="moves", db_index=False)
    seq = models.PositiveIntegerField()
    deal = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=32)
    seat = models.PositiveSmallIntegerField(null=True)
    step = models.PositiveIntegerField(null=True)
    move = models.JSONField(null=True)
    # It has no check constraint, since adding one would have an upgrade read or copy the whole log.
    by = models.CharField(max_length=8, blank=True, choices=choices(get_args(By)))
    cards = models.TextField(blank=True)
    audience = models.JSONField(null=True, help_text="The seats that see it whole, unless everyone does.")
    at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "seq"], name="one_entry_a_seq"),
            models.UniqueConstraint(fields=["match", "seat", "step"], name="one_move_a_seat_and_step"),
        ]

    def __str__(self) -> str:
        return f"Entry {self.seq}"
