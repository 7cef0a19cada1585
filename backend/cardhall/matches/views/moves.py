"""Routes that make a move, and preview the moves that some cards allow."""

from collections import Counter
from typing import Annotated, Generic
from uuid import UUID

from pydantic import Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.limits import BatchedRate, Rate
from cardhall.api.operations import operation
from cardhall.api.requests import Input, read_body
from cardhall.games.core.cards import Cards, NamedCard
from cardhall.games.core.rules import MoveT
from cardhall.games.match.position import Position
from cardhall.lib.problems import NotFound, TooOften
from cardhall.matches import openapi, viewers
from cardhall.matches.actions import make_move
from cardhall.matches.refusals import LeftMatch, MatchDamaged, NotYourTurn, StaleStep, TooManyCopies
from cardhall.matches.state import MatchState
from cardhall.matches.views.access import Count, read_match
from cardhall.matches.writer import change_match
from cardhall.players.callers import caller_of

MOVES = BatchedRate(Rate("moves", 3000, seconds=10))
PREVIEWS = Rate("previews", 600, seconds=10)


class Submission(Input, Generic[MoveT]):
    step: Count
    """The match's `step` when the move was chosen."""
    move: MoveT


class Selection(Input):
    cards: Annotated[tuple[NamedCard, ...], Field(max_length=162)]


def preview(position: Position, seat: int, cards: Cards) -> Response:
    deck = position.rules.deck
    for card in Counter(cards) - Counter(deck):
        raise TooManyCopies(card=card, most=deck.count(card))
    return Response(position.preview(seat, cards))


class MovesView(APIView):
    admits_programs = True

    @operation(
        "make_move",
        tag="play",
        body=openapi.with_moves(Submission, openapi.Move),
        answers={200: openapi.Match},
        refusals=[NotFound, MatchDamaged, StaleStep, NotYourTurn, LeftMatch, TooOften, *openapi.RULE_REFUSALS],
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Makes a move, and answers once it is durable.

        Sending the same move for the same step again changes nothing and answers 200, so a request
        that got no answer can always be repeated.
        """
        caller = caller_of(request)
        MOVES.spend(caller.player.id)
        seen = read_match(request, id, playing=True)
        viewers.acting_seat(seen, caller.player)
        sent = read_body(request, openapi.with_moves(Submission, seen.match.edition.rules.move_type))
        state = change_match(seen, lambda writer: make_move(writer, caller, sent.step, sent.move))
        return Response(state.picture(viewers.viewer_of(state, caller.player)))


class PreviewView(APIView):
    admits_programs = True

    @operation(
        "preview_cards",
        tag="play",
        body=Selection,
        answers={200: openapi.Preview},
        refusals=[NotFound, MatchDamaged, LeftMatch, TooManyCopies, TooOften],
    )
    def post(self, request: Request, id: UUID, body: Selection) -> Response:
        """What the caller could do with exactly these cards, given in any order, as at most 20 options.

        It works out of turn, and the cards need not be held, so that a player can plan.
        """
        player, state = caller_of(request).player, MatchState.read(id)
        seat = viewers.acting_seat(state, player)
        PREVIEWS.spend(player.id)
        return preview(state.position, seat.number, body.cards)
