"""Who plays a seat: going away, coming back, standing in, giving orders, leaving and handing over."""

from cardhall.games.core.log import By
from cardhall.games.core.orders import Orders
from cardhall.games.match.turns import rest_of_turn
from cardhall.matches.hosts import mark_host_seen
from cardhall.matches.models import Handover, Seat
from cardhall.matches.orders import stored_form
from cardhall.matches.refusals import AlreadySeated, ClockRequired, NotHost, OnTheClock, TooManyHandovers, TooSoon
from cardhall.matches.time_control import TimeControl
from cardhall.matches.writer import MatchWriter
from cardhall.players.models import Player
from cardhall.uptime.heartbeat import served_until

# Handovers are limited because each adds to the log, and to every later frame.
HANDOVERS_A_SEAT = 20


def stand_in(writer: MatchWriter, slow: Seat, until_back: bool) -> None:
    writer.require_playing()
    if writer.match.kind != "table":
        raise NotHost("Only someone seated at a table may do that.")
    if not (allowed_at := writer.state.stand_in_at):
        raise OnTheClock
    if not (slow.present and slow.number in writer.position.to_act) or served_until() < allowed_at:
        raise TooSoon
    if until_back:
        go_away(writer, slow)
    else:
        for move in rest_of_turn(writer.position, slow.number, writer.match.stand_in):
            writer.play(slow.number, move, "bot")


def go_away(writer: MatchWriter, seat: Seat) -> None:
    writer.change_seat(seat, away=True)
    writer.note("seat_away", seat.number)


def come_back(writer: MatchWriter, seat: Seat) -> None:
    if seat.away:
        if writer.state.deserted or seat.number in writer.position.to_act:
            writer.match.waiting_since, writer.match.deadline = writer.now, None
        writer.note("seat_back", seat.number)
    writer.change_seat(seat, away=False, missed_turns=0)


def note_mover(writer: MatchWriter, seat: Seat, by: By) -> None:
    """Records the seat's first move by token. Call it before the move is played."""
    if by == "token" and not seat.token_since:
        writer.change_seat(seat, token_since=writer.position.seq + 1)


def give_orders(writer: MatchWriter, seat: Seat, orders: Orders, seq: int, by: By) -> None:
    writer.require_playing()
    writer.change_seat(seat, orders=stored_form(orders, seq, by))
    # A move that was worked out with no lock, and without these orders, must not be stored.
    writer.match.orders_version += 1


def leave(writer: MatchWriter, seat: Seat) -> None:
    """Leaves permanently. A bot plays the seat and hosting passes on. The last to leave ends an unrated match."""
    if seat.bot or writer.position.status != "playing":
        return
    seats = writer.state.seats
    clockwise = [other for other in seats[seat.number + 1 :] + seats[: seat.number] if not other.bot]
    if not clockwise and not writer.match.rated:
        writer.note("abandoned")
        return
    writer.change_seat(seat, bot=writer.match.stand_in, left=True, away=False, orders=None)
    writer.note("seat_left", seat.number)
    if writer.match.host == seat.number and clockwise:
        pass_hosting(writer, min(clockwise, key=lambda other: other.away).number)


def pass_hosting(writer: MatchWriter, number: int | None) -> None:
    writer.match.host = number
    mark_host_seen(writer.match)


def move_own_seat(writer: MatchWriter, seat: Seat, player: Player, name: str, same_person: bool) -> None:
    """Moves a seat at its player's request, as to another browser. It is logged only if the person changes."""
    reseat(writer, seat, player, name, logged=not same_person)
    come_back(writer, seat)


def seat_newcomer(writer: MatchWriter, seat: Seat, newcomer: Player, name: str) -> None:
    """Replaces a bot or a person who is away. Call it only as a deal begins."""
    reseat(writer, seat, newcomer, name, logged=True)
    writer.change_seat(seat, bot="", left=False, away=False, missed_turns=0, first_deal=writer.position.number)
    for each in writer.state.seats:
        writer.change_seat(each, level="people")


def require_may_take(seat: Seat, player: Player) -> None:
    # Even one who has left, or has lost their seat, has seen another hand.
    had_another = player.handovers.filter(seat__match=seat.match_id).exclude(seat=seat).exists()
    if had_another or player.seats.filter(match=seat.match_id).exists():
        raise AlreadySeated
    if seat.handovers.count() >= HANDOVERS_A_SEAT:
        raise TooManyHandovers(limit=HANDOVERS_A_SEAT)


def reseat(writer: MatchWriter, seat: Seat, player: Player, name: str, logged: bool) -> None:
    require_may_take(seat, player)
    if logged:
        writer.note("seat_given", seat.number)
        writer.change_seat(seat, since=writer.position.seq)
    Handover.objects.create(
        seat=seat, player=seat.player, name=seat.shown_name, seq=writer.position.seq if logged else None
    )
    writer.change_seat(seat, player=player, name=name, token_since=None, orders=None)
    # A move that the seat's last player sent meanwhile must not be stored, even if the log has not changed.
    writer.match.orders_version += 1


def set_clock(writer: MatchWriter, turn_seconds: int | None, paused: bool) -> None:
    """A shorter clock starts with the next deal. After any other change, whoever is awaited gets a whole turn."""
    writer.require_playing()
    match = writer.match
    if match.listed and (paused or turn_seconds is None):
        raise ClockRequired
    if (match.listed or match.rated) and TimeControl(turn_seconds).by_day and not match.time_control.by_day:
        raise ClockRequired("A listed or rated match that began live stays live.")
    match.next_turn_seconds = None
    if turn_seconds is None:
        match.removed_turn_seconds = match.turn_seconds or match.removed_turn_seconds
    elif match.turn_seconds is None or turn_seconds < match.turn_seconds:
        match.next_turn_seconds, turn_seconds = turn_seconds, match.turn_seconds
    if (match.turn_seconds, match.clock_paused) != (turn_seconds, paused):
        match.turn_seconds, match.clock_paused, match.deadline = turn_seconds, paused, None
