from uuid import UUID

from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.limits import Rate
from cardhall.api.links import hall_url
from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.circles import actions, schemas
from cardhall.circles.access import circle_by_link, circle_of
from cardhall.circles.models import Circle
from cardhall.circles.refusals import (
    AccountRequired,
    CircleFull,
    NotOwner,
    TooManyCircles,
    UnknownCircle,
    UnknownCircleLink,
)
from cardhall.lib.problems import NotFound
from cardhall.players.callers import caller_of, player_if_any, rate_limited_player
from cardhall.players.names import Name
from cardhall.players.permissions import AllowAnyUnlessPrivate

CHANGES = Rate("circles", 120, seconds=600)

CODE = OpenApiParameter("code", str, OpenApiParameter.PATH, description="The end of the circle's link.")
AS_MEMBER = [NotFound, UnknownCircle]
AS_OWNER = [*AS_MEMBER, NotOwner]


class CircleName(Input):
    name: Name


def shown(request: Request, circle: Circle, status: int = 200) -> Response:
    return Response(schemas.Circle.of(circle, caller_of(request).player, hall_url(request)), status=status)


class CirclesView(APIView):
    @operation("list_circles", tag="circles", answers={200: schemas.CirclePage})
    def get(self, request: Request) -> Response:
        """The caller's circles, in the order that they joined them."""
        return Response(schemas.CirclePage(results=schemas.circles_of(caller_of(request).player), next=None))

    @operation(
        "create_circle",
        tag="circles",
        body=CircleName,
        answers={200: schemas.Circle, 201: schemas.Circle},
        refusals=[AccountRequired, TooManyCircles],
    )
    def post(self, request: Request, body: CircleName) -> Response:
        """Makes a circle that the caller owns, or answers 200 with the one of that name that they own already."""
        circle, new = actions.create(rate_limited_player(request, CHANGES), body.name)
        return shown(request, circle, 201 if new else 200)


class CircleView(APIView):
    @operation("get_circle", tag="circles", answers={200: schemas.Circle}, refusals=AS_MEMBER)
    def get(self, request: Request, id: UUID) -> Response:
        """One of the caller's circles. Give its id as `circle` to narrow a leaderboard or the standings to it."""
        return shown(request, circle_of(caller_of(request).player, id))

    @operation("rename_circle", tag="circles", body=CircleName, answers={200: schemas.Circle}, refusals=AS_OWNER)
    def patch(self, request: Request, id: UUID, body: CircleName) -> Response:
        """The owner gives it another name."""
        return shown(request, actions.rename(rate_limited_player(request, CHANGES), id, body.name))

    @operation("delete_circle", tag="circles", answers={204: None}, refusals=AS_OWNER)
    def delete(self, request: Request, id: UUID) -> Response:
        """The owner ends it for everyone. Nobody's results change."""
        actions.delete(rate_limited_player(request, CHANGES), id)
        return Response(status=204)


class LeaveView(APIView):
    @operation("leave_circle", tag="circles", answers={204: None}, refusals=AS_MEMBER)
    def post(self, request: Request, id: UUID) -> Response:
        """An owner who leaves hands it to whoever joined next. It ends when the last member leaves."""
        actions.leave(rate_limited_player(request, CHANGES), id)
        return Response(status=204)


class MemberView(APIView):
    @operation("remove_circle_member", tag="circles", answers={200: schemas.Circle}, refusals=AS_OWNER)
    def delete(self, request: Request, id: UUID, player: UUID) -> Response:
        """The owner removes another member, whom the present link will not admit again."""
        return shown(request, actions.remove(rate_limited_player(request, CHANGES), id, player))


class RenewView(APIView):
    @operation("renew_circle_link", tag="circles", answers={200: schemas.Circle}, refusals=AS_OWNER)
    def post(self, request: Request, id: UUID) -> Response:
        """The owner replaces the link. The old one admits nobody, and the new one any account that is given it."""
        return shown(request, actions.renew_link(rate_limited_player(request, CHANGES), id))


class InvitationView(APIView):
    permission_classes = (AllowAnyUnlessPrivate,)

    @operation(
        "get_circle_invitation",
        tag="circles",
        parameters=[CODE],
        answers={200: schemas.CircleInvitation},
        refusals=[NotFound, UnknownCircleLink],
        public=True,
    )
    def get(self, request: Request, code: str) -> Response:
        """What the holder of a link may know before joining. Wrong guesses are limited."""
        player = player_if_any(request)
        return Response(schemas.CircleInvitation.of(circle_by_link(request, code, player), player))


class JoinView(APIView):
    @operation(
        "join_circle",
        tag="circles",
        parameters=[CODE],
        answers={200: schemas.Circle},
        refusals=[AccountRequired, NotFound, UnknownCircleLink, CircleFull, TooManyCircles],
    )
    def post(self, request: Request, code: str) -> Response:
        """Makes the caller a member, unless they are one already."""
        player = rate_limited_player(request, CHANGES)
        return shown(request, actions.join(player, circle_by_link(request, code, player)))
