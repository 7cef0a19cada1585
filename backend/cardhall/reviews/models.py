from django.db import models
from django.db.models import Q
from django.utils import timezone

from cardhall.matches.models import Seat


class Review(models.Model):
    """One seat's review. Until it is finished, this row is also its place in the queue."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="review")
    deals = models.JSONField(default=list, help_text="The review of each deal so far.")
    done = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(null=True, default=timezone.now, help_text="When a worker may take the next deal.")
    attempts = models.PositiveSmallIntegerField(default=0, help_text="How many have, since the last progress.")
    called_at = models.DateTimeField(null=True, help_text="When the player's waiting last sent for a worker.")

    class Meta:
        indexes = [models.Index(fields=["id"], condition=Q(due_at__isnull=False), name="reviews_unfinished")]

    def __str__(self) -> str:
        return f"Review {self.id}"

    @property
    def finished(self) -> bool:
        return self.due_at is None
