import hashlib
import secrets
import uuid
from datetime import date

from django.conf import settings
from django.db import models, transaction
from django.dispatch import Signal
from django.utils import timezone

from cardhall.gateway.lanes import PROGRAM_TOKEN_PREFIX
from cardhall.lib.problems import NotAuthenticated
from cardhall.players.names import LONGEST_NAME

FACES = 36

player_changed = Signal()
"""Sent with `player`, when they choose another name or face."""

player_renamed = Signal()
"""Sent with `player`, inside the transaction that renames them. `everywhere` is true if the operator did it."""


def face_of(player_id: uuid.UUID, chosen: int | None) -> int:
    """Until a player chooses a face, their id picks one."""
    return player_id.int % FACES if chosen is None else chosen


class Player(models.Model):
    """Owns seats and history. A guest is a player with no user or owner, so signing up moves nothing."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    chosen_face = models.PositiveSmallIntegerField(null=True, blank=True)
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="player")
    owner = models.ForeignKey(
        "self", models.CASCADE, null=True, blank=True, related_name="programs", help_text="Set only for a program."
    )
    banned = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    seen_on = models.DateField(default=timezone.localdate)

    def __str__(self) -> str:
        return self.name or "Guest"

    @property
    def guest(self) -> bool:
        return self.user_id is None and not self.is_program

    @property
    def is_program(self) -> bool:
        return self.owner_id is not None

    @property
    def face(self) -> int:
        return face_of(self.id, self.chosen_face)

    @property
    def channel(self) -> str:
        """Publishing here makes the player's open streams check their credentials again."""
        return f"player:{self.id}"


class ErasedBan(models.Model):
    """The id of a banned player who has been erased. It blocks their browsers until the cookies expire."""

    identity = models.CharField(max_length=36, primary_key=True, help_text="The guest's id, or the account's.")
    erased_on = models.DateField(default=timezone.localdate)

    def __str__(self) -> str:
        return f"Ban of {self.identity}"


def lock_players(player: Player, *others: Player) -> Player:
    """Locks the players' rows, and returns the first player, freshly read.

    Call it first in any transaction that gives them something or counts what they have. That serialises it with their
    other requests, and with erasing or merging them. The lock order is players by id, then any match, then its table.
    """
    ids = [each.id for each in (player, *others)]
    locked = list(Player.objects.select_for_update(no_key=True).filter(id__in=ids).order_by("id"))
    if player not in locked:
        raise NotAuthenticated("This player has just been deleted, or has signed in to an account.")
    return locked[locked.index(player)]


class Token(models.Model):
    """Only the secret's hash is kept. The secret is random and long, so a fast hash will do."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(null=True, blank=True, help_text="To the quarter hour.")

    def __str__(self) -> str:
        return self.name or str(self.id)

    @property
    def used_on(self) -> date | None:
        return self.used_at.date() if self.used_at else None


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


@transaction.atomic
def issue_token(player: Player, name: str = "") -> tuple[Token, str]:
    """Returns a new token and its secret, which cannot be shown again."""
    lock_players(player)
    secret = (PROGRAM_TOKEN_PREFIX if player.is_program else "ch_") + secrets.token_urlsafe(32)
    return Token.objects.create(player=player, name=name, digest=digest_of(secret)), secret
