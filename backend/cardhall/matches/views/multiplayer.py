"""Playing with other people: the clock, slow and absent players, and reactions."""

from contextlib import AbstractContextManager
from typing import Literal
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.api.limits import Rate
from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.lib.problems import NotAllowed, NotFound, TooOften
from cardhall.live.feeds import publish_transient
from cardhall.matches import openapi, roles, seats, viewers
from cardhall.matches.reactions import REACTIONS, Reaction, Saying
from cardhall.matches.refusals import ClockRequired, LeftMatch, MatchDamaged, MatchOver, NotHost, OnTheClock, TooSoon
from cardhall.matches.state import MatchState
from cardhall.matches.views.inputs import Count, TurnSeconds
from cardhall.matches.writer import MatchWriter, locked_match
from cardhall.players.callers import caller_of

CHANGES = Rate("changes", 300, seconds=60)


class Clock(Input):
    turn_seconds: TurnSeconds | None
    """Null for no clock. With a day or more, the match is by the day."""
    paused: bool = False


class StandIn(Input):
    seat: Count
    until: Literal["turn_ends", "back"]


class NewReaction(Input):
    reaction: Saying


def changing(request: Request, match_id: UUID) -> AbstractContextManager[MatchWriter]:
    CHANGES.spend(caller_of(request).player.id)
    return locked_match(match_id)


def shown(request: Request, state: MatchState) -> Response:
    return Response(state.picture(viewers.viewer_of(state, caller_of(request).player)))


class ClockView(APIView):
    @operation(
        "set_clock",
        tag="company",
        body=Clock,
        answers={200: openapi.Match},
        refusals=[NotFound, MatchDamaged, NotHost, MatchOver, ClockRequired],
    )
    def put(self, request: Request, id: UUID, body: Clock) -> Response:
        """The host or an acting host sets, changes, pauses or removes the turn clock.

        A shorter clock, or a first one, starts with the next deal, and is `next_turn_seconds` until then. After any
        other change, whoever is awaited gets a whole turn. Only the host can change between live and by the day,
        and a listed or rated match that began live stays live.
        """
        with changing(request, id) as writer:
            viewer = viewers.require(writer.state, caller_of(request).player, "set_clock")
            roles.require_for_clock(viewer.role, writer.match.time_control, body.turn_seconds)
            seats.set_clock(writer, body.turn_seconds, body.paused)
        return shown(request, writer.state)


class StandInView(APIView):
    @operation(
        "call_stand_in",
        tag="company",
        body=StandIn,
        answers={200: openapi.Match},
        refusals=[NotFound, MatchDamaged, NotHost, TooSoon, OnTheClock, MatchOver],
    )
    def post(self, request: Request, id: UUID, body: StandIn) -> Response:
        """Has a bot play for a seat that has kept a table with no clock waiting, usually for a minute.

        Anyone seated at the table may ask, from `stand_in_at` on. The bot is Medium, or in a rated match Easy.
        """
        with changing(request, id) as writer:
            viewers.require(writer.state, caller_of(request).player, "call_stand_in")
            if body.seat >= len(writer.state.seats):
                raise NotFound("There is no such seat.")
            seats.stand_in(writer, writer.state.seats[body.seat], until_back=body.until == "back")
        return shown(request, writer.state)


class ReturnView(APIView):
    @operation(
        "come_back",
        tag="company",
        answers={200: openapi.Match},
        refusals=[NotFound, MatchDamaged, LeftMatch, MatchOver],
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Takes the caller's seat back from its stand-in. Making a move does so too."""
        with changing(request, id) as writer:
            seats.come_back(writer, viewers.acting_seat(writer.state, caller_of(request).player))
        return shown(request, writer.state)


class LeaveView(APIView):
    admits_programs = True

    @operation(
        "leave_match", tag="company", answers={200: openapi.Match}, refusals=[NotFound, MatchDamaged, NotAllowed]
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Leaves for good. A bot keeps the seat, or if no other person remains, the match is abandoned.

        A rated match is never abandoned: Easy finishes it, and it counts. From then on the caller sees the match as a
        watcher does, until it is over.
        """
        with changing(request, id) as writer:
            seat = viewers.own_seat(writer.state, caller_of(request).player)
            if writer.match.reveal_at and writer.now < writer.match.reveal_at:
                raise NotAllowed("This is your one attempt at these deals, so it stays open for you.")
            seats.leave(writer, seat)
        return shown(request, writer.state)


class ReactionsView(APIView):
    @operation("react", tag="company", body=NewReaction, answers={204: None}, refusals=[NotFound, LeftMatch, TooOften])
    def post(self, request: Request, id: UUID, body: NewReaction) -> Response:
        """Says one of a few fixed things to whoever has the match's stream open. It is not stored.

        That stream ends with the match. The table has a route for afterwards.
        """
        player, state = caller_of(request).player, MatchState.read(id)
        seat, saying = viewers.acting_seat(state, player), body.reaction
        REACTIONS.spend(player.id)
        publish_transient(state.match.channel, "reaction", Reaction(seat=seat.number, reaction=saying))
        return Response(status=204)
