"""Reads a match for a route, as its caller may see it."""

from uuid import UUID

from django.dispatch import Signal
from rest_framework.request import Request

from cardhall.lib.problems import NotAuthenticated, NotFound
from cardhall.matches import viewers
from cardhall.matches.roles import Viewer
from cardhall.matches.state import MatchState
from cardhall.players.callers import player_if_any

match_shown = Signal()
"""Sent with `request` and `state` before a route shows a match's cards, and with `playing` true if it is to move."""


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
