"""Routes for a match's log, frames and record."""

from typing import Annotated
from uuid import UUID

from pydantic import Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.api.responses import Page, next_page
from cardhall.games.match.picture import seen_entry
from cardhall.gateway.bridge import until_disconnected
from cardhall.lib.problems import NotFound
from cardhall.matches import log, openapi
from cardhall.matches.models import Match
from cardhall.matches.refusals import MatchDamaged, SeedSecret
from cardhall.matches.views.access import look_at
from cardhall.matches.views.inputs import Count
from cardhall.players.permissions import AllowAnyUnlessPrivate


class LogQuery(Input):
    after: Count = 0
    """Only entries with a greater `seq`."""
    deal: Annotated[int, Field(ge=1, le=1000)] | None = None
    """Only the entries of this deal."""
    limit: Annotated[int, Field(ge=1, le=1000)] = 1000


class FrameQuery(LogQuery):
    limit: Annotated[int, Field(ge=1, le=500)] = 500
    reveal: bool = False
    """Once the seed is public: add every hand, and show the cards of masked moves."""


def span(request: Request, match: Match, query: LogQuery) -> tuple[int, int, str | None]:
    """Returns the `seq` that the page follows, the `seq` that it ends on, and the next page's URL."""
    after, end = query.after, match.seq
    if query.deal:
        starts = dict(match.deals.values_list("number", "seq"))
        after = max(after, starts.get(query.deal, end + 1) - 1)
        end = min(end, starts.get(query.deal + 1, end + 1) - 1)
    until = min(end, after + query.limit)
    return min(after, until), until, next_page(request, "after", until) if until < end else None


class LogView(APIView):
    permission_classes = (AllowAnyUnlessPrivate,)

    @operation(
        "get_log",
        tag="matches",
        query=LogQuery,
        answers={200: openapi.EntryPage},
        refusals=[NotFound, MatchDamaged],
        public=True,
    )
    def get(self, request: Request, id: UUID, query: LogQuery) -> Response:
        """The match's entries in order, as the caller may see them."""
        state, viewer = look_at(request, id)
        after, until, following = span(request, state.match, query)
        entries = log.entries(state.match, after, until)
        seen = [seen_entry(entry, viewer.seat_in(entry.deal)) for entry in entries]
        return Response(Page(results=seen, next=following))


class FramesView(APIView):
    permission_classes = (AllowAnyUnlessPrivate,)

    @operation(
        "get_frames",
        tag="matches",
        query=FrameQuery,
        answers={200: openapi.FramePage},
        refusals=[NotFound, MatchDamaged, SeedSecret],
        public=True,
    )
    def get(self, request: Request, id: UUID, query: FrameQuery) -> Response:
        """Each entry with the match just after it: all that a client needs to animate play or a replay."""
        state, viewer = look_at(request, id)
        match = state.match
        if query.reveal:
            state.require_public_seed()
        after, until, following = span(request, match, query)
        positions = until_disconnected(request, log.follow(match, log.position_at(match, after), until))
        return Response(Page(results=[state.frame(viewer, at, query.reveal) for at in positions], next=following))


class RecordView(APIView):
    permission_classes = (AllowAnyUnlessPrivate,)

    @operation(
        "get_record",
        tag="matches",
        answers={200: openapi.Record},
        refusals=[NotFound, MatchDamaged, SeedSecret],
        public=True,
    )
    def get(self, request: Request, id: UUID) -> Response:
        """The whole match with its seed, from which anyone can replay it and check the deals."""
        state, _ = look_at(request, id)
        return Response(state.record())
