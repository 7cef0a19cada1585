from django.db import models
from django.utils import timezone


class Uptime(models.Model):
    """The one row says when a web process last reached the database: see `heartbeat`."""

    at = models.DateTimeField()
    next_at = models.DateTimeField(help_text="When the next is due.")
    settled_at = models.DateTimeField(default=timezone.now, help_text="The time as far as it can be believed.")

    def __str__(self) -> str:
        return f"Up at {self.at}"


class CheckIn(models.Model):
    """The last time that a process reported under this name, such as a queue's: see `workers`."""

    name = models.CharField(max_length=32, primary_key=True)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.name} at {self.at}"
