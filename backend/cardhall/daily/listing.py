"""The one way on to the leaderboard and off it, which keeps the tallies true."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from cardhall.daily.models import Attempt, Tally

# Leaves 16 bits for a score within the integers that JSON carries exactly.
IDS = 2**37


def sort_key(attempt: Attempt) -> int:
    """Score and start as one number, so that neighbours are a step along an index even amid a great tie."""
    assert attempt.score is not None
    return (-attempt.score if attempt.daily.edition.highest_wins else attempt.score) * IDS + attempt.id


@transaction.atomic
def amend(attempts: QuerySet[Attempt], **facts: object) -> None:
    """Change what is known of these attempts, then list or unlist each as it now deserves."""
    # Attempts are locked before tallies, and both by Daily, so that no two writers wait on each other.
    # The players are read after the lock, so a ban and a finish that race cannot miss one another.
    locked = attempts.select_for_update(of=["self"]).order_by("daily_id", "id").prefetch_related("daily", "player")
    for attempt in locked:
        for name, value in facts.items():
            setattr(attempt, name, value)
        if attempt.score is not None:
            attempt.sort_key = sort_key(attempt)
            deserved = attempt.why_unranked is None
            if deserved != attempt.listed:
                count(attempt, 1 if deserved else -1)
                attempt.listed = deserved
        attempt.save(update_fields=[*facts, "listed", "sort_key"])


def unlist_deleted(instance: Attempt, **_: Any) -> None:
    """However an attempt comes to be deleted, with its player or with its match."""
    attempt = Attempt.objects.select_for_update().filter(id=instance.id).first()
    if attempt and attempt.listed:
        count(attempt, -1)


def count(attempt: Attempt, change: int) -> None:
    tally, _ = Tally.objects.select_for_update().get_or_create(
        daily_id=attempt.daily_id,
        by_token=attempt.by_token,
        score=attempt.score,
        defaults={"deal_sums": [0] * len(attempt.deal_scores)},
    )
    tally.entries += change
    tally.deal_sums = [so_far + change * own for so_far, own in zip(tally.deal_sums, attempt.deal_scores, strict=True)]
    tally.save()
