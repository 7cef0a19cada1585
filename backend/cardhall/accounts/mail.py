"""Password resets wait in the database, so that neither Redis nor the mail server being away loses one."""

import logging
from datetime import timedelta

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.core.mail import send_mail
from django.template.loader import render_to_string
from django.utils import timezone

from cardhall.accounts.models import Account, ResetMail
from cardhall.matches.uptime import is_due

logger = logging.getLogger(__name__)

RESET_PAGE = "account_reset_password_from_key"
FIRST_PAUSE = timedelta(seconds=30)
MOST_ATTEMPTS = 6


def post_reset(account_id: int, language: str) -> None:
    fresh = {"language": language, "due_at": timezone.now(), "attempts": 0}
    ResetMail.objects.update_or_create(account_id=account_id, defaults=fresh)


def send_due() -> None:
    due = ResetMail.objects.filter(is_due(longest_pause=FIRST_PAUSE * 2**MOST_ATTEMPTS))
    for mail in due.select_related("account").order_by("id"):
        # Moving its due time on keeps other workers from sending it too.
        later, attempts = timezone.now() + FIRST_PAUSE * 2**mail.attempts, mail.attempts + 1
        if not due.filter(id=mail.id, attempts=mail.attempts).update(due_at=later, attempts=attempts):
            continue
        try:
            send_reset(mail.account, mail.language)
        except (OSError, ValueError) as error:
            logger.warning("Mail failed, at try %d of %d: %s", attempts, MOST_ATTEMPTS, type(error).__name__)
            if attempts < MOST_ATTEMPTS:
                continue
        ResetMail.objects.filter(id=mail.id, attempts=attempts).delete()


def send_reset(account: Account, language: str) -> None:
    """The key is made here, so that it is never stored."""
    if account.email:
        key = f"{user_pk_to_url_str(account)}-{default_token_generator.make_token(account)}"
        letter = render_to_string(
            [f"accounts/reset.{language.partition('-')[0]}.txt", "accounts/reset.en.txt"],
            {
                "hall": settings.HALL_NAME,
                "username": account.username,
                "link": settings.HEADLESS_FRONTEND_URLS[RESET_PAGE].format(key=key),
            },
        )
        subject, _, body = letter.partition("\n")
        send_mail(subject, body.lstrip(), None, [account.email])
