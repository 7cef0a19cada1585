"""The route that makes a move, and the batches that most moves go through instead."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple
from uuid import UUID

from django.db import close_old_connections
from django.utils import timezone
from pydantic_core import to_json
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.limits import BatchedRate, Rate
from cardhall.api.operations import operation
from cardhall.api.requests import Input, parse_body, raw_body
from cardhall.games.core.rules import MoveT
from cardhall.lib.problems import NotFound, TooOften
from cardhall.matches import hosts, openapi, viewers
from cardhall.matches.actions import make_move
from cardhall.matches.refusals import LeftMatch, MatchDamaged, NotYourTurn, StaleStep
from cardhall.matches.state import MatchState
from cardhall.matches.views.access import read_match
from cardhall.matches.views.inputs import Count
from cardhall.matches.writer import MatchWriter, change_match, falling_back, store_together
from cardhall.players.callers import Caller, caller_of

ACCEPTED = "cardhall.accepted"
"""The key, in a request's scope, of its caller and route, if their next moves may go to `play_together`."""

MOVES = BatchedRate(Rate("moves", 3000, seconds=10))


class Submission(Input, Generic[MoveT]):
    step: Count
    """The match's `step` when the move was chosen."""
    move: MoveT


class Sent(NamedTuple):
    match_id: UUID
    caller: Caller
    body: bytes


def read_move(state: MatchState, caller: Caller, body: bytes) -> Callable[[MatchWriter], None]:
    viewers.acting_seat(state, caller.player)
    sent = parse_body(body, openapi.with_moves(Submission, state.match.edition.rules.move_type))
    return lambda writer: make_move(writer, caller, sent.step, sent.move)


def picture_for(state: MatchState, caller: Caller) -> object:
    return state.picture(viewers.viewer_of(state, caller.player))


def play_together(batch: Sequence[Sent]) -> list[bytes | None]:
    """Returns the answer to each move that it stores. The others have had no effect, and are for the view."""
    answers: list[bytes | None] = [None] * len(batch)
    # The view applies a move only once, so it may be given one that was in fact stored.
    with falling_back():
        close_old_connections()
        valid = Caller.valid_among([sent.caller for sent in batch])
        waiting = {place: sent for place, sent in enumerate(batch) if any(sent.caller is each for each in valid)}
        # Moves in one match, as in a window, follow each other.
        while firsts := {sent.match_id: place for place, sent in reversed(waiting.items())}:
            states, writers = MatchState.read_many(firsts), {}
            for match_id, place in firsts.items():
                sent = waiting.pop(place)
                with falling_back():
                    if match_id in states and (writer := try_move(states[match_id], sent.caller, sent.body)):
                        writers[writer] = place
            for writer in store_together(writers):
                caller = batch[writers[writer]].caller
                answers[writers[writer]] = to_json(picture_for(writer.state, caller))
                MOVES.count(caller.player.id)
    return answers


def try_move(state: MatchState, caller: Caller, body: bytes) -> MatchWriter | None:
    MOVES.check(caller.player.id)
    seat, match = viewers.seat_if_any(state, caller.player), state.match
    if seat and seat.number == match.host:
        if hosts.is_unseen(match):
            return None  # Marking the host as back waits for the match's lock, which would delay the whole batch.
        match.host_seen_at = timezone.now()  # It is stored with the move, which saves a commit.
    change, writer = read_move(state, caller, body), MatchWriter(state)
    change(writer)
    return writer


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
        state = change_match(seen, read_move(seen, caller, raw_body(request)))
        # Programs keep to their own lane. A form may carry its CSRF token in the body, which must be checked each time.
        if not caller.player.is_program and (caller.token or request.content_type == "application/json"):
            request.META.get("asgi.scope", {})[ACCEPTED] = caller, request.resolver_match
        return Response(picture_for(state, caller))
