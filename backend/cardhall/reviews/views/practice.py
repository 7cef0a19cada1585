"""A player's own mistakes, and trying them again."""

from typing import Annotated, Any, Generic
from uuid import UUID

from pydantic import AfterValidator, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.limits import Rate
from cardhall.api.operations import operation
from cardhall.api.requests import Input, read_body
from cardhall.api.responses import Page
from cardhall.games.core.rules import MoveT
from cardhall.games.match.picture import seen_entry
from cardhall.games.registry import games
from cardhall.lib.problems import NotFound
from cardhall.matches import openapi
from cardhall.matches.refusals import MatchDamaged, SeedSecret, TooManyCopies
from cardhall.matches.state import MatchState
from cardhall.matches.viewers import own_seat
from cardhall.matches.views.access import read_match
from cardhall.matches.views.previews import PREVIEWS, Selection, preview
from cardhall.players.callers import caller_of, rate_limited_player
from cardhall.reviews import practice, schemas
from cardhall.reviews.actions import MatchNotFinished, require_open
from cardhall.reviews.models import Mistake
from cardhall.reviews.views.reviews import REVIEW_LOOKS, OfGame

TRIES = Rate("tries", 60, seconds=300)
FINDING = (NotFound, MatchDamaged, MatchNotFinished, SeedSecret)


class NewTry(Input, Generic[MoveT]):
    move: MoveT | None
    """Null gives up, which counts as a miss."""


def known_kind(kind: str) -> str:
    if not any(kind in game.coach.kinds for game in games().values()):
        raise ValueError("not a kind of mistake")
    return kind


class PracticeQuery(OfGame):
    kind: Annotated[list[Annotated[str, AfterValidator(known_kind)]], Field(max_length=16)] = []
    """Only mistakes of this kind. Repeat it for several."""


def look_up(request: Request, match_id: UUID, seq: int, rate: Rate) -> tuple[MatchState, Mistake]:
    player, state = caller_of(request).player, read_match(request, match_id)
    rate.spend(player.id)
    return state, practice.find_mistake(state, player, seq)


class PracticeView(APIView):
    @operation("get_practice", tag="coaching", query=PracticeQuery, answers={200: schemas.Practice})
    def get(self, request: Request, query: PracticeQuery) -> Response:
        """The mistakes that the caller's reviews have found, and which of them to try next."""
        player = rate_limited_player(request, REVIEW_LOOKS)
        return Response(practice.practice_for(player, query.game, query.kind))


class MistakesView(APIView):
    @operation("list_mistakes", tag="coaching", answers={200: schemas.MistakePage}, refusals=FINDING)
    def get(self, request: Request, id: UUID) -> Response:
        """The caller's mistakes in a match, in order and without their answers. None until its review is done."""
        player, state = caller_of(request).player, MatchState.read(id)
        seat = own_seat(state, player)
        REVIEW_LOOKS.spend(player.id)
        require_open(state, seat)
        return Response(
            Page(results=practice.listed(Mistake.objects.filter(review__seat=seat).order_by("seq")), next=None)
        )


class MistakeView(APIView):
    @operation("get_mistake", tag="coaching", answers={200: schemas.MistakePosition}, refusals=FINDING)
    def get(self, request: Request, id: UUID, seq: int) -> Response:
        """What the caller faced when they made a mistake, without its answer."""
        state, mistake = look_up(request, id, seq, REVIEW_LOOKS)
        position, seat = practice.position_of(state, mistake), mistake.review.seat.number
        return Response(
            schemas.SeenMistake[Any, Any](
                mistake=schemas.Mistake.of(mistake),
                match=state.picture(state.viewer_at(seat), position),
                log=[seen_entry(entry, seat) for entry in position.log],
            )
        )


class MistakePreviewView(APIView):
    @operation(
        "preview_at_mistake",
        tag="coaching",
        body=Selection,
        answers={200: openapi.Preview},
        refusals=[*FINDING, TooManyCopies],
    )
    def post(self, request: Request, id: UUID, seq: int, body: Selection) -> Response:
        """What the caller could have done there with exactly these cards, as a match's preview says in play."""
        state, mistake = look_up(request, id, seq, PREVIEWS)
        return preview(practice.position_of(state, mistake), mistake.review.seat.number, body.cards)


class TriesView(APIView):
    @operation(
        "try_mistake",
        tag="coaching",
        body=openapi.with_moves(NewTry, openapi.Move),
        answers={200: schemas.TryResult},
        refusals=[*FINDING, *openapi.RULE_REFUSALS],
    )
    def post(self, request: Request, id: UUID, seq: int) -> Response:
        """Judges another move in place of a mistake, and gives the answer. The match itself does not change.

        The same move always gets the same verdict, and sending it again does not count as another try.
        """
        state, mistake = look_up(request, id, seq, TRIES)
        body = read_body(request, openapi.with_moves(NewTry, state.match.edition.rules.move_type))
        return Response(practice.try_again(state, mistake, body.move))
