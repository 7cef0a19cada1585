from django.contrib.sessions.models import Session
from django.db import models
from django.utils import timezone

from cardhall.matches.models import Seat
from cardhall.players.models import Player, Token

LONGEST_ENDPOINT = 2000


class Key(models.Model):
    """A single row with the VAPID private key, which identifies this install to push services."""

    pem = models.TextField(editable=False)

    def __str__(self) -> str:
        return "Push key"


class Subscription(models.Model):
    """One browser's push subscription. It is deleted with its session or token. Both may be null."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="subscriptions")
    session = models.ForeignKey(Session, models.CASCADE, null=True, related_name="+")
    token = models.ForeignKey(Token, models.CASCADE, null=True, related_name="+")
    endpoint = models.CharField(max_length=LONGEST_ENDPOINT, unique=True)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=32)
    language = models.CharField(max_length=2)
    origin = models.CharField(max_length=300, help_text="Ours, which a push service wants as a contact.")
    renewed_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Subscription {self.id}"


class Attention(models.Model):
    """What a seat's player has seen or been sent. With no row, they have not been told that the match began."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="attention")
    looking_until = models.DateTimeField(default=timezone.now, help_text="Their page is in sight.")
    told_of = models.DateTimeField(null=True, help_text="The `waiting_since` of the last wait that they were sent.")
    reminded = models.BooleanField(default=False, db_default=False, help_text="Of that wait.")
    seen = models.PositiveIntegerField(default=0, db_default=0, help_text="The last entry that their page showed.")

    def __str__(self) -> str:
        return f"Attention of {self.seat}"


class Notification(models.Model):
    """A notification that no push service has accepted yet. This table is the queue."""

    subscription = models.ForeignKey(Subscription, models.CASCADE, related_name="notifications")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    news = models.CharField(max_length=8)
    wait = models.DateTimeField(null=True, help_text="The `waiting_since` of the turn that it tells of.")
    due_at = models.DateTimeField(default=timezone.now, help_text="When a worker may try.")
    attempts = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return f"Notification {self.id}"
