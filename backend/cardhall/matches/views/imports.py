"""The route by which a device sends a match that was played on it."""

from typing import Annotated, Any, Generic, TypeVar
from uuid import UUID

from pydantic import AwareDatetime, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.limits import Rate, address
from cardhall.api.operations import operation
from cardhall.api.requests import Input, read_body
from cardhall.games.match.record import Record
from cardhall.lib.problems import TooOften, problem
from cardhall.matches import openapi
from cardhall.matches.imports import WrongRecord, import_match
from cardhall.matches.views.inputs import Count
from cardhall.players.callers import rate_limited_player

RecordT = TypeVar("RecordT")

IMPORTS = Rate("imports", 30, seconds=600)
IMPORTS_AN_ADDRESS = Rate("all-imports", 90, seconds=600)

WrongPlayer = problem(409, "wrong_player", "The match was played by someone other than the caller.")


class ImportedMatch(Input, Generic[RecordT]):
    record: RecordT
    """A finished match in which every other seat was a bot."""
    seat: Count
    """The seat that the caller played."""
    hints: Annotated[list[Count], Field(default_factory=list)]
    """For each hint that the caller took, how many of the record's moves had been made by then."""
    take_backs: Count = 0
    started_at: AwareDatetime | None = None
    """By default it is now."""
    player: UUID | None = None
    """The id of whoever played it. If that is not the caller, as after a change of sign-in, nothing is stored."""


class ImportedView(APIView):
    @operation(
        "import_match",
        tag="matches",
        body=openapi.named("ImportedMatch", ImportedMatch, openapi.Record),
        answers={200: openapi.Match, 201: openapi.Match},
        refusals=[WrongRecord, WrongPlayer, TooOften],
    )
    def post(self, request: Request) -> Response:
        """Replays a finished solo match from a device, and adds it to the caller's history as kind `device`.

        It never counts for a rating or a board. If the caller has sent it before, the answer is 200 with that match.
        The body may be 500,000 bytes long, and a player may send 30 in ten minutes.
        """
        player = rate_limited_player(request, IMPORTS)
        IMPORTS_AN_ADDRESS.spend(address(request))
        # The game's own rules read the moves as they are replayed, and say where one is wrong.
        body = read_body(request, ImportedMatch[Record[Any]])
        if body.player not in (None, player.id):
            raise WrongPlayer
        state, created = import_match(player, body.record, body.seat, body.hints, body.take_backs, body.started_at)
        return Response(state.picture(state.viewer_at(body.seat)), status=201 if created else 200)
