"""Notifies players whose table has started or is waiting for them, while their page is not visible.

Each notification stays in the database until a push service accepts it, or it is out of date.
"""

from concurrent.futures import Future
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from cardhall.lib.database import claim_attempt
from cardhall.matches.models import Seat
from cardhall.push.delivery import LONGEST_TTL, Answer, send
from cardhall.push.models import Attention, Notification, Subscription
from cardhall.uptime.heartbeat import is_due

EVERY_SECONDS = 3
# A visible page has this long to report that it is visible.
GRACE = timedelta(seconds=4)
START_IS_NEWS_FOR = timedelta(minutes=5)
FIRST_PAUSE, LONGEST_PAUSE = timedelta(seconds=10), timedelta(hours=1)

WORDS = {
    "en": {"turn": "It's your turn", "start": "Your table has started"},
    "zh": {"turn": "轮到你了", "start": "你的牌桌开局了"},
}

in_flight: dict[int, Future[Answer]] = {}


def sweep() -> None:
    """It runs inside each worker, so it needs neither beat nor the broker."""
    record_answers()
    queue_notifications()
    send_due()


def queue_notifications() -> None:
    now, subscribed = timezone.now(), Exists(Subscription.objects.filter(player=OuterRef("player")))
    seats = Seat.objects.filter(subscribed, status="playing", bot="", away=False, match__kind="table")
    unseen = seats.filter(match__created_at__lt=now - GRACE).exclude(attention__looking_until__gt=now)
    for seat in unseen.select_related("match", "attention"):
        wait = wait_for(seat)
        if not hasattr(seat, "attention") or (wait and wait + GRACE < now and seat.attention.told_of != wait):
            queue_for(seat, wait, now)


def wait_for(seat: Seat) -> datetime | None:
    return seat.match.waiting_since if seat.number in seat.match.to_act else None


@transaction.atomic
def queue_for(seat: Seat, wait: datetime | None, now: datetime) -> None:
    """If workers race, only one of them queues the notifications for each turn."""
    _, first = Attention.objects.get_or_create(seat=seat, defaults={"told_of": wait})
    if first and now - seat.match.created_at < START_IS_NEWS_FOR:
        news = "start"
    elif wait and (first or Attention.objects.filter(seat=seat).exclude(told_of=wait).update(told_of=wait)):
        news = "turn"
    else:
        return
    for subscription in Subscription.objects.filter(player=seat.player_id).select_for_update(no_key=True):
        Notification.objects.create(subscription=subscription, seat=seat, news=news, wait=wait)


def time_to_live(notification: Notification) -> timedelta:
    """Returns how much longer the notification is worth delivering. For a turn, that is until the turn ends."""
    now, seat, match = timezone.now(), notification.seat, notification.seat.match
    is_theirs = seat.status == "playing" and seat.present and seat.player_id == notification.subscription.player_id
    if not is_theirs or seat.attention.looking_until > now or notification.wait not in (None, wait_for(seat)):
        return timedelta()
    if notification.wait is None:
        return match.created_at + START_IS_NEWS_FOR - now
    return match.deadline - now if match.deadline else LONGEST_TTL


def send_due() -> None:
    due = Notification.objects.filter(is_due(LONGEST_PAUSE)).exclude(id__in=in_flight)
    for notification in due.select_related("subscription", "seat__match", "seat__attention").order_by("id"):
        if (ttl := time_to_live(notification)) <= timedelta():
            notification.delete()
        elif claim_attempt(notification, min(FIRST_PAUSE * 2 ** min(notification.attempts, 10), LONGEST_PAUSE)):
            subscription, match = notification.subscription, notification.seat.match
            title = WORDS.get(subscription.language, WORDS["en"])[notification.news]
            message = {"title": title, "body": settings.HALL_NAME, "path": f"/matches/{match.id}"}
            in_flight[notification.id] = send(subscription, message, match.id.hex, ttl)


def record_answers() -> None:
    """This runs in the sweeper, because each sending thread would need its own database connection."""
    for number in [number for number, future in in_flight.items() if future.done()]:
        answer, row = in_flight[number].result(), Notification.objects.filter(id=number)
        if answer.is_gone:
            Subscription.objects.filter(notifications__id=number).delete()
        elif not answer.is_transient:
            row.delete()
        elif answer.retry_after:
            row.update(due_at=timezone.now() + timedelta(seconds=min(answer.retry_after, LONGEST_PAUSE.seconds)))
        del in_flight[number]
