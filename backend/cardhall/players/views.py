from typing import Annotated
from uuid import UUID

from django.conf import settings
from django.db import transaction
from pydantic import Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.games.core.shapes import Shape
from cardhall.lib.problems import problem
from cardhall.players.callers import caller_of
from cardhall.players.models import FACES, Player, player_changed, player_renamed
from cardhall.players.names import Name
from cardhall.players.permissions import IsPlayer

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


class NewName(Input):
    name: Name


class NewFace(Input):
    face: Annotated[int, Field(ge=0, lt=FACES)]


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
