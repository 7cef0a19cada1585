from uuid import UUID

from django.shortcuts import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.accounts import tokens
from cardhall.accounts.refusals import TooManyTokens
from cardhall.accounts.tokens import TokenSummary
from cardhall.accounts.views.access import ONLY_ACCOUNTS, IsSignedIn, browser_account
from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.api.responses import Page
from cardhall.lib.problems import NotFound
from cardhall.players.names import Name


class NewToken(Input):
    name: Name


class TokenPage(Page[TokenSummary]):
    pass


class IssuedToken(TokenSummary):
    token: str
    """Shown only this once. Send it as `Authorization: Bearer <token>`."""


class TokensView(APIView):
    permission_classes = (IsSignedIn,)

    @operation("list_tokens", tag="accounts", answers={200: TokenPage}, refusals=ONLY_ACCOUNTS)
    def get(self, request: Request) -> Response:
        """The account's tokens, newest first, without their secrets."""
        owned = browser_account(request).player.tokens.order_by("-created_at")
        return Response(TokenPage(results=[TokenSummary.of(token) for token in owned], next=None))

    @operation(
        "create_token",
        tag="accounts",
        body=NewToken,
        answers={201: IssuedToken},
        refusals=[*ONLY_ACCOUNTS, TooManyTokens],
    )
    def post(self, request: Request, body: NewToken) -> Response:
        """Makes a personal token, for an account signed in by cookie. It can play and read, and no more."""
        token, secret = tokens.issue_named(browser_account(request).player, body.name)
        return Response(IssuedToken(**dict(TokenSummary.of(token)), token=secret), status=201)


class TokenView(APIView):
    @operation("revoke_token", tag="accounts", answers={204: None}, refusals=[*ONLY_ACCOUNTS, NotFound])
    def delete(self, request: Request, id: UUID) -> Response:
        """Revokes a token, and ends any streams that it has open."""
        tokens.revoke(get_object_or_404(browser_account(request).player.tokens, id=id))
        return Response(status=204)
