"""The route that previews the moves that some cards allow."""

from collections import Counter
from typing import Annotated
from uuid import UUID

from pydantic import Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.limits import Rate
from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.games.core.cards import Cards, NamedCard
from cardhall.games.match.position import Position
from cardhall.lib.problems import NotFound, TooOften
from cardhall.matches import openapi, viewers
from cardhall.matches.refusals import LeftMatch, MatchDamaged, TooManyCopies
from cardhall.matches.state import MatchState
from cardhall.players.callers import caller_of

PREVIEWS = Rate("previews", 600, seconds=10)


class Selection(Input):
    cards: Annotated[tuple[NamedCard, ...], Field(max_length=162)]


def preview(position: Position, seat: int, cards: Cards) -> Response:
    deck = position.rules.deck
    for card in Counter(cards) - Counter(deck):
        raise TooManyCopies(card=card, most=deck.count(card))
    return Response(position.preview(seat, cards))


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
