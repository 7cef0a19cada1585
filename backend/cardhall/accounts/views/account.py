"""Routes that show, export and erase the caller's account."""

from datetime import datetime

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.accounts.erasure import erase_in_batches
from cardhall.accounts.export import Export, export
from cardhall.accounts.models import Account
from cardhall.accounts.passwords import require_password
from cardhall.accounts.refusals import CookieRequired, WrongPassword
from cardhall.accounts.views.access import (
    ONLY_ACCOUNTS,
    OwnsData,
    Password,
    browser_account,
)
from cardhall.api.limits import Rate
from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.games.core.shapes import Shape
from cardhall.gateway.bridge import until_disconnected
from cardhall.lib.problems import TooOften
from cardhall.matches.viewers import seats_played_by
from cardhall.matches.views.matches import PageQuery, newest_first
from cardhall.players.callers import caller_of, rate_limited_player

EXPORT_PAGES = Rate("export", 600, seconds=600)


class AccountDetails(Shape):
    username: str
    email: str | None
    email_confirmed: bool
    """Until it is, the address is sent only the link that confirms it, and resets that are asked for."""
    turn_mail: bool
    """Whether the address, while it is confirmed, is mailed when a table by the day waits."""
    created_at: datetime

    @classmethod
    def of(cls, account: Account) -> "AccountDetails":
        return cls(
            username=account.username,
            email=account.email or None,
            email_confirmed=account.email_confirmed,
            turn_mail=account.turn_mail,
            created_at=account.created_at,
        )


class Erasure(Input):
    password: Password = ""
    """A guest has none to give."""


class AccountView(APIView):
    @operation("get_account", tag="accounts", answers={200: AccountDetails}, refusals=ONLY_ACCOUNTS)
    def get(self, request: Request) -> Response:
        """The account that the browser is signed in to."""
        return Response(AccountDetails.of(browser_account(request)))


class ExportView(APIView):
    permission_classes = (OwnsData,)
    admits_banned = True

    @operation(
        "export_my_data", tag="accounts", query=PageQuery, answers={200: Export}, refusals=[CookieRequired, TooOften]
    )
    def get(self, request: Request, query: PageQuery) -> Response:
        """All that the server keeps about the caller, with the record of each match whose seed is public.

        An account must ask by cookie. A guest may ask by token too, and a ban stops neither.
        """
        player = rate_limited_player(request, EXPORT_PAGES)
        seats, following = newest_first(request, seats_played_by(player), query)
        return Response(export(player, until_disconnected(request, seats), following))


class ErasureView(APIView):
    permission_classes = (OwnsData,)
    admits_banned = True

    @operation(
        "erase_me",
        tag="accounts",
        body=Erasure,
        answers={204: None},
        refusals=[CookieRequired, WrongPassword, TooOften],
    )
    def post(self, request: Request, body: Erasure) -> Response:
        """Deletes the caller for good, with their account, tokens, programs and solo matches.

        Matches with other people stay whole. The seat loses its name, and a bot finishes any that is in play.
        An account must ask by cookie. A guest may ask by token too, and a ban stops neither.
        """
        player = caller_of(request).player
        if player.user:
            require_password(request, player.user.username, body.password)
        erase_in_batches(player)
        # A banned browser keeps its session, because that is how the ban still recognises it.
        if not (caller_of(request).token or player.banned):
            request.session.flush()
        return Response(status=204)
