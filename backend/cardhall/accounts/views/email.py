"""An account's email address, the link that confirms it, and the choice to be mailed of turns."""

from contextlib import suppress
from typing import Annotated

from django.conf import settings
from django.db import transaction
from django.utils.translation import get_language_from_request
from pydantic import Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.accounts import addresses, mail
from cardhall.accounts.passwords import require_password
from cardhall.accounts.refusals import (
    EmailUnconfirmed,
    MailUnavailable,
    ResetUnavailable,
    UnknownConfirmation,
    WrongPassword,
)
from cardhall.accounts.views.access import ONLY_ACCOUNTS, Email, IsSignedIn, Password, browser_account, browser_player
from cardhall.accounts.views.account import AccountDetails
from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.games.core.shapes import Shape
from cardhall.lib.problems import TooOften
from cardhall.players.models import lock_players


class NewEmail(Input):
    email: Email | None
    """Null to keep no address."""
    password: Password


class Confirmation(Input):
    key: Annotated[str, Field(max_length=200)]
    """What follows the # in the mailed link."""


class Confirmed(Shape):
    username: str


class TurnMail(Input):
    wanted: bool


class EmailView(APIView):
    permission_classes = (IsSignedIn,)

    @operation(
        "set_email",
        tag="accounts",
        body=NewEmail,
        answers={200: AccountDetails},
        refusals=[*ONLY_ACCOUNTS, WrongPassword, TooOften],
    )
    def put(self, request: Request, body: NewEmail) -> Response:
        """Sets or removes the address for password resets and turn mail. A new one is mailed a link to confirm it."""
        account = browser_account(request)
        require_password(request, account.username, body.password)
        account.email = body.email or ""
        with transaction.atomic():
            lock_players(browser_player(request))
            account.save(update_fields=["email", "confirmed_email"])
            with suppress(TooOften):
                mail.queue_confirmation(account, get_language_from_request(request))
        return Response(AccountDetails.of(account))


class ConfirmationMailView(APIView):
    permission_classes = (IsSignedIn,)

    @operation(
        "send_email_confirmation", tag="accounts", answers={204: None}, refusals=[*ONLY_ACCOUNTS, ResetUnavailable]
    )
    def post(self, request: Request) -> Response:
        """Mails the link that confirms the account's address, if it has one that is not confirmed."""
        if not settings.SENDS_MAIL:
            raise ResetUnavailable
        with transaction.atomic():
            lock_players(browser_player(request))
            mail.queue_confirmation(browser_account(request), get_language_from_request(request))
        return Response(status=204)


class TurnMailView(APIView):
    permission_classes = (IsSignedIn,)

    @operation(
        "set_turn_mail",
        tag="accounts",
        body=TurnMail,
        answers={200: AccountDetails},
        refusals=[*ONLY_ACCOUNTS, MailUnavailable, EmailUnconfirmed],
    )
    def put(self, request: Request, body: TurnMail) -> Response:
        """Says whether to mail the account when tables by the day wait for it, in this request's language."""
        account = browser_account(request)
        if body.wanted and not settings.SENDS_MAIL:
            raise MailUnavailable
        if body.wanted and not account.email_confirmed:
            raise EmailUnconfirmed
        account.turn_mail, account.turn_mail_language = body.wanted, get_language_from_request(request)
        account.save(update_fields=["turn_mail", "turn_mail_language"])
        return Response(AccountDetails.of(account))


class ConfirmationView(APIView):
    permission_classes = ()

    @operation(
        "confirm_email",
        tag="accounts",
        body=Confirmation,
        answers={200: Confirmed},
        refusals=[UnknownConfirmation],
        public=True,
    )
    def post(self, request: Request, body: Confirmation) -> Response:
        """Confirms the address to which this key was mailed, within a week. Sending it again changes nothing."""
        return Response(Confirmed(username=addresses.confirm(body.key).username))
