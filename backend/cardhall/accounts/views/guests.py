"""Becoming a guest, by token or by cookie."""

from django.db import transaction
from django.middleware.csrf import get_token
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.accounts.admission import Invitation, WrongInvitation, admit_guest
from cardhall.api.limits import Rate, address
from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.games.core.shapes import Shape
from cardhall.players.authentication import check_csrf
from cardhall.players.callers import caller_if_any
from cardhall.players.models import Player, issue_token
from cardhall.players.names import Name
from cardhall.players.sessions import become_guest, issue_sign_in_ticket
from cardhall.players.views import Me

NEW_GUESTS = Rate("guests", 300, seconds=600)


class NewGuest(Input):
    name: Name | None = None
    invitation: Invitation | None = None
    """Where the hall needs one: its code or, if `tables_invite`, an open table's code or link."""


class Credentials(Shape):
    token: str
    """Shown only this once. Send it as `Authorization: Bearer <token>`."""
    player: Me


class Session(Shape):
    player: Me | None


class SignInTicket(Shape):
    ticket: str | None
    """Null unless the caller is a guest, by cookie."""


def create_guest(request: Request, guest: NewGuest) -> Player:
    admit_guest(request, guest.invitation)
    NEW_GUESTS.spend(address(request))
    return Player.objects.create(name=guest.name or "")


class GuestsView(APIView):
    permission_classes = ()

    @operation(
        "create_guest",
        tag="players",
        body=NewGuest,
        answers={201: Credentials},
        refusals=[WrongInvitation],
        public=True,
    )
    def post(self, request: Request, body: NewGuest) -> Response:
        """Makes a player with no account, and a token to play with. Sets no cookie."""
        with transaction.atomic():
            player = create_guest(request, body)
            _, secret = issue_token(player)
        return Response(Credentials(token=secret, player=Me.of(player)), status=201)


class SessionView(APIView):
    permission_classes = ()

    @operation("get_session", tag="players", answers={200: Session}, public=True)
    def get(self, request: Request) -> Response:
        """Says who the browser's cookie belongs to, if anyone, and sets the `csrftoken` cookie."""
        get_token(request._request)
        caller = caller_if_any(request)
        return Response(Session(player=Me.of(caller.player) if caller else None))

    @operation(
        "open_session", tag="players", body=NewGuest, answers={200: Session}, refusals=[WrongInvitation], public=True
    )
    def post(self, request: Request, body: NewGuest) -> Response:
        """Makes the browser a guest, by a cookie that lasts a rolling year, unless it is a player already."""
        if caller := caller_if_any(request):
            return Response(Session(player=Me.of(caller.player)))
        check_csrf(request)
        player = create_guest(request, body)
        become_guest(request._request, player)
        return Response(Session(player=Me.of(player)))


class SignInTicketView(APIView):
    permission_classes = ()

    @operation("create_sign_in_ticket", tag="players", answers={200: SignInTicket}, public=True)
    def post(self, request: Request) -> Response:
        """Gives a guest's browser a new session cookie, which it keeps when it next signs in, signs up or transfers.

        Send the ticket with that request, as `X-Sign-In-Ticket`. The browser is then signed in even if it misses
        the answer.
        """
        caller = caller_if_any(request)
        if not (caller and caller.player.guest and not caller.token):
            return Response(SignInTicket(ticket=None))
        NEW_GUESTS.spend(address(request))
        return Response(SignInTicket(ticket=issue_sign_in_ticket(request._request)))
