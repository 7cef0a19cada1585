"""Sends the notifications that `waits` queues.

Each notification stays in the database until a push service accepts it, or it is out of date.
"""

from concurrent.futures import Future
from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.utils import timezone

from cardhall.lib.queues import Backoff
from cardhall.matches.models import Seat
from cardhall.push import waits
from cardhall.push.delivery import LONGEST_TTL, Answer, send
from cardhall.push.models import Notification, Subscription

EVERY_SECONDS = 3
BACKOFF = Backoff(timedelta(seconds=10), longest=timedelta(hours=1))
BY_DAY_TOPIC = UUID(int=0).hex  # It has the form of any other topic, which is a match's id.

WORDS = {
    "en": {
        "turn": "It's your turn",
        "start": "Your table has started",
        "reminder": "Your time is running out",
        "tables": "{} tables wait for you",
    },
    "zh": {"turn": "轮到你了", "start": "你的牌桌开局了", "reminder": "你的时间快到了", "tables": "{} 张牌桌在等你"},
}

in_flight: dict[int, Future[Answer]] = {}


def sweep() -> None:
    """Queues and sends what is due. Each worker calls this on a timer, so it needs neither beat nor the broker."""
    record_answers()
    waits.queue_notifications()
    send_due()


def covered_seats(notification: Notification) -> list[Seat]:
    """Returns the waiting seats that the notification tells of. By the day, that is every one of its player's."""
    seat = notification.seat
    if notification.wait and seat.match.time_control.by_day:
        return waits.waiting_by_day(notification.subscription.player)
    is_theirs = seat.status == "playing" and seat.present and seat.player_id == notification.subscription.player_id
    return [seat] if is_theirs and notification.wait in (None, waits.awaited_since(seat)) else []


def time_to_live(notification: Notification, seats: list[Seat]) -> timedelta:
    """Returns how much longer the notification is worth delivering. For a turn, that is until the turn ends."""
    now = timezone.now()
    if not seats or (seats == [notification.seat] and notification.seat.attention.looking_until > now):
        return timedelta()
    match = seats[-1].match
    if notification.wait is None:
        return waits.start_is_news_until(match) - now
    return match.deadline - now if match.deadline else LONGEST_TTL


def message_for(notification: Notification, seats: list[Seat]) -> dict[str, str]:
    words, match = WORDS.get(notification.subscription.language, WORDS["en"]), seats[0].match
    news = "reminder" if waits.is_urgent(match, timezone.now()) else notification.news
    if len(seats) == 1:
        return {"title": words[news], "body": settings.HALL_NAME, "path": f"/matches/{match.id}"}
    return {"title": words[news], "body": f"{words['tables'].format(len(seats))} · {settings.HALL_NAME}", "path": "/"}


def send_due() -> None:
    due = Notification.objects.filter(BACKOFF.due()).exclude(id__in=in_flight)
    sent = set[tuple[int, str]]()
    # With a join, SQLite may scan every subscription to find that nothing is due.
    for notification in due.prefetch_related("subscription__player", "seat__match", "seat__attention").order_by("id"):
        subscription, match, seats = notification.subscription, notification.seat.match, covered_seats(notification)
        topic = BY_DAY_TOPIC if notification.wait and match.time_control.by_day else match.id.hex
        if (ttl := time_to_live(notification, seats)) <= timedelta() or (subscription.id, topic) in sent:
            notification.delete()
        elif BACKOFF.claim(notification):
            sent.add((subscription.id, topic))
            in_flight[notification.id] = send(subscription, message_for(notification, seats), topic, ttl)


def record_answers() -> None:
    """This runs in the sweeper, because each sending thread would need its own database connection."""
    for number in [number for number, future in in_flight.items() if future.done()]:
        answer, row = in_flight[number].result(), Notification.objects.filter(id=number)
        if answer.is_gone:
            Subscription.objects.filter(notifications__id=number).delete()
        elif not answer.is_transient:
            row.delete()
        elif answer.retry_after:
            row.update(due_at=timezone.now() + min(timedelta(seconds=answer.retry_after), BACKOFF.longest))
        del in_flight[number]
