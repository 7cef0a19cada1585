"""Moving a seat to another browser, or to another person."""

from typing import Annotated

from pydantic import Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.links import hall_url
from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.matches.refusals import (
    AlreadySeated,
    NotHost,
    NotSeated,
    Removed,
    SeatNotAway,
    TooManyHandovers,
    TooManyMatches,
)
from cardhall.matches.views.inputs import Count
from cardhall.tables import seat_links
from cardhall.tables.invitations import invite_url
from cardhall.tables.refusals import TableListed, TableRated, TooManyTables, UnknownSeatLink
from cardhall.tables.schemas import SeatLink, Table
from cardhall.tables.views.access import FINDING, changing, table_response


class NewSeatLink(Input):
    seat: Count | None = None
    """An away seat, for the host to give to a newcomer. By default, the caller's own."""


class SeatClaim(Input):
    secret: Annotated[str, Field(max_length=100)]


class SeatLinksView(APIView):
    @operation(
        "create_seat_link",
        tag="tables",
        body=NewSeatLink,
        answers={201: SeatLink},
        refusals=[*FINDING, NotSeated, NotHost, SeatNotAway, TableListed, TableRated],
    )
    def post(self, request: Request, code: str, body: NewSeatLink) -> Response:
        """Makes a private link with which a seat can be claimed once. It replaces the last such link.

        A link to the caller's own seat lasts 90 days, or by the day a year, and one to an away seat an hour. Only the
        host makes the second kind, and never at a listed or rated table.
        """
        with changing(request, code, "move_own_seat") as visit:
            link, secret = seat_links.make_link(visit, body.seat)
        url = f"{invite_url(hall_url(request), visit.table.code)}#{'given' if link.given else 'seat'}={secret}"
        return Response(SeatLink(url=url, secret=secret, seat=link.chair.number, expires_at=link.expires_at), 201)


class ClaimView(APIView):
    @operation(
        "claim_seat",
        tag="tables",
        body=SeatClaim,
        answers={200: Table},
        refusals=[
            *FINDING,
            UnknownSeatLink,
            Removed,
            TableListed,
            TableRated,
            AlreadySeated,
            SeatNotAway,
            TooManyTables,
            TooManyMatches,
            TooManyHandovers,
        ],
    )
    def post(self, request: Request, code: str, body: SeatClaim) -> Response:
        """Takes the seat that a link's secret is for.

        A player's own link moves their seat at once, with its hand. After a host's link the caller is `queued`, and
        takes the seat at the next deal, unless its player is back first.
        """
        with changing(request, code, power=None, by_seat_link=True) as visit:
            seat_links.claim(visit, body.secret)
        return table_response(request, visit)
