"""Permissions for the account routes. A token can play and read, but managing the account needs the cookie."""

from typing import Annotated, Any

from django.core.exceptions import ValidationError
from django.forms import EmailField
from pydantic import AfterValidator, Field
from rest_framework.request import Request

from cardhall.accounts.models import Account
from cardhall.accounts.passwords import LONGEST_PASSWORD
from cardhall.accounts.refusals import AccountRequired, CookieRequired
from cardhall.players.callers import caller_of
from cardhall.players.models import Player
from cardhall.players.permissions import IsAdmittedPlayer, IsPlayer

ONLY_ACCOUNTS = [CookieRequired, AccountRequired]


def clean_email(text: str) -> str:
    try:
        return str(EmailField(required=False).clean(text))
    except ValidationError:
        raise ValueError("not an email address") from None


Email = Annotated[str, Field(max_length=254), AfterValidator(clean_email)]
# allauth's forms trim a password and refuse a NUL in it, and one password must work by either route.
Password = Annotated[str, Field(max_length=LONGEST_PASSWORD, pattern=r"^[^\x00]*$"), AfterValidator(str.strip)]


def browser_player(request: Request) -> Player:
    caller = caller_of(request)
    if caller.token:
        raise CookieRequired
    return caller.player


def browser_account(request: Request) -> Account:
    if account := browser_player(request).user:
        return account
    raise AccountRequired


class OwnsData(IsPlayer):
    """Accepts a guest's token, which may be their only credential, but not an account's, which programs hold."""

    def has_permission(self, request: Request, view: Any) -> bool:
        return super().has_permission(request, view) and (
            caller_of(request).player.guest or bool(browser_player(request))
        )


class IsSignedIn(IsAdmittedPlayer):
    def has_permission(self, request: Request, view: Any) -> bool:
        return super().has_permission(request, view) and bool(browser_account(request))
