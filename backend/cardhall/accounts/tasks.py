from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from celery import shared_task
from django.conf import settings
from django.core.mail import send_mail
from django.template.loader import render_to_string

from cardhall.accounts import purging
from cardhall.accounts.models import Account

RESET_PAGE = "account_reset_password_from_key"


@shared_task(autoretry_for=(OSError,), retry_backoff=15, max_retries=4)
def send_reset_mail(account_id: int, language: str) -> None:
    """The key is made here, so that it is never in the broker or in a log of the task."""
    if account := Account.objects.filter(id=account_id).exclude(email="").first():
        key = f"{user_pk_to_url_str(account)}-{default_token_generator.make_token(account)}"
        letter = render_to_string(
            [f"accounts/reset.{language.partition('-')[0]}.txt", "accounts/reset.en.txt"],
            {"username": account.username, "link": settings.HEADLESS_FRONTEND_URLS[RESET_PAGE].format(key=key)},
        )
        subject, _, body = letter.partition("\n")
        send_mail(subject, body.lstrip(), None, [account.email])


@shared_task
def purge_idle_guests() -> None:
    purging.purge_idle_guests()
