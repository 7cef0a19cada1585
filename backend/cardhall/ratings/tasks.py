from celery import shared_task
from django.utils import timezone

from cardhall.ratings import ladder
from cardhall.ratings.models import Rating

BATCH = 50


@shared_task
def unlist_idle() -> None:
    """Takes those who have not played lately off the ladders, in short transactions."""
    idle = Rating.objects.exclude(ladder="").filter(played_at__lt=timezone.now() - ladder.ACTIVE_FOR)
    while batch := list(idle.values_list("id", flat=True)[:BATCH]):
        ladder.relist(Rating.objects.filter(id__in=batch))
