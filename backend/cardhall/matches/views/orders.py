"""The caller's standing orders in a match."""

from typing import Any
from uuid import UUID

from pydantic import create_model
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.limits import Rate
from cardhall.api.operations import operation
from cardhall.api.requests import Input, read_body
from cardhall.games.core.shapes import Shape
from cardhall.games.registry import games
from cardhall.lib.problems import Malformed, NotFound
from cardhall.matches import orders, seats, viewers
from cardhall.matches.models import Seat
from cardhall.matches.openapi import GENERATED
from cardhall.matches.refusals import LeftMatch, MatchDamaged, MatchOver, NoSuchOrder
from cardhall.matches.state import MatchState
from cardhall.matches.views.access import read_match
from cardhall.matches.views.inputs import Count
from cardhall.matches.writer import locked_match
from cardhall.players.callers import caller_of, rate_limited_player

ORDERS = Rate("orders", 300, seconds=60)


def with_every_order(name: str, base: type[Shape]) -> Any:
    """Returns a shape with the fields of every game's orders, beside the base's own."""
    fields: dict[str, Any] = {
        order: (field.annotation, field)
        for game in games().values()
        for order, field in game.orders.model_fields.items()
    }
    return create_model(name, __base__=base, __cls_kwargs__=GENERATED, **fields)


class Given(Input, extra="forbid"):
    seq: Count | None = None
    """The match's `seq` when they were chosen, so that an order for a round, bout or trick never runs into the next."""


AnyOrders = with_every_order("Orders", Input)


class Standing(Shape):
    seq: int
    """That of the entry after which these are in force."""
    given: bool
    """Whether the caller has sent any orders for this seat, even empty ones."""
    suggested: AnyOrders  # type: ignore[valid-type]
    """In Liverpool Rummy, its `buy` has the joker, and each card that joins two held ones toward the contract."""


NewOrders = with_every_order("NewOrders", Given)
StandingOrders = with_every_order("StandingOrders", Standing)


def shown(state: MatchState, seat: Seat) -> Response:
    position = state.position
    suggested = AnyOrders(**dict(position.game.orders.suggested(position.sight(seat.number))))
    standing = dict(orders.in_force(seat, position))
    return Response(StandingOrders(**standing, seq=position.seq, given=bool(seat.orders), suggested=suggested))


class OrdersView(APIView):
    @operation("get_orders", tag="play", answers={200: StandingOrders}, refusals=[NotFound, MatchDamaged, LeftMatch])
    def get(self, request: Request, id: UUID) -> Response:
        """The caller's standing orders that are still in force. Nobody else can read them."""
        player, state = rate_limited_player(request, ORDERS), read_match(request, id)
        return shown(state, viewers.acting_seat(state, player))

    @operation(
        "set_orders",
        tag="play",
        body=NewOrders,
        answers={200: StandingOrders},
        refusals=[NotFound, MatchDamaged, LeftMatch, MatchOver, NoSuchOrder],
    )
    def put(self, request: Request, id: UUID) -> Response:
        """Replaces the caller's standing orders. One that is left out is off.

        The server makes their moves as the caller's own, after a pause of a second or two if other people are playing.
        """
        player, body = rate_limited_player(request, ORDERS), read_body(request, NewOrders)
        seen = read_match(request, id, playing=True)
        viewers.acting_seat(seen, player)
        kind, wanted = seen.match.edition.orders, body.model_dump(exclude={"seq"}, exclude_defaults=True)
        for name in sorted(wanted.keys() - kind.model_fields.keys()):
            raise NoSuchOrder(f"{name}: this game takes only {', '.join(kind.model_fields)}", field=name)
        if (body.seq or 0) > seen.match.seq:
            raise Malformed("seq: the match has no such entry yet", field="seq")
        with locked_match(id) as writer:
            seat = viewers.acting_seat(writer.state, player)
            seats.give_orders(writer, seat, kind(**wanted), body.seq or seen.match.seq, caller_of(request).by)
        return shown(writer.state, seat)
