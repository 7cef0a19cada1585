"""Finds a caller's role in a match, from its seats or else from its table. To anyone with none, it does not exist."""

from django.db.models import Q, QuerySet
from django.dispatch import Signal

from cardhall.lib.problems import NotFound
from cardhall.matches import hosts, roles
from cardhall.matches.models import Seat
from cardhall.matches.roles import Power, Viewer
from cardhall.matches.state import MatchState
from cardhall.players.models import Player

accuracy_missed = Signal()
"""Sent with `seat`, when its player opens a finished match before its accuracy has been worked out."""


def seats_played_by(player: Player) -> QuerySet[Seat]:
    """Returns the player's seats, including those that have since passed to someone else."""
    handed_on = list(player.handovers.values_list("seat", flat=True))
    # Few players have handovers, and without them a page of history is one index scan.
    return Seat.objects.filter(Q(player=player) | Q(id__in=handed_on)) if handed_on else player.seats.all()


def seat_if_any(state: MatchState, player: Player | None) -> Seat | None:
    # After a merge a player may have two: their own, and their guest's, which a bot keeps.
    theirs = (seat for seat in state.seats if player and seat.player_id == player.id)
    return min(theirs, key=lambda seat: bool(seat.bot), default=None)


def viewer_of(state: MatchState, player: Player | None) -> Viewer:
    """Raises `NotFound` if they may not look at the match."""
    seat = seat_if_any(state, player)
    if seat and not seat.bot:
        return state.viewer_at(seat.number)
    if seat and state.match.status != "playing":
        return Viewer("left", seat.number)
    if seat and state.match.kind != "table":
        return Viewer("left")
    try:
        if player and state.match.kind == "table":
            return onlooker(state, player, has_left_seat=seat is not None)
        raise NotFound
    except NotFound:
        if (state.match.kind == "ladder" or any(each.shared for each in state.seats)) and state.reveal():
            return Viewer("visitor")
        raise


def onlooker(state: MatchState, player: Player, has_left_seat: bool) -> Viewer:
    """Returns the viewer for someone who plays no seat of a table's match, and so sees no hand."""
    match, playing = state.match, state.match.status == "playing"
    member = player.table_memberships.filter(table__history__match=match).first()
    role = member.role(state.host_gone) if member else "left"
    if member and roles.may(role, "watch") and (playing or member.matches().filter(match=match).exists()):
        member.note_visit()
        return Viewer(role)

    handovers = list(player.handovers.filter(seat__match=match))
    # A browser that the seat has moved away from no longer counts as that person while the match is in play.
    has_played = has_left_seat or any(handover.seq or not playing for handover in handovers)
    if has_played and (roles.may(role, "follow_own_match") or not playing):
        return Viewer(role)
    if member and member.why_unseated:
        raise NotFound("You are no longer at this match's table.", reason=member.why_unseated)
    if handovers:
        raise NotFound("Your seat has moved to another browser.", reason="seat_moved")
    raise NotFound


def visit(state: MatchState, player: Player | None) -> Viewer:
    """Returns `viewer_of`, and records that the player was seen if they are the host, or that they lack an accuracy."""
    seat = seat_if_any(state, player)
    if seat and seat.number == state.match.host and state.match.status == "playing":
        hosts.mark_host_seen(state.match)
    if seat and seat.awaits_accuracy:
        accuracy_missed.send(Seat, seat=seat)
    return viewer_of(state, player)


def require(state: MatchState, player: Player, power: Power) -> Viewer:
    viewer = visit(state, player)
    # Someone who only watches is told no more than a stranger.
    if not roles.may(viewer.role, power) and viewer.role not in (*roles.SEATED, "left"):
        raise NotFound
    roles.require(viewer.role, power)
    return viewer


def acting_seat(state: MatchState, player: Player) -> Seat:
    """Returns the seat whose moves the player makes."""
    if (number := require(state, player, "play").seat) is None:
        raise NotFound
    return state.seats[number]


def own_seat(state: MatchState, player: Player) -> Seat:
    """Returns the seat that the player plays, or that a bot plays since they left."""
    visit(state, player)
    if seat := seat_if_any(state, player):
        return seat
    raise NotFound
