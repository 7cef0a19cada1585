"""A table's event stream and long poll."""

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.links import hall_url
from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.gateway.application import TooManyStreams
from cardhall.live import feeds
from cardhall.matches.views.inputs import PollQuery
from cardhall.players.callers import caller_of
from cardhall.tables import schemas
from cardhall.tables.feed import TableFeed
from cardhall.tables.views.access import FINDING, shown
from cardhall.tables.visits import Visit, find_table


class TableStreamQuery(Input):
    talk: bool = False
    """Also send what is said at the table, as `reaction` and `message` events."""


class WaitView(APIView):
    @operation(
        "wait_for_match",
        tag="tables",
        query=PollQuery,
        answers={200: schemas.Table},
        refusals=[*FINDING, TooManyStreams],
    )
    def get(self, request: Request, code: str, query: PollQuery) -> Response:
        """Answers as soon as a match is in play, the caller has no seat, or the seconds have passed."""
        caller = caller_of(request)
        visit, seconds = find_table(request, code, caller.player), query.seconds

        def is_due(visit: Visit) -> bool:
            visit.note()
            return visit.table.match_in_play is not None or visit.chair is None

        if not is_due(visit):
            feeds.wait(request, feeds.Wait(visit.table.channel, lambda: is_due(visit.reloaded()), seconds, caller))
        return Response(shown(request, visit))


class EventsView(APIView):
    @operation(
        "stream_table",
        tag="tables",
        query=TableStreamQuery,
        answers={(200, feeds.MEDIA_TYPE): schemas.TableStreamItem},
        refusals=[*FINDING, TooManyStreams],
    )
    def get(self, request: Request, code: str, query: TableStreamQuery) -> HttpResponse:
        """Server-sent events: a `table` at once and after each change, and `presence` for who is connected.

        The stream lasts from one match to the next. Each `table` is whole, so there is nothing to resume.
        """
        caller = caller_of(request)
        feed = TableFeed(find_table(request, code, caller.player), hall_url(request), query.talk)
        return feeds.stream(request, feed, caller)
