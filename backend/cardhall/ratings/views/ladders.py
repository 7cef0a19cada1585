"""The ladders, and how programs come by matches on theirs."""

from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.operations import operation
from cardhall.api.responses import Page, next_page
from cardhall.circles.refusals import UnknownCircle
from cardhall.daily.views.queries import BoardQuery
from cardhall.games.arena.rating import Scale, scale_of
from cardhall.games.game import Game
from cardhall.games.registry import games
from cardhall.gateway.application import TooManyStreams
from cardhall.lib.problems import NotFound, TooOften, problem
from cardhall.live import feeds
from cardhall.matches import openapi
from cardhall.matches.models import Seat
from cardhall.matches.state import MatchState
from cardhall.matches.views.inputs import GameName, PollQuery
from cardhall.matches.views.matches import PageQuery, newest_first
from cardhall.players.callers import caller_of, player_if_any
from cardhall.players.models import Player
from cardhall.players.permissions import AllowAnyUnlessPrivate
from cardhall.ratings import schemas, seeking
from cardhall.ratings.ladder import Ladder
from cardhall.ratings.models import Contestants
from cardhall.tables.schemas import PastMatch, PastMatchPage

ProgramsOnly = problem(403, "programs_only", "Only a program may seek a match. Make one on the account page.")

GAME = OpenApiParameter("game", {"type": "string", "enum": list(games())}, OpenApiParameter.PATH)


class LadderQuery(BoardQuery):
    of: Contestants = "people"


class ProgramMatchQuery(PageQuery):
    game: GameName | None = None


def rated_game(name: str) -> tuple[Game, Scale]:
    if (game := games().get(name)) and (scale := scale_of(game)):
        return game, scale
    raise NotFound("There is no such game, or it has no ratings.")


class LadderView(APIView):
    permission_classes = (AllowAnyUnlessPrivate,)

    @operation(
        "get_ladder",
        tag="ratings",
        parameters=[GAME],
        query=LadderQuery,
        answers={200: schemas.LadderPage},
        refusals=[NotFound, UnknownCircle],
        public=True,
    )
    def get(self, request: Request, game: str, query: LadderQuery) -> Response:
        """Accounts, or programs, whose rating is settled and who have played in the last 30 days, the highest first.

        The built-in bots stand among the programs. A circle's programs are those of its members.
        """
        player = player_if_any(request)
        ladder = Ladder(rated_game(game)[0], query.of, query.clients == "all", query.circle_for(player), player)
        rows, cursor = ladder.page(query.cursor, query.limit)
        following = next_page(request, "cursor", cursor)
        return Response(
            schemas.LadderPage(results=rows, next=following, entries=ladder.counts.total(), me=ladder.own_row())
        )


class SeekView(APIView):
    admits_programs = True

    @operation(
        "seek_match",
        tag="ratings",
        parameters=[GAME],
        query=PollQuery,
        answers={200: openapi.Match, 204: None},
        refusals=[NotFound, ProgramsOnly, TooOften, TooManyStreams],
    )
    def post(self, request: Request, game: str, query: PollQuery) -> Response:
        """Waits for the program's next match, or answers at once with the one that it is in. On a 204, ask again.

        A program stays in the queue for 15 seconds after it last asked, so ask only when ready to play.
        """
        caller = caller_of(request)
        if not caller.player.is_program:
            raise ProgramsOnly
        found = seeking.seek(caller.player, rated_game(game)[0])
        if isinstance(found, Seat):
            state = MatchState.read(found.match_id)
            return Response(state.picture(state.viewer_at(found.number)))
        feeds.wait(request, feeds.Wait(found.channel, lambda: not seeking.renew(found), query.seconds, caller))
        return Response(status=204)


def public_program(program_id: UUID) -> Player:
    return get_object_or_404(Player, id=program_id, owner__isnull=False, banned=False)


class PublicProgramView(APIView):
    permission_classes = (AllowAnyUnlessPrivate,)

    @operation("get_program", tag="ratings", answers={200: schemas.Program}, refusals=[NotFound], public=True)
    def get(self, request: Request, id: UUID) -> Response:
        """A program's name, owner and ratings."""
        return Response(schemas.Program.of(public_program(id)))


class ProgramMatchesView(APIView):
    permission_classes = (AllowAnyUnlessPrivate,)

    @operation(
        "list_program_matches",
        tag="ratings",
        query=ProgramMatchQuery,
        answers={200: PastMatchPage},
        refusals=[NotFound],
        public=True,
    )
    def get(self, request: Request, id: UUID, query: ProgramMatchQuery) -> Response:
        """A program's finished matches, newest first, with its `seat`. Anyone may read their frames and records."""
        program = public_program(id)
        seats = program.seats.filter(
            status="finished", match__damaged=False, **query.model_dump(include={"game"}, exclude_none=True)
        )
        page, following = newest_first(request, seats, query)
        return Response(Page(results=[PastMatch.of(seat.match, program) for seat in page], next=following))
