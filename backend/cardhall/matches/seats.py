"""Who plays a seat: going away, coming back, standing in, leaving and handing over."""

from collections.abc import Iterator
from typing import Any

from cardhall.games.position import Position
from cardhall.matches.clock import same_turn
from cardhall.matches.hosts import PATIENCE, see_host
from cardhall.matches.models import Handover, Seat
from cardhall.matches.refusals import AlreadySeated, ClockRequired, NotHost, SeatNotAway, TooManyHandovers, TooSoon
from cardhall.matches.state import MatchState
from cardhall.matches.uptime import served_until
from cardhall.matches.writer import MatchWriter
from cardhall.players.models import Player

# Each adds to the log, and to every frame after it.
HANDOVERS_A_SEAT = 20


def rest_of_turn(position: Position, seat: int) -> Iterator[Any]:
    """The moves that are made for a seat that is out of time."""
    start = position
    while seat in position.to_act and same_turn(start, position):
        yield (move := position.game.on_timeout(position.sight(seat)))
        position = position.play(seat, move)[-1]


def require_host(state: MatchState, seat: Seat) -> None:
    host = state.match.host
    if host is None or seat.bot or not (seat.number == host or state.host_gone):
        raise NotHost


def stand_in(writer: MatchWriter, asker: Seat, slow: Seat, until_back: bool) -> None:
    writer.require_playing()
    if asker.bot or writer.match.host is None:
        raise NotHost("Only someone seated at a table may do that.")
    awaited = slow.present and slow.number in writer.position.to_act
    if not awaited or served_until() < writer.match.waiting_since + PATIENCE:
        raise TooSoon
    if until_back:
        go_away(writer, slow)
    else:
        for move in rest_of_turn(writer.position, slow.number):
            writer.play(slow.number, move, "bot")


def go_away(writer: MatchWriter, seat: Seat) -> None:
    writer.change_seat(seat, away=True)
    writer.note("seat_away", seat.number)


def come_back(writer: MatchWriter, seat: Seat, kind: str | None = "seat_back") -> None:
    if seat.away:
        if writer.state.deserted or seat.number in writer.position.to_act:
            writer.match.waiting_since, writer.match.deadline = writer.now, None
        if kind:
            writer.note(kind, seat.number)
    writer.change_seat(seat, away=False, missed_turns=0)


def leave(writer: MatchWriter, seat: Seat) -> None:
    """For good: Medium keeps the seat and hosting passes on. The last person to leave ends the match."""
    if seat.bot or writer.position.status != "playing":
        return
    seats = writer.state.seats
    clockwise = [other for other in seats[seat.number + 1 :] + seats[: seat.number] if not other.bot]
    if not clockwise:
        writer.note("abandoned")
        return
    writer.change_seat(seat, bot="medium", left=True, away=False)
    writer.note("seat_left", seat.number)
    if writer.match.host == seat.number:
        pass_hosting(writer, min(clockwise, key=lambda other: other.away).number)


def pass_hosting(writer: MatchWriter, number: int) -> None:
    writer.match.host = number
    see_host(writer.match)


def hand_over(writer: MatchWriter, seat: Seat, newcomer: Player) -> None:
    """Give an away seat to another person, in sight of all."""
    writer.require_playing()
    if not seat.away:
        raise SeatNotAway
    reseat(writer, seat, newcomer, logged=True)
    come_back(writer, seat, kind=None)


def pass_on_seat(writer: MatchWriter, seat: Seat, successor: Player) -> None:
    """At its own player's wish, as when they change browser. The log tells of it if the name changes."""
    reseat(writer, seat, successor, logged=seat.player is None or seat.player.name != successor.name)
    come_back(writer, seat)


def replace_bot(writer: MatchWriter, seat: Seat, newcomer: Player) -> None:
    reseat(writer, seat, newcomer, logged=True)
    writer.change_seat(seat, bot="", left=False, missed_turns=0)
    for each in writer.state.seats:
        writer.change_seat(each, level="people")


def reseat(writer: MatchWriter, seat: Seat, player: Player, logged: bool) -> None:
    # Even one who has left, or has lost their seat, has seen another hand.
    had_another = player.handovers.filter(seat__match=writer.match).exclude(seat=seat).exists()
    if had_another or any(other.player_id == player.id for other in writer.state.seats):
        raise AlreadySeated
    if seat.handovers.count() >= HANDOVERS_A_SEAT:
        raise TooManyHandovers(limit=HANDOVERS_A_SEAT)
    if logged:
        writer.note("seat_given", seat.number)
        writer.change_seat(seat, since=writer.position.seq)
    Handover.objects.create(
        seat=seat, player=seat.player, bot_name=seat.bot_name, seq=writer.position.seq if logged else None
    )
    writer.change_seat(seat, player=player, token_since=None)


def set_clock(writer: MatchWriter, turn_seconds: int | None, paused: bool) -> None:
    """Whoever is awaited gets a whole turn on the new clock."""
    writer.require_playing()
    match = writer.match
    if match.listed and (paused or turn_seconds is None):
        raise ClockRequired
    if (match.turn_seconds, match.clock_paused) != (turn_seconds, paused):
        match.turn_seconds, match.clock_paused, match.deadline = turn_seconds, paused, None
