from contextlib import suppress
from typing import Any, ClassVar

from django.contrib.auth.models import AbstractBaseUser, PermissionsMixin, UserManager
from django.contrib.sessions.models import Session
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.db.models import Q
from django.utils import timezone

from cardhall.accounts.usernames import clean_username, validate_username
from cardhall.players.models import Player
from cardhall.players.names import LONGEST_NAME, fold, skeleton


class Accounts(UserManager["Account"]):
    use_in_migrations = False

    def named(self, username: str) -> models.QuerySet["Account"]:
        return self.filter(folded=fold(username))

    def named_like(self, username: str) -> models.QuerySet["Account"]:
        """Returns the accounts whose usernames could be mistaken for this one."""
        folded = fold(username)
        return self.filter(Q(folded=folded) | Q(skeleton=skeleton(username)) | Q(folded_skeleton=skeleton(folded)))

    def get_by_natural_key(self, username: str | None) -> "Account":
        return self.named(username or "").get()


class Account(AbstractBaseUser, PermissionsMixin):
    """A player's sign-in credentials. Their seats and history belong to the `Player`."""

    username = models.CharField(max_length=LONGEST_NAME, unique=True, validators=[validate_username])
    folded = models.TextField(unique=True, editable=False)
    # Where stored usernames look alike, only one of them has the skeleton, and the others have null.
    skeleton = models.TextField(unique=True, null=True, editable=False)  # noqa: DJ001
    folded_skeleton = models.TextField(unique=True, null=True, editable=False)  # noqa: DJ001
    email = models.EmailField(blank=True, db_index=True)
    confirmed_email = models.EmailField(blank=True, editable=False, help_text="The same, once it is confirmed.")
    turn_mail = models.BooleanField(default=False, db_default=False, help_text="Mail when a table by the day waits.")
    turn_mail_language = models.CharField(max_length=16, blank=True, db_default="")
    turns_mailed_at = models.DateTimeField(null=True, blank=True)
    is_staff = models.BooleanField("may use the admin", default=False)
    created_at = models.DateTimeField(default=timezone.now)

    objects: ClassVar[Accounts] = Accounts()

    USERNAME_FIELD = "username"
    password_was_shown = False

    @transaction.atomic
    def save(self, *args: Any, **kwargs: Any) -> None:
        if self._state.adding:
            self.set_username(self.username)
        self.email = self.email.lower()
        if not self.email_confirmed:
            self.confirmed_email = ""
        super().save(*args, **kwargs)

    @property
    def email_confirmed(self) -> bool:
        return bool(self.email) and self.email == self.confirmed_email

    def check_password(self, raw_password: str) -> bool:
        self.password_was_shown = super().check_password(raw_password)
        return self.password_was_shown

    def set_username(self, username: str) -> None:
        self.username, self.folded = username, fold(username)
        self.skeleton, self.folded_skeleton = skeleton(username), skeleton(self.folded)

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        with suppress(ValidationError):
            return clean_username(username)
        return username


class TransferCode(models.Model):
    """A single-use code that signs another browser in as this guest. Only its hash is stored."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="transfer_code")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Transfer code of {self.player}"


class AdminAccess(models.Model):
    """Records that a session has entered the account's password on the admin's login page."""

    session = models.OneToOneField(Session, models.CASCADE, related_name="+")
    account = models.ForeignKey(Account, models.CASCADE, related_name="+")
    granted_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Admin access {self.id}"


class Mail(models.Model):
    """An unsent mail. This table is the mail queue."""

    class Kind(models.TextChoices):
        RESET = "reset"
        CONFIRMATION = "confirmation"
        TURNS = "turns"

    account = models.ForeignKey(Account, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=16, choices=Kind, default=Kind.RESET)
    address = models.EmailField(default="", help_text="Nothing is sent if the account has another by then.")
    language = models.CharField(max_length=16)
    due_at = models.DateTimeField(default=timezone.now, help_text="When a worker may try.")
    attempts = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["account", "kind"], name="one_mail_of_a_kind_an_account")]

    def __str__(self) -> str:
        return f"Mail {self.id}"
