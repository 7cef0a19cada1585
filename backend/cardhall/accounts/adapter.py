"""Fits django-allauth to our names, our players and our mail."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.forms import Form
from django.http import HttpRequest
from django.utils.translation import get_language_from_request

from cardhall.accounts.mail import post_reset
from cardhall.accounts.models import Account
from cardhall.accounts.signup import sign_up
from cardhall.accounts.tasks import send_due_mail
from cardhall.accounts.usernames import clean_username
from cardhall.outages import queue
from cardhall.players.callers import guest_of


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def clean_username(self, username: str, shallow: bool = False) -> str:
        name = clean_username(username)
        if not shallow and Account.objects.named_like(name).exists():
            raise self.validation_error("username_taken")
        return name

    def save_user(self, request: HttpRequest, user: Account, form: Form, commit: bool = True) -> Account:
        given = form.cleaned_data
        return sign_up(request, given["username"], given["password"], given["email"], guest_of(request))

    def send_password_reset_mail(self, user: Account, email: str, context: dict[str, Any]) -> None:
        # Sent by a worker, so that neither the time taken nor a mail server's fault says who has an account.
        post_reset(user.id, get_language_from_request(self.request))
        queue(send_due_mail)
