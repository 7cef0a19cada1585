from django.db import models
from django.db.models import Q
from django.utils import timezone

from cardhall.matches.models import Seat


class Pricing(models.Model):
    """A seat whose choices wait to be priced. The row is deleted once they have been."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="pricing")
    due_at = models.DateTimeField(default=timezone.now, help_text="When a worker may take it.")
    attempts = models.PositiveSmallIntegerField(default=0, help_text="How many have.")

    def __str__(self) -> str:
        return f"Pricing of seat {self.seat_id}"


class Review(models.Model):
    """One seat's review. The unfinished rows are the work queue."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="review")
    deals = models.JSONField(default=list, help_text="The first `done` are played out, and any others only priced.")
    done = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(null=True, default=timezone.now, help_text="When a worker may take the next deal.")
    attempts = models.PositiveSmallIntegerField(default=0, help_text="How many have, since the last progress.")
    called_at = models.DateTimeField(null=True, help_text="When the player's waiting last sent for a worker.")
    loss = models.FloatField(null=True, help_text="Once finished: what its player's own mistakes cost, a deal.")

    class Meta:
        indexes = [models.Index(fields=["id"], condition=Q(due_at__isnull=False), name="reviews_unfinished")]

    def __str__(self) -> str:
        return f"Review {self.id}"

    @property
    def finished(self) -> bool:
        return self.due_at is None

    @property
    def priced(self) -> bool:
        return len(self.deals) == self.seat.match.edition.rules.deals


class Mistake(models.Model):
    """One of a player's own mistakes, as a position to practise. Its answer is the review's note with that `seq`."""

    review = models.ForeignKey(Review, models.CASCADE, related_name="mistakes", db_index=False)
    seq = models.PositiveIntegerField()
    deal = models.PositiveSmallIntegerField()
    cost = models.FloatField(null=True)
    kind = models.CharField(max_length=64, null=True, help_text="Empty in a review from before 1.2.")  # noqa: DJ001
    due_at = models.DateTimeField(null=True, default=timezone.now, help_text="Empty once it is learned.")
    to_solve = models.PositiveSmallIntegerField(default=1, help_text="How many more times, until it is learned.")
    tries = models.PositiveIntegerField(default=0)
    misses = models.PositiveIntegerField(default=0)
    tried_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["review", "seq"], name="one_mistake_a_seq")]

    def __str__(self) -> str:
        return f"Mistake {self.id}"
