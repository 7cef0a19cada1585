"""Finds the seats whose tables have started or wait for them, while their pages are out of sight."""

from concurrent.futures import Future
from datetime import datetime, timedelta

from celery import shared_task
from django.conf import settings
from django.db.models import Exists, OuterRef
from django.utils import timezone

from cardhall.matches.models import Seat
from cardhall.push.delivery import send
from cardhall.push.models import Attention, Subscription

# A page in sight has this long to say so.
GRACE = timedelta(seconds=4)
START_IS_NEWS_FOR = timedelta(minutes=5)

WORDS = {
    "en": {"turn": "It's your turn", "start": "Your table has started"},
    "zh": {"turn": "轮到你了", "start": "你的牌桌开局了"},
}


@shared_task
def call_players() -> None:
    send_due()


def send_due() -> list[Future[None]]:
    now, subscribed = timezone.now(), Exists(Subscription.objects.filter(player=OuterRef("player")))
    seats = Seat.objects.filter(subscribed, status="playing", bot="", away=False, match__kind="table")
    unseen = seats.filter(match__created_at__lt=now - GRACE).exclude(attention__looking_until__gt=now)
    sending = []
    for seat in unseen.select_related("match", "attention"):
        if news := claim_news(seat, now):
            for subscription in Subscription.objects.filter(player=seat.player_id):
                words = {"title": WORDS[subscription.language][news], "body": settings.HALL_NAME}
                sending.append(send(subscription, {**words, "path": f"/matches/{seat.match.id}"}, seat.match.id.hex))
    return [each for each in sending if each]


def claim_news(seat: Seat, now: datetime) -> str | None:
    """Of workers that race, one is given each wait."""
    match = seat.match
    wait = match.waiting_since if seat.number in match.to_act else None
    if not hasattr(seat, "attention"):
        _, first = Attention.objects.get_or_create(seat=seat, defaults={"told_of": wait})
        return "start" if first and now - match.created_at < START_IS_NEWS_FOR else "turn" if first and wait else None
    if wait and wait + GRACE < now and seat.attention.told_of != wait:
        return "turn" if Attention.objects.filter(seat=seat).exclude(told_of=wait).update(told_of=wait) else None
    return None
