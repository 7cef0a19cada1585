from datetime import datetime, timedelta
from typing import Any, get_args

from django.db import models
from django.db.models import Prefetch, Q, QuerySet
from django.utils import timezone

from cardhall.games.match.picture import bot_name
from cardhall.games.registry import load_game
from cardhall.lib.database import if_writable
from cardhall.live.bus import bus
from cardhall.matches import hosts, roles
from cardhall.matches.models import LEVELS, Match, choices, one_of
from cardhall.matches.time_control import LIVE_WAIT, TimeControl
from cardhall.players.models import Player
from cardhall.players.names import LONGEST_NAME, LONGEST_SHOWN_NAME
from cardhall.tables.codes import LENGTH
from cardhall.uptime.heartbeat import has_passed, settled_now

IDLE_DAYS = 90
UNPLAYED_DAYS = 7

STANDINGS = get_args(roles.Standing)
ONLOOKING = ("queued", "watcher")


def expiry(played: bool, time_control: TimeControl) -> datetime:
    unplayed = timedelta(days=UNPLAYED_DAYS) + time_control.by_day * time_control.turn
    return timezone.now() + (timedelta(days=IDLE_DAYS) if played else unplayed)


class Updatable(models.Model):
    class Meta:
        abstract = True

    def update(self, **values: Any) -> None:
        """Stores only these fields, so that it undoes no change that was made through another copy of the row."""
        for name, value in values.items():
            setattr(self, name, value)
        self.save(update_fields=values)


class Named(Updatable):
    """Something that a host can name. The name is removed if they are banned or erased."""

    named_by = models.ForeignKey("Member", models.SET_NULL, null=True, blank=True, related_name="named_%(class)ss")

    class Meta:
        abstract = True

    @property
    def author(self) -> Player | None:
        return self.named_by.player if self.named_by else None


class TableQuerySet(models.QuerySet["Table"]):
    def whole(self) -> "TableQuerySet":
        return self.select_related("match").prefetch_related(Prefetch("chairs", Chair.objects.all()), "match__seats")

    def open(self) -> "TableQuerySet":
        return self.filter(Q(expires_at__gt=settled_now()) | Q(match__status="playing"))


class Table(Named):
    code = models.CharField(max_length=LENGTH, unique=True)
    name = models.CharField(max_length=LONGEST_NAME, blank=True, db_default="")
    game = models.CharField(max_length=32)
    options = models.JSONField(default=dict, blank=True, help_text="Those that differ from the game's defaults.")
    size = models.PositiveSmallIntegerField(default=4, help_text="How many seats it has.")
    turn_seconds = models.PositiveIntegerField(null=True, blank=True)
    starts_when_full = models.BooleanField(
        default=False, db_default=False, help_text="As a listed one by the day does."
    )
    rated = models.BooleanField(default=False, db_default=False)
    listed = models.BooleanField(default=False, help_text="Shown to anyone in the lobby.")
    unlisted_after = models.BigIntegerField(default=0, help_text="The last row of its history when it was unlisted.")
    watchers_allowed = models.BooleanField(default=True)
    match = models.OneToOneField(Match, models.SET_NULL, null=True, blank=True, help_text="The latest.")
    matches_played = models.PositiveIntegerField(default=0)
    season = models.PositiveSmallIntegerField(default=1, db_default=1, help_text="The number of the current one.")
    waiting_since = models.DateTimeField(default=timezone.now, help_text="When it filled, or its last match ended.")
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
    def time_control(self) -> TimeControl:
        return TimeControl(self.turn_seconds)

    @property
    def starts_itself(self) -> bool:
        """Whether its first match starts when a person takes the last seat."""
        return self.time_control.by_day and not self.match_id and (self.listed or self.starts_when_full)

    @property
    def seat_counts(self) -> tuple[int, ...]:
        counts = (self.size,) if self.rated else load_game(self.game).rules.seat_counts
        return tuple(count for count in counts if count <= self.size)

    @property
    def match_in_play(self) -> Match | None:
        return self.match if self.match and self.match.status == "playing" else None

    @property
    def expired(self) -> bool:
        return not self.match_in_play and (has_passed(self.expires_at) or self.host is None)

    @property
    def host(self) -> "Member | None":
        """None once everyone has left."""
        seated = (chair.member for chair in self.chairs.all() if chair.member and chair.member.is_host)
        return next(seated, None) or self.members.filter(is_host=True).first()

    @property
    def host_gone(self) -> bool:
        if match := self.match_in_play:
            return hosts.is_gone(match, list(match.seats.all()))
        return (host := self.host) is not None and self.is_absent(host)

    @property
    def host_gone_at(self) -> datetime | None:
        """When the host counts as gone, unless they are seen again."""
        if match := self.match_in_play:
            return hosts.gone_at(match)
        return host.seen_at + self.time_control.absence if (host := self.host) else None

    @property
    def overdue_at(self) -> datetime | None:
        """When anyone seated may start a rematch, or a full table's first match, even with the host there."""
        ready = self.match_id or len(self.chairs.all()) >= self.size
        # If the host has no seat, nobody else may start while the host is present to ask for one.
        waits = ready and not self.match_in_play and self.chair_of(self.host)
        return self.waiting_since + self.time_control.absence if waits else None

    @property
    def overdue(self) -> bool:
        return (at := self.overdue_at) is not None and at <= timezone.now()

    def is_absent(self, member: "Member") -> bool:
        return member.seen_at + self.time_control.absence <= timezone.now()

    def chair_of(self, member: "Member | None") -> "Chair | None":
        return next((chair for chair in self.chairs.all() if member and chair.member_id == member.id), None)

    def chair_at(self, number: int) -> "Chair | None":
        return next((chair for chair in self.chairs.all() if chair.number == number), None)


class FormerCode(models.Model):
    """A code that has been replaced. It works only for the table's `invited` members."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="former_codes")
    code = models.CharField(max_length=LENGTH, unique=True)

    def __str__(self) -> str:
        return f"Former code of {self.table}"


class MemberQuerySet(models.QuerySet["Member"]):
    def seen_lately(self) -> "MemberQuerySet":
        return self.filter(seen_at__gt=timezone.now() - LIVE_WAIT)

    def watching_now(self) -> "MemberQuerySet":
        return self.seen_lately().filter(standing__in=ONLOOKING).order_by("id")

    def queue(self) -> "MemberQuerySet":
        return self.filter(standing="queued").order_by("queued_at", "id")


class Member(Updatable):
    """One person at one table, from when they first sit or watch. It follows them to another browser or an account."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="table_memberships")
    public_id = models.UUIDField(help_text="Names them in the API. It is usually that of their first player.")
    name = models.CharField(max_length=LONGEST_SHOWN_NAME, blank=True, help_text="Told apart from the others'.")
    standing = models.CharField(max_length=16, default="left", choices=choices(STANDINGS))
    is_host = models.BooleanField(default=False)
    why_unseated = models.CharField(max_length=16, blank=True, help_text="As in the API's `unseated`.")
    invited = models.BooleanField(default=True, help_text="A former code still lets them in.")
    wins = models.PositiveIntegerField(default=0)
    messages_after = models.BigIntegerField(default=0, help_text="They may read the messages with a greater id.")
    matches_after = models.BigIntegerField(default=0, help_text="Likewise for the rows of the table's history.")
    seen_at = models.DateTimeField(default=timezone.now, db_index=True, help_text="Their last request or open stream.")
    queued_at = models.DateTimeField(null=True, blank=True)
    promised_seat = models.PositiveSmallIntegerField(null=True, blank=True, help_text="An away seat, by a host's link.")
    muted = models.ManyToManyField("self", symmetrical=False, related_name="muted_by")

    objects = MemberQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "player"], name="one_member_a_table_and_player"),
            models.UniqueConstraint(fields=["table", "public_id"], name="one_member_a_table_and_id"),
            models.UniqueConstraint(fields=["table"], condition=Q(is_host=True), name="one_host_a_table"),
            one_of("member", "standing", STANDINGS),
        ]

    def __str__(self) -> str:
        return f"Member {self.id}"

    def role(self, host_gone: bool = False) -> roles.Role:
        return roles.role_of(self.standing, self.is_host, host_gone)  # type: ignore[arg-type]

    @property
    def is_at_table(self) -> bool:
        return self.role() in roles.AT_TABLE

    @property
    def was_freed(self) -> bool:
        """Whether they lost their seat without leaving or being removed. They may then replace a bot."""
        return self.why_unseated == "freed" or (self.is_host and self.standing != "seated")

    def matches(self) -> "QuerySet[TableMatch]":
        """Returns the table's matches that the member may view, whether or not they played in them."""
        return TableMatch.objects.filter(table=self.table_id, id__gt=self.matches_after)

    def note_visit(self, exactly: bool = False) -> None:
        """Updates `seen_at`, at most twice a minute or, with `exactly`, once a second."""
        now = timezone.now()
        was_absent = self.seen_at + LIVE_WAIT <= now
        if abs(now - self.seen_at) >= (timedelta(seconds=1) if exactly else LIVE_WAIT / 2):
            self.seen_at = now
            with if_writable():
                Member.objects.filter(id=self.id).update(seen_at=now)
                if was_absent and exactly:
                    bus.publish_on_commit(self.table.channel)


class ChairManager(models.Manager["Chair"]):
    def get_queryset(self) -> QuerySet["Chair"]:
        return super().get_queryset().select_related("member__player")


class Chair(Updatable):
    """A taken seat, which outlasts each match. During a match it mirrors the `Seat` with the same number."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="chairs", db_index=False)
    number = models.PositiveSmallIntegerField()
    member = models.OneToOneField(Member, models.CASCADE, null=True, blank=True, related_name="+")
    bot = models.CharField(max_length=16, blank=True, choices=choices(LEVELS), help_text="Where there is no member.")
    wins = models.PositiveIntegerField(default=0, help_text="A bot's. A member keeps their own.")

    objects = ChairManager()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_chair_a_number"),
            one_of("chair", "bot", ["", *LEVELS]),
        ]

    def __str__(self) -> str:
        return f"Chair {self.number}"

    @property
    def player(self) -> Player | None:
        return self.member.player if self.member else None

    @property
    def shown_name(self) -> str:
        return self.member.name if self.member else bot_name(self.number)


class TableMatch(models.Model):
    """A match that was started at a table."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="history", db_index=False)
    match = models.OneToOneField(Match, models.CASCADE, related_name="+")

    class Meta:
        indexes = [models.Index(fields=["table", "-id"], name="matches_by_table")]

    def __str__(self) -> str:
        return f"Match {self.id} at {self.table}"


class Season(Named):
    table = models.ForeignKey(Table, models.CASCADE, related_name="seasons", db_index=False)
    number = models.PositiveSmallIntegerField(default=1)
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    matches = models.PositiveIntegerField(default=0)
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="one_season_a_number")]

    def __str__(self) -> str:
        return f"Season {self.number} at {self.table}"


class Entrant(Updatable):
    """A person's or a bot's results in one season. Those of a deleted player stay, so that no champion changes."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="entrants")
    member = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="entries")
    bot = models.CharField(max_length=16, blank=True, choices=choices(LEVELS))
    bot_name = models.CharField(max_length=LONGEST_NAME, blank=True)
    earned = models.JSONField(default=list, help_text="Pairs of a match's number in the season, and its points.")
    wins = models.PositiveIntegerField(default=0)
    matches = models.PositiveIntegerField(default=0)
    last_match = models.BigIntegerField(default=0, help_text="The last row of the table's history that counted.")

    def __str__(self) -> str:
        return f"Entrant {self.id}"

    @property
    def points(self) -> int:
        return sum(points for _, points in self.earned)


class Message(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="messages")
    member = models.ForeignKey(Member, models.CASCADE, related_name="messages")
    watching = models.BooleanField(default=False, help_text="Its writer had no seat.")
    key = models.CharField(max_length=64, blank=True, help_text="Chosen by the client, which may send it twice.")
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
