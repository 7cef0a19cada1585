from uuid import UUID

from django.db import transaction
from django.middleware.csrf import get_token
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.limits import Rate, address
from cardhall.api.operations import operation
from cardhall.api.reading import Input, read_body
from cardhall.games.shapes import Shape
from cardhall.players.callers import become_guest, caller_if_any, caller_of, check_csrf
from cardhall.players.models import Player, issue_token
from cardhall.players.names import Name
from cardhall.problems import TooOften, problem

NEW_GUESTS = Rate("guests", 300, seconds=600)

AccountName = problem(403, "account_name", "An account goes by its username.")


class Me(Shape):
    id: UUID
    name: str
    """Empty for a guest who has given none."""
    guest: bool

    @classmethod
    def of(cls, player: Player) -> "Me":
        return cls(id=player.id, name=player.name, guest=player.guest)


class NewGuest(Input):
    name: Name | None = None


class NewName(Input):
    name: Name


class Credentials(Shape):
    token: str
    """Shown only this once. Send it as `Authorization: Bearer <token>`."""
    player: Me


class Session(Shape):
    player: Me | None


def create_guest(request: Request, guest: NewGuest) -> Player:
    NEW_GUESTS.spend(address(request))
    return Player.objects.create(name=guest.name or "")


class GuestsView(APIView):
    permission_classes = ()

    @operation(
        "create_guest", tag="players", body=NewGuest, answers={201: Credentials}, refusals=[TooOften], public=True
    )
    def post(self, request: Request) -> Response:
        """Makes a player with no account, and a token to play with. Sets no cookie."""
        guest = read_body(request, NewGuest)
        with transaction.atomic():
            player = create_guest(request, guest)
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

    @operation("open_session", tag="players", body=NewGuest, answers={200: Session}, refusals=[TooOften], public=True)
    def post(self, request: Request) -> Response:
        """Makes the browser a guest, by a cookie that lasts a rolling year, unless it is a player already."""
        guest = read_body(request, NewGuest)
        if caller := caller_if_any(request):
            return Response(Session(player=Me.of(caller.player)))
        check_csrf(request)
        player = create_guest(request, guest)
        become_guest(request._request, player)
        return Response(Session(player=Me.of(player)))


class MeView(APIView):
    @operation("get_me", tag="players", answers={200: Me})
    def get(self, request: Request) -> Response:
        """The player that the credentials belong to."""
        return Response(Me.of(caller_of(request).player))

    @operation("rename_me", tag="players", body=NewName, answers={200: Me}, refusals=[AccountName])
    def patch(self, request: Request) -> Response:
        """Gives a guest a name, or a new one."""
        player, name = caller_of(request).player, read_body(request, NewName).name
        if not player.guest:
            raise AccountName
        player.name = name
        Player.objects.filter(id=player.id, user=None).update(name=name)
        return Response(Me.of(player))
