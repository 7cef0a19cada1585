"""Who plays a seat: going away, coming back, standing in, leaving and handing over."""

from collections.abc import Iterator
from typing import Any

from cardhall.games.position import Position
from cardhall.matches.clock import same_turn
from cardhall.matches.hosts import PATIENCE, see_host
from cardhall.matches.models import Handover, Seat
from cardhall.matches.refusals import AlreadySeated, NotHost, SeatNotAway, TooManyHandovers, TooSoon
from cardhall.matches.sitting import Sitting
from cardhall.matches.uptime import served_until
from cardhall.matches.writing import Pen
from cardhall.players.models import Player

# Each adds to the log, and to every frame after it.
HANDOVERS_A_SEAT = 20


def rest_of_turn(position: Position, seat: int) -> Iterator[Any]:
    """The moves that are made for a seat that is out of time."""
    start = position
    while seat in position.to_act and same_turn(start, position):
        yield (move := position.game.on_timeout(position.sight(seat)))
        position = position.play(seat, move)[-1]


def require_host(sitting: Sitting, seat: Seat) -> None:
    host = sitting.match.host
    if host is None or seat.bot or not (seat.number == host or sitting.host_gone):
        raise NotHost


def stand_in(pen: Pen, asker: Seat, slow: Seat, until_back: bool) -> None:
    pen.require_playing()
    if asker.bot or pen.match.host is None:
        raise NotHost("Only someone seated at a table may do that.")
    awaited = slow.present and slow.number in pen.position.to_act
    if not awaited or served_until() < pen.match.waiting_since + PATIENCE:
        raise TooSoon
    if until_back:
        go_away(pen, slow)
    else:
        for move in rest_of_turn(pen.position, slow.number):
            pen.play(slow.number, move, "bot")


def go_away(pen: Pen, seat: Seat) -> None:
    pen.change_seat(seat, away=True)
    pen.note("seat_away", seat.number)


def come_back(pen: Pen, seat: Seat, kind: str | None = "seat_back") -> None:
    if seat.away:
        if pen.sitting.deserted or seat.number in pen.position.to_act:
            pen.match.waiting_since, pen.match.deadline = pen.now, None
        if kind:
            pen.note(kind, seat.number)
    pen.change_seat(seat, away=False, missed_turns=0)


def leave(pen: Pen, seat: Seat) -> None:
    """For good: Medium keeps the seat and hosting passes on. The last person to leave ends the match."""
    if seat.bot or pen.position.status != "playing":
        return
    seats = pen.sitting.seats
    clockwise = [other for other in seats[seat.number + 1 :] + seats[: seat.number] if not other.bot]
    if not clockwise:
        pen.note("abandoned")
        return
    pen.change_seat(seat, bot="medium", left=True, away=False)
    pen.note("seat_left", seat.number)
    if pen.match.host == seat.number:
        pass_hosting(pen, min(clockwise, key=lambda other: other.away).number)


def pass_hosting(pen: Pen, number: int) -> None:
    pen.match.host = number
    see_host(pen.match)


def hand_over(pen: Pen, seat: Seat, newcomer: Player) -> None:
    """Give an away seat to another person, in sight of all."""
    pen.require_playing()
    if not seat.away:
        raise SeatNotAway
    reseat(pen, seat, newcomer, logged=True)
    come_back(pen, seat, kind=None)


def pass_on_seat(pen: Pen, seat: Seat, successor: Player) -> None:
    """At its own player's wish, as when they change browser. The log tells of it if the name changes."""
    reseat(pen, seat, successor, logged=seat.player is None or seat.player.name != successor.name)
    come_back(pen, seat)


def reseat(pen: Pen, seat: Seat, player: Player, logged: bool) -> None:
    # Even one who has left, or has lost their seat, has seen another hand.
    had_another = player.handovers.filter(seat__match=pen.match).exclude(seat=seat).exists()
    if had_another or any(other.player_id == player.id for other in pen.sitting.seats):
        raise AlreadySeated
    if seat.handovers.count() >= HANDOVERS_A_SEAT:
        raise TooManyHandovers(limit=HANDOVERS_A_SEAT)
    if logged:
        pen.note("seat_given", seat.number)
        pen.change_seat(seat, since=pen.position.seq)
    Handover.objects.create(seat=seat, player=seat.player, seq=pen.position.seq if logged else None)
    pen.change_seat(seat, player=player, token_since=None)


def set_clock(pen: Pen, turn_seconds: int | None, paused: bool) -> None:
    """Whoever is awaited gets a whole turn on the new clock."""
    pen.require_playing()
    match = pen.match
    if (match.turn_seconds, match.clock_paused) != (turn_seconds, paused):
        match.turn_seconds, match.clock_paused, match.deadline = turn_seconds, paused, None
