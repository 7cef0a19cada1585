import secrets
import uuid

from django.db import models
from django.db.models import QuerySet
from django.utils import timezone

from cardhall.players.models import Player
from cardhall.players.names import LONGEST_NAME

CODE_LENGTH = 20


def new_code() -> str:
    return secrets.token_hex(CODE_LENGTH // 2)


class Circle(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=LONGEST_NAME)
    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code, editable=False)
    removed = models.ManyToManyField(Player, related_name="+", help_text="Those whom its present link does not admit.")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def roster(self) -> "QuerySet[Member]":
        """Returns the members in the order that they joined, without any who are banned."""
        return self.members.filter(player__banned=False).select_related("player").order_by("id")

    def owner(self) -> Player | None:
        """Returns the earliest member, so that a circle still has an owner after its creator leaves."""
        first = self.roster().first()
        return first.player if first else None

    def player_ids(self) -> list[uuid.UUID]:
        return list(self.members.values_list("player_id", flat=True))


class Member(models.Model):
    circle = models.ForeignKey(Circle, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["circle", "player"], name="one_member_a_circle_and_player")]

    def __str__(self) -> str:
        return f"{self.player} in {self.circle}"
