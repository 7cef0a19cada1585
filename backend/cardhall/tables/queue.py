"""Which seat a newcomer gets, and when. In a match a seat changes hands only as a deal begins."""

from typing import Any

from cardhall.matches import seats
from cardhall.matches.models import Match, Seat
from cardhall.matches.refusals import AlreadySeated, TooManyHandovers
from cardhall.matches.state import MatchState
from cardhall.matches.viewers import seats_played_by
from cardhall.matches.writer import MatchWriter
from cardhall.tables import members
from cardhall.tables.locks import changing_match, locked_table
from cardhall.tables.models import Member, Table
from cardhall.tables.refusals import TableStarted
from cardhall.tables.visits import Visit

LONGEST_QUICK_TURN = 5 * 60
"""On a slower clock the next deal is too far off to promise a stranger."""


def is_quick(turn_seconds: int | None) -> bool:
    return turn_seconds is not None and turn_seconds <= LONGEST_QUICK_TURN


def free_seat(table: Table) -> int | None:
    taken = {chair.number for chair in table.chairs.all()}
    return next((number for number in range(table.size) if number not in taken), None)


def seat_for(table: Table, member: Member | None, displacing: bool = False) -> int | None:
    """Returns a seat between matches: the lowest free one, or else a bot's if the newcomer may replace it."""
    if (number := free_seat(table)) is not None or not (displacing or table.listed or (member and member.was_freed)):
        return number
    return next((chair.number for chair in table.chairs.all() if chair.bot), None)


def seat_is_coming(table: Table, match: Match, member: Member | None) -> bool:
    """Returns whether a bot's seat that is promised to nobody else will be available soon."""
    waiting = table.members.queue().filter(promised_seat=None).count() if match.newcomer_waiting else 0
    if match.rated or sum(1 for chair in table.chairs.all() if chair.bot) <= waiting:
        return False
    if member and member.was_freed:
        return True
    goes_on = is_quick(match.turn_seconds) and any(seat.present for seat in match.seats.all())
    return match.listed and table.watchers_allowed and goes_on and match.deal < match.edition.rules.deals


def is_joinable(visit: Visit) -> bool:
    table, member = visit.table, visit.member
    is_barred_guest = table.rated and visit.player is not None and visit.player.guest
    if is_barred_guest or not visit.may("come"):
        return False
    if not (match := table.match_in_play):
        return seat_for(table, member) is not None
    has_played = member and member.why_unseated in ("left", "moved")
    return not has_played and seat_is_coming(table, match, member)


def wait_for_bot_seat(visit: Visit) -> None:
    table, player, match = visit.table, visit.player, visit.table.match_in_play
    assert player
    assert match
    if not seat_is_coming(table, match, visit.member):
        raise TableStarted
    # One who has had a seat in this match has seen its cards.
    if seats_played_by(player).filter(match=match).exists():
        raise AlreadySeated
    enqueue(table, members.arrive(table, player))


def enqueue(table: Table, member: Member, promised_seat: int | None = None) -> None:
    members.enqueue(member, promised_seat)
    with changing_match(table) as writer:
        writer.match.newcomer_waiting = True


def lapse(table: Table, member: Member, why: str = "") -> None:
    """Takes the member out of the queue. They become a watcher if the table allows it, and otherwise leave."""
    why = why or member.why_unseated
    if table.watchers_allowed:
        members.watch(member)
        member.update(why_unseated=why)
    else:
        members.depart(table, member, why)


def may_be_given(seat: Seat, match: Match) -> bool:
    return not seat.present and seat.number != match.host


def drop_broken_promises(table: Table, state: MatchState) -> None:
    """Dequeues members whose promised seat's player has returned, or for whom the clock is now too slow."""
    match = state.match
    for member in table.members.queue():
        if member.promised_seat is None:
            if not (member.was_freed or is_quick(match.turn_seconds)):
                lapse(table, member)
        elif not may_be_given(state.seats[member.promised_seat], match):
            lapse(table, member, why="seat_kept")
    if match.newcomer_waiting and not table.members.queue().exists():
        Match.objects.filter(id=match.id).update(newcomer_waiting=False)


def next_in_line(table: Table, state: MatchState) -> list[Member]:
    """Returns the queue, those with a promised seat first. Others are dropped from it if they are absent."""
    drop_broken_promises(table, state)
    for member in table.members.queue().filter(promised_seat=None):
        if table.is_absent(member):
            lapse(table, member)
    return sorted(table.members.queue(), key=lambda member: member.promised_seat is None)


def take_over(table: Table, member: Member, number: int) -> None:
    if (chair := table.chair_at(number)) and chair.member:
        members.depart(table, chair.member, why="moved")
    members.sit(table, member, number)


def seat_at_new_deal(writer: MatchWriter, **_: Any) -> None:
    if not (found := Table.objects.filter(match=writer.match).first()):
        return
    with locked_table(found) as table:
        for member in next_in_line(table, writer.state):
            all_seats, promised = writer.state.seats, member.promised_seat
            for seat in [seat for seat in all_seats if seat.bot] if promised is None else [all_seats[promised]]:
                try:
                    seats.seat_newcomer(writer, seat, member.player, member.name)
                except (AlreadySeated, TooManyHandovers):
                    continue
                take_over(table, member, seat.number)
                if member.is_host:
                    seats.pass_hosting(writer, seat.number)
                break
        writer.match.newcomer_waiting = table.members.queue().exists()


def seat_after_match(table: Table, state: MatchState) -> None:
    for member in next_in_line(table, state):
        number = seat_for(table, member) if member.promised_seat is None else member.promised_seat
        if number is None:
            lapse(table, member)
        else:
            take_over(table, member, number)
