"""The mail queue. It is stored in the database, so an outage of Redis or the mail server loses nothing."""

import logging
import re
from datetime import timedelta
from typing import Any

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.core.mail import EmailMessage
from django.dispatch import receiver
from django.template.loader import render_to_string
from django.utils import timezone

from cardhall.accounts import turn_mail
from cardhall.accounts.addresses import confirmation_key
from cardhall.accounts.models import Account, Mail
from cardhall.api.limits import Rate
from cardhall.lib.queues import Backoff
from cardhall.matches.models import Seat
from cardhall.players.models import digest_of
from cardhall.push.waits import player_awaited

logger = logging.getLogger(__name__)

BACKOFF = Backoff(timedelta(seconds=30), longest=timedelta(minutes=32))
MOST_ATTEMPTS = 6
ACCOUNTS_A_RESET = 20

# The two limits are separate, so that a stranger's sign-ups cannot use up someone's password resets.
RESETS = Rate("reset-mails", 5, seconds=3600)
CONFIRMATIONS = Rate("confirmation-mails", 5, seconds=24 * 3600)


def mailbox(address: str) -> str:
    """Returns a rate-limit key that ignores dots and a +tag, as many mail providers do."""
    return digest_of(re.sub(r"\.|\+[^@]*", "", address))


def queue_reset(account: Account, language: str) -> None:
    """Queues one mail, which covers every account that has this account's address."""
    RESETS.spend(mailbox(account.email))
    enqueue(account, Mail.Kind.RESET, language)


def queue_confirmation(account: Account, language: str) -> None:
    if settings.SENDS_MAIL and account.email and not account.email_confirmed:
        CONFIRMATIONS.spend(account.id)
        CONFIRMATIONS.spend(mailbox(account.email))
        enqueue(account, Mail.Kind.CONFIRMATION, language)


@receiver(player_awaited)
def queue_turns(seat: Seat, **_: Any) -> None:
    """The mail is written when it is sent, so one covers all that waits by then."""
    if (account := seat.player and seat.player.user) and turn_mail.is_wanted(account):
        enqueue(account, Mail.Kind.TURNS, account.turn_mail_language)


def enqueue(account: Account, kind: Mail.Kind, language: str) -> None:
    fresh = {"address": account.email, "language": language, "due_at": timezone.now(), "attempts": 0}
    Mail.objects.update_or_create(account=account, kind=kind, defaults=fresh)


def send_due() -> None:
    due = Mail.objects.filter(BACKOFF.due())
    now = timezone.now()
    due = due.exclude(kind=Mail.Kind.TURNS, account__turns_mailed_at__range=(now - turn_mail.LEAST_INTERVAL, now))
    for mail in due.select_related("account").order_by("id"):
        if not BACKOFF.claim(mail):
            continue
        try:
            # A mail that has failed in some other way runs out of attempts too.
            if mail.attempts <= MOST_ATTEMPTS and mail.address == mail.account.email:
                send(mail)
        except (OSError, ValueError) as error:
            logger.warning("Mail failed, at try %d of %d: %s", mail.attempts, MOST_ATTEMPTS, type(error).__name__)
            if mail.attempts < MOST_ATTEMPTS:
                continue
        Mail.objects.filter(id=mail.id, attempts=mail.attempts).delete()


def send(mail: Mail) -> None:
    """Keys are generated here, so they are never stored. Secret ones go in the fragment, which no server logs."""
    context: dict[str, Any] = {"hall": settings.HALL_NAME, "url": settings.PUBLIC_URL}
    headers, now = {}, timezone.now()
    if mail.kind == Mail.Kind.TURNS:
        if not (waiting := turn_mail.context_for(mail.account)):
            return
        context |= waiting
        # These let a mail program stop the mail with one click, as in RFC 8058.
        headers = {
            "List-Unsubscribe": f"<{context['stop_url']}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        }
    elif mail.kind == Mail.Kind.RESET:
        accounts = Account.objects.filter(email=mail.address).order_by("-confirmed_email", "id")[:ACCOUNTS_A_RESET]
        context["resets"] = [(account, reset_key(account)) for account in accounts]
    else:
        context["key"] = confirmation_key(mail.account)
    templates = [f"accounts/{mail.kind}.{language}.txt" for language in (mail.language.partition("-")[0], "en")]
    subject, _, body = render_to_string(templates, context).partition("\n")
    EmailMessage(subject, body.lstrip(), to=[mail.address], headers=headers).send()
    if mail.kind == Mail.Kind.TURNS:
        Account.objects.filter(id=mail.account_id).update(turns_mailed_at=now)


def reset_key(account: Account) -> str:
    return f"{user_pk_to_url_str(account)}-{default_token_generator.make_token(account)}"
