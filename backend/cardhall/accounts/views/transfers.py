from datetime import datetime
from typing import Annotated

from pydantic import Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.accounts import transfers
from cardhall.accounts.refusals import AlreadySignedUp, CookieRequired, UnknownTransferCode
from cardhall.accounts.views.access import browser_player
from cardhall.accounts.views.guests import Session
from cardhall.api.limits import address
from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.games.core.shapes import Shape
from cardhall.lib.problems import TooOften
from cardhall.players.authentication import check_csrf
from cardhall.players.callers import caller_if_any
from cardhall.players.models import Player
from cardhall.players.sessions import become_guest, honour_sign_in_ticket
from cardhall.players.views import Me


class TransferCode(Shape):
    code: str
    """Shown only this once."""
    expires_at: datetime


class Transfer(Input):
    code: Annotated[str, Field(max_length=100)]


def browser_guest(request: Request) -> Player:
    if (player := browser_player(request)).guest:
        return player
    raise AlreadySignedUp


class TransferCodeView(APIView):
    @operation(
        "create_transfer_code", tag="accounts", answers={201: TransferCode}, refusals=[CookieRequired, AlreadySignedUp]
    )
    def post(self, request: Request) -> Response:
        """Makes a code with which another browser can become this guest too. It works once, for ten minutes."""
        code, expires_at = transfers.make_code(browser_guest(request))
        return Response(TransferCode(code=code, expires_at=expires_at), status=201)


class TransferView(APIView):
    permission_classes = ()

    @operation(
        "transfer_session",
        tag="accounts",
        body=Transfer,
        answers={200: Session},
        refusals=[UnknownTransferCode, CookieRequired, AlreadySignedUp, TooOften],
        public=True,
    )
    def post(self, request: Request, body: Transfer) -> Response:
        """Makes the browser the guest that a code is for. What it has played as another guest comes along."""
        newcomer = browser_guest(request) if caller_if_any(request) else None
        check_csrf(request)
        guest = transfers.redeem(body.code, address(request), newcomer, request.session.session_key)
        honour_sign_in_ticket(request._request)
        become_guest(request._request, guest)
        return Response(Session(player=Me.of(guest)))
