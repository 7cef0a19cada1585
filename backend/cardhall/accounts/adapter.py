"""Adapts django-allauth to our usernames, players and mail queue."""

from contextlib import suppress
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.forms import Form
from django.http import HttpRequest
from django.utils.translation import get_language_from_request

from cardhall.accounts.mail import queue_reset
from cardhall.accounts.models import Account
from cardhall.accounts.passwords import refuse_banned
from cardhall.accounts.signup import sign_up
from cardhall.accounts.usernames import clean_username
from cardhall.lib.problems import TooOften
from cardhall.players.sessions import guest_of


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def clean_username(self, username: str, shallow: bool = False) -> str:
        name = clean_username(username)
        if not shallow and Account.objects.named_like(name).exists():
            raise self.validation_error("username_taken")
        return name

    def save_user(self, request: HttpRequest, user: Account, form: Form, commit: bool = True) -> Account:
        given = form.cleaned_data
        return sign_up(request, given["username"], given["password"], given["email"], guest_of(request))

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Account | None:
        """A banned player may sign in to export or erase, but not if that would merge this browser's guest."""
        account: Account | None = super().authenticate(request, **credentials)
        if account and guest_of(request):
            refuse_banned(account)
        return account

    def send_password_reset_mail(self, user: Account, email: str, context: dict[str, Any]) -> None:
        """allauth calls this for each account that has the address, and one mail covers them all."""
        if not getattr(self.request, "reset_is_queued", False):
            self.request.reset_is_queued = True
            # Neither a rate-limit error nor the mail server's response time may reveal who has an account.
            with suppress(TooOften):
                queue_reset(user, get_language_from_request(self.request))
