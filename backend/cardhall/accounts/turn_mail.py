"""The optional mail that tells a player which tables by the day wait for them, and the link that stops it."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core import signing
from django.utils import timezone

from cardhall.accounts.models import Account
from cardhall.matches.models import Match
from cardhall.push import waits
from cardhall.tables.models import Table

LEAST_INTERVAL = timedelta(hours=1)
HOUR = timedelta(hours=1)


def is_wanted(account: Account) -> bool:
    return settings.SENDS_MAIL and account.turn_mail and account.email_confirmed


def context_for(account: Account) -> dict[str, Any] | None:
    """Returns the template's context, or None if nothing is new since the last mail."""
    now, last = timezone.now(), account.turns_mailed_at
    matches = [seat.match for seat in waits.waiting_by_day(account.player)] if is_wanted(account) else []
    news = [waits.remind_at(match) if waits.is_urgent(match, now) else match.waiting_since for match in matches]
    if not any(at and not (last and at <= last <= now) for at in news):
        return None
    names = dict(Table.objects.filter(match__in=matches).values_list("match", "name"))
    return {
        "tables": [{"name": names.get(match.id), "match": match, **time_left(match)} for match in matches],
        "urgent": waits.is_urgent(matches[0], now),
        "stop_url": f"{settings.PUBLIC_URL}/stop-mail/{signer().sign(str(account.id))}",
    }


def time_left(match: Match) -> dict[str, int]:
    """The server knows nobody's time zone, so the mail gives a span and not a time of day."""
    if not match.deadline:
        return {}
    hours = max(1, round((match.deadline - timezone.now()) / HOUR))
    return {"days": hours // 24} if hours >= 48 else {"hours": hours}


def signer() -> signing.Signer:
    """The web client drops whatever follows a full stop in a link, so the parts are divided by a slash."""
    return signing.Signer(sep="/", salt="stop-mail")


def stop(key: str) -> bool:
    """Returns whether the key is good. It never expires, since all that it can do is stop this mail."""
    with suppress(signing.BadSignature):
        Account.objects.filter(id=int(signer().unsign(key))).update(turn_mail=False)
        return True
    return False
