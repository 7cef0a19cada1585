from contextlib import suppress
from typing import Any, ClassVar

from django.contrib.auth.models import AbstractBaseUser, PermissionsMixin, UserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

from cardhall.accounts.usernames import clean_username, fold, validate_username
from cardhall.players.names import LONGEST_NAME


class Accounts(UserManager["Account"]):
    use_in_migrations = False

    def named(self, username: str) -> models.QuerySet["Account"]:
        return self.filter(folded=fold(username))

    def get_by_natural_key(self, username: str | None) -> "Account":
        return self.named(username or "").get()


class Account(AbstractBaseUser, PermissionsMixin):
    """What a player signs in with. Their seats and history belong to the `Player`."""

    username = models.CharField(max_length=LONGEST_NAME, unique=True, validators=[validate_username])
    folded = models.TextField(unique=True, editable=False)
    email = models.EmailField(blank=True, db_index=True)
    is_staff = models.BooleanField("may use the admin", default=False)
    created_at = models.DateTimeField(default=timezone.now)

    objects: ClassVar[Accounts] = Accounts()

    USERNAME_FIELD = "username"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded, self.email = fold(self.username), self.email.lower()
        super().save(*args, **kwargs)

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        with suppress(ValidationError):
            return clean_username(username)
        return username
