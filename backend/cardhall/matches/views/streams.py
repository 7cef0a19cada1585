"""A match's event stream and long poll."""

from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.gateway.application import TooManyStreams
from cardhall.lib.problems import Malformed, NotFound
from cardhall.live import feeds
from cardhall.matches import hosts, openapi, viewers
from cardhall.matches.feed import MatchFeed
from cardhall.matches.models import Match
from cardhall.matches.refusals import MatchDamaged
from cardhall.matches.state import MatchState
from cardhall.matches.views.access import look_at, read_match
from cardhall.matches.views.inputs import Count, PollQuery
from cardhall.players.callers import caller_if_any, caller_of, player_if_any
from cardhall.players.permissions import AllowAnyUnlessPrivate


class StreamQuery(Input):
    after: Count | None = None
    """Resume after this `seq`, for a client that cannot set `Last-Event-ID`, which comes first."""


class TurnView(APIView):
    @operation(
        "wait_for_turn",
        tag="play",
        query=PollQuery,
        answers={200: openapi.Match},
        refusals=[NotFound, MatchDamaged, TooManyStreams],
    )
    def get(self, request: Request, id: UUID, query: PollQuery) -> Response:
        """Answers as soon as the caller is awaited, the match is over, or the seconds have passed.

        Someone who is queued for a seat may wait here for their first turn.
        """
        caller, state = caller_of(request), read_match(request, id)
        viewer, seconds = viewers.require(state, caller.player, "wait_for_turn"), query.seconds

        def is_due(to_act: list[int] | None, seat: int | None) -> bool:
            return not to_act or seat in to_act

        def look_again() -> bool:
            if viewer.seat is None:
                return has_been_dealt_in()
            if viewer.role == "host":
                hosts.mark_host_seen(state.match)
            return is_due(Match.objects.filter(id=id).values_list("to_act", flat=True).first(), viewer.seat)

        def has_been_dealt_in() -> bool:
            try:
                now = MatchState.read(id)
                return is_due(now.match.to_act, viewers.require(now, caller.player, "wait_for_turn").seat)
            except NotFound:
                return True

        if not is_due(state.match.to_act, viewer.seat):
            feeds.wait(request, feeds.Wait(state.match.channel, look_again, seconds, caller))
        return Response(state.picture(viewer))


class EventsView(APIView):
    permission_classes = (AllowAnyUnlessPrivate,)

    @operation(
        "stream_match",
        tag="play",
        query=StreamQuery,
        parameters=[OpenApiParameter("Last-Event-ID", int, "header", description="The last `seq` received.")],
        answers={(200, feeds.MEDIA_TYPE): openapi.StreamItem, 204: None},
        refusals=[NotFound, MatchDamaged, TooManyStreams],
        public=True,
    )
    def get(self, request: Request, id: UUID, query: StreamQuery) -> HttpResponse:
        """Server-sent events: any missed `frame`s, then one `match`, then a `frame` for each new entry.

        The stream ends after the match's last entry, or when the credentials are revoked. Transient
        events, such as `presence`, carry no id. If `Last-Event-ID` names the last entry of a match that is
        over, the answer is 204, which stops an `EventSource` from connecting again.
        """
        state, _ = look_at(request, id)
        caller, after = caller_if_any(request), query.after
        if last_id := request.headers.get("Last-Event-ID"):
            if not (last_id.isascii() and last_id.isdigit() and len(last_id) < 10):
                raise Malformed("Last-Event-ID: not the `seq` of an entry", field="Last-Event-ID")
            after = int(last_id)
        feed = MatchFeed(state, player_if_any(request), after)
        if last_id and after == state.match.seq and state.match.status != "playing":
            return HttpResponse(status=204)
        return feeds.stream(request, feed, caller)
