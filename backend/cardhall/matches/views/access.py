from typing import Annotated
from uuid import UUID

from django.dispatch import Signal
from pydantic import AfterValidator, Field, ValidationError, WithJsonSchema
from rest_framework.request import Request

from cardhall.api.requests import Input
from cardhall.games.core.options import Options, option_fault
from cardhall.games.game import Game
from cardhall.games.registry import games, load_game
from cardhall.lib.problems import Malformed, NotAuthenticated, NotFound
from cardhall.matches import viewers
from cardhall.matches.roles import Viewer
from cardhall.matches.state import MatchState
from cardhall.players.callers import player_if_any

match_shown = Signal()
"""Sent with `request` and `state` before a route shows a match's cards, and with `playing` true if it is to move."""

# The largest integer that every database holds in such a column.
Count = Annotated[int, Field(ge=0, le=2**31 - 1)]


def known_game(name: str) -> str:
    if name not in games():
        raise ValueError(f"not a game: choose one of {', '.join(games())}")
    return name


GameName = Annotated[str, AfterValidator(known_game), WithJsonSchema({"type": "string", "enum": list(games())})]


class Rules(Input):
    game: GameName
    options: Options = Options()

    def chosen(self) -> Game:
        try:
            return load_game(self.game).variant(dict(self.options))
        except ValidationError as error:
            field, fault = option_fault(error)
            raise Malformed(f"{field}: {fault}", field=field) from None


def read_match(request: Request, match_id: UUID, playing: bool = False) -> MatchState:
    state = MatchState.read(match_id)
    match_shown.send(MatchState, request=request, state=state, playing=playing)
    return state


def look_at(request: Request, match_id: UUID) -> tuple[MatchState, Viewer]:
    player = player_if_any(request)
    try:
        state = read_match(request, match_id)
        return state, viewers.visit(state, player)
    except NotFound as unknown:
        raise unknown if player else NotAuthenticated from None
