from typing import Annotated
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.middleware.csrf import get_token
from pydantic import Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.limits import Rate, address
from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.games.shapes import Shape
from cardhall.players.callers import IsPlayer, become_guest, caller_if_any, caller_of, check_csrf, issue_sign_in_ticket
from cardhall.players.door import Invitation, WrongInvitation, admit_guest
from cardhall.players.models import FACES, Player, issue_token, player_changed, player_renamed
from cardhall.players.names import Name
from cardhall.problems import problem

NEW_GUESTS = Rate("guests", 300, seconds=600)

AccountName = problem(403, "account_name", "An account goes by its username.")


class Me(Shape):
    id: UUID
    name: str
    """Empty for a guest who has given none."""
    guest: bool
    face: int
    """The number of the player's portrait, from 0."""

    @classmethod
    def of(cls, player: Player) -> "Me":
        return cls(id=player.id, name=player.name, guest=player.guest, face=player.face)


class NewGuest(Input):
    name: Name | None = None
    invitation: Invitation | None = None
    """Where the hall needs one: its code or, if `tables_invite`, an open table's code or link."""


class NewName(Input):
    name: Name


class NewFace(Input):
    face: Annotated[int, Field(ge=0, lt=FACES)]


class Credentials(Shape):
    token: str
    """Shown only this once. Send it as `Authorization: Bearer <token>`."""
    player: Me


class Session(Shape):
    player: Me | None


class SignInTicket(Shape):
    ticket: str | None
    """Null unless the caller is a guest, by cookie."""


class Hall(Shape):
    name: str
    privacy_url: str | None
    """The operator's own privacy page."""
    sign_ups_open: bool
    account_required: bool
    """There are no new guests, and nothing can be played or seen without an account."""
    invitation_required: bool
    """A new guest or account must send an `invitation`, and nothing can be seen without credentials."""
    tables_invite: bool
    """An open table's code is an invitation too, and anyone who has it can see who sits there."""
    listing: bool
    """Tables may be listed in the lobby."""


def create_guest(request: Request, guest: NewGuest) -> Player:
    admit_guest(request, guest.invitation)
    NEW_GUESTS.spend(address(request))
    return Player.objects.create(name=guest.name or "")


class HallView(APIView):
    permission_classes = ()

    @operation("get_hall", tag="players", answers={200: Hall}, public=True)
    def get(self, request: Request) -> Response:
        """What the operator calls this hall, and whom they let in."""
        return Response(
            Hall(
                name=settings.HALL_NAME,
                privacy_url=settings.PRIVACY_URL or None,
                sign_ups_open=settings.SIGN_UPS,
                account_required=settings.REQUIRE_ACCOUNT,
                invitation_required=bool(settings.INVITATION),
                tables_invite=settings.TABLES_INVITE,
                listing=settings.LISTING,
            )
        )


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


class MeView(APIView):
    permission_classes = (IsPlayer,)

    @operation("get_me", tag="players", answers={200: Me})
    def get(self, request: Request) -> Response:
        """The player that the credentials belong to."""
        return Response(Me.of(caller_of(request).player))

    @operation("rename_me", tag="players", body=NewName, answers={200: Me}, refusals=[AccountName])
    def patch(self, request: Request, body: NewName) -> Response:
        """Gives a guest a name, or a new one."""
        player, name = caller_of(request).player, body.name
        if not player.guest:
            raise AccountName
        with transaction.atomic():
            if Player.objects.filter(id=player.id, user=None).exclude(name=name).update(name=name):
                player.name = name
                player_renamed.send(Player, player=player)
        player_changed.send(Player, player=player)
        return Response(Me.of(player))


class FaceView(APIView):
    @operation("set_my_face", tag="players", body=NewFace, answers={200: Me})
    def put(self, request: Request, body: NewFace) -> Response:
        """Chooses the portrait that stands for the caller at tables and on leaderboards."""
        player = caller_of(request).player
        player.chosen_face = body.face
        Player.objects.filter(id=player.id).update(chosen_face=player.chosen_face)
        player_changed.send(Player, player=player)
        return Response(Me.of(player))
