"""Signing up and in for programs, which get a token where a browser would get a cookie."""

from django.conf import settings
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.accounts.admission import Invitation, SignUpsClosed, WrongInvitation, admit_account
from cardhall.accounts.merge import merge
from cardhall.accounts.models import Account
from cardhall.accounts.passwords import refuse_banned, require_password
from cardhall.accounts.refusals import AlreadySignedUp, UsernameTaken, WeakPassword, WrongPassword
from cardhall.accounts.signup import sign_up
from cardhall.accounts.tokens import issue_for_sign_in
from cardhall.accounts.views.access import Email, Password
from cardhall.accounts.views.guests import Credentials
from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.games.core.shapes import Shape
from cardhall.lib.problems import TooOften
from cardhall.players.callers import caller_if_any, player_of
from cardhall.players.models import Player
from cardhall.players.names import Name
from cardhall.players.views import Me


class SignIn(Input):
    username: Name
    password: Password


class SignUp(SignIn):
    email: Email | None = None
    """It is used only to reset the password and, if asked for, to mail turns."""
    invitation: Invitation | None = None
    """Where the hall needs one, as for a new guest. A guest who signs up needs none."""


class AccountPolicy(Shape):
    password_reset: bool
    """Whether this server can send the mail that resets a password."""


def token_holder(request: Request) -> Player | None:
    caller = caller_if_any(request)
    return caller.player if caller and caller.token else None


def credentials(account: Account) -> Response:
    player = player_of(account)
    return Response(Credentials(token=issue_for_sign_in(player), player=Me.of(player)), status=201)


class SignUpView(APIView):
    permission_classes = ()

    @operation(
        "sign_up",
        tag="accounts",
        body=SignUp,
        answers={201: Credentials},
        refusals=[UsernameTaken, AlreadySignedUp, WeakPassword, SignUpsClosed, WrongInvitation],
        public=True,
    )
    def post(self, request: Request, body: SignUp) -> Response:
        """Makes an account and a token for it. Sets no cookie.

        Send a guest's token, and the account keeps that player's id and matches. The new token replaces the guest's.
        """
        guest = token_holder(request)
        if guest and not guest.guest:
            raise AlreadySignedUp
        admit_account(request, body.invitation, guest)
        return credentials(sign_up(request, body.username, body.password, body.email or "", guest))


class SignInView(APIView):
    permission_classes = ()

    @operation(
        "sign_in",
        tag="accounts",
        body=SignIn,
        answers={201: Credentials},
        refusals=[WrongPassword, TooOften],
        public=True,
    )
    def post(self, request: Request, body: SignIn) -> Response:
        """Makes a token for an account, which lasts until it is revoked or the password changes. Sets no cookie.

        Send a guest's token, and that guest's matches join the account's. The guest and its token are then gone.
        """
        account = require_password(request, body.username, body.password)
        refuse_banned(account)
        if guest := token_holder(request):
            merge(guest, player_of(account))
        return credentials(account)


class PolicyView(APIView):
    permission_classes = ()

    @operation("get_account_policy", tag="accounts", answers={200: AccountPolicy}, public=True)
    def get(self, request: Request) -> Response:
        """What this server's operator has made possible for accounts."""
        return Response(AccountPolicy(password_reset=settings.SENDS_MAIL))
