"""Finds the players whose table has started or waits for them, while their page is not visible.

A match's `notify_at` says when to look at it next, so a match that sleeps costs nothing.
"""

from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.dispatch import Signal
from django.utils import timezone

from cardhall.matches.models import Match, Seat
from cardhall.matches.time_control import DAY_SECONDS
from cardhall.players.models import Player
from cardhall.push.models import Attention, Notification, Subscription
from cardhall.uptime.heartbeat import postponed

# A visible page has this long to report that it is visible, and a standing order to make its move.
GRACE = timedelta(seconds=4)
START_IS_NEWS_FOR = timedelta(minutes=5)
QUIET_AFTER = timedelta(minutes=1)

player_awaited = Signal()
"""Sent with `seat` when a table by the day begins to wait for its player, and again when they are to be reminded."""


def played_seats() -> QuerySet[Seat]:
    return Seat.objects.filter(status="playing", bot="", away=False, match__kind="table")


def waiting_by_day(player: Player) -> list[Seat]:
    """Returns the player's seats that a table by the day waits for, the most urgent first."""
    seats = played_seats().filter(player=player, match__turn_seconds__gte=DAY_SECONDS).select_related("match")
    awaited = filter(awaited_since, seats)
    return sorted(awaited, key=lambda seat: (not seat.match.deadline, seat.match.deadline, seat.id))


def awaited_since(seat: Seat) -> datetime | None:
    return seat.match.waiting_since if seat.number in seat.match.to_act else None


def remind_at(match: Match) -> datetime | None:
    reminder = match.time_control.reminder
    return match.deadline - reminder if match.deadline and reminder else None


def is_urgent(match: Match, now: datetime) -> bool:
    return (at := remind_at(match)) is not None and at <= now


def start_is_news_until(match: Match) -> datetime:
    return match.created_at + max(START_IS_NEWS_FOR, match.time_control.absence)


def look_again(seats: QuerySet[Seat]) -> None:
    """Has the notifier check those seats' matches again, as when a player subscribes or looks away."""
    for match_id in list((played_seats() & seats).values_list("match", flat=True)):
        Match.objects.filter(id=match_id).update(notify_at=timezone.now())


def queue_notifications() -> None:
    now = timezone.now()
    subscribed = Exists(Subscription.objects.filter(player=OuterRef("player")))
    reachable = played_seats().filter(Q(subscribed) | Q(match__turn_seconds__gte=DAY_SECONDS))
    due = Match.objects.filter(notify_at__lte=now).annotate(has_reader=Exists(reachable.filter(match=OuterRef("id"))))
    # A busy match with nobody to tell is left as it is, since its next move would only mark it again.
    for match in due.filter(Q(has_reader=True) | Q(notify_at__lt=now - QUIET_AFTER)):
        seats = (match.seats.all() & reachable).select_related("attention")
        following = min(filter(None, [tell_if_due(seat, now) for seat in seats]), default=None)
        Match.objects.filter(id=match.id, notify_at=match.notify_at).update(notify_at=following)


def tell_if_due(seat: Seat, now: datetime) -> datetime | None:
    """Returns when the seat next has news."""
    if (at := next_news_at(seat)) and at <= now:
        seat.attention = queue_for(seat, now)
        return next_news_at(seat)
    return at


def next_news_at(seat: Seat) -> datetime | None:
    if not hasattr(seat, "attention"):
        return seat.match.created_at + GRACE
    if not (wait := awaited_since(seat)):
        return None
    attention = seat.attention
    at = wait + GRACE if attention.told_of != wait else None if attention.reminded else remind_at(seat.match)
    return at and max(at, attention.looking_until)


@transaction.atomic
def queue_for(seat: Seat, now: datetime) -> Attention:
    """If workers race, only one of them queues each piece of news."""
    match, wait = seat.match, awaited_since(seat)
    told = {"told_of": wait, "reminded": bool(wait) and is_urgent(match, now)}
    attention, first = Attention.objects.get_or_create(seat=seat, defaults=told)
    if not (first or (wait and Attention.objects.filter(seat=seat).exclude(**told).update(**told))):
        return attention
    news = "reminder" if told["reminded"] else "start" if first and now < start_is_news_until(match) else "turn"
    if wait or news == "start":
        for subscription in Subscription.objects.filter(player=seat.player_id).select_for_update(no_key=True):
            Notification.objects.create(subscription=subscription, seat=seat, news=news, wait=wait)
    if wait and match.time_control.by_day:
        player_awaited.send(Seat, seat=seat)
    attention.refresh_from_db()
    return attention


def postpone_waits(gap: timedelta, now: datetime, **_: Any) -> None:
    """A wait is known by its start, which an outage puts off. It must not then be told again as a new one."""
    told = Attention.objects.filter(told_of__isnull=False, seat__status="playing")
    told.update(told_of=postponed("told_of", gap, now))
    Notification.objects.filter(wait__isnull=False).update(wait=postponed("wait", gap, now))
