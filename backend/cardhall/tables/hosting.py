"""What a host does: free seats, remove people, and set the rules, the clock and who may come.

The caller must hold the table's lock.
"""

from django.conf import settings

from cardhall.games.game import Game
from cardhall.lib.problems import NotFound
from cardhall.matches.refusals import ClockRequired
from cardhall.tables import actions, members
from cardhall.tables.invitations import replace_code
from cardhall.tables.models import Member, Table
from cardhall.tables.refusals import ListingOff, TableStarted, TooManySeated
from cardhall.tables.visits import Visit


def free_seat(visit: Visit, number: int, bar: bool) -> None:
    """An acting host can free only the seat of someone who is absent, and never bars them."""
    table = visit.table
    if not (chair := table.chair_at(number)):
        raise NotFound("Nobody sits there.")
    if not (chair.member and table.is_absent(chair.member)):
        visit.require("remove")
    if not chair.member:
        chair.delete()
    elif chair.member == visit.member:
        actions.leave(table, chair.member)
    elif bar and visit.may("remove"):
        remove(table, chair.member)
    else:
        members.depart(table, chair.member, why="freed")


def remove(table: Table, member: Member) -> None:
    """Bars the member. They could return as a new guest, so a table that is not listed also gets a new code."""
    if member.standing == "removed":
        return
    members.depart(table, member, why="removed", standing="removed")
    if not table.listed:
        # Watchers who have not been seen lately lose access, since one may be that person's second browser.
        replace_code(table, staying=[*table.members.watching_now(), *table.members.queue()])


def readmit(table: Table, member: Member) -> None:
    """Lets a removed member return, with the code that they already have."""
    members.depart(table, member)
    member.update(invited=True)


def set_rules(table: Table, game: Game, rated: bool | None = None) -> None:
    chairs = list(table.chairs.all())
    if len(chairs) > game.rules.seats:
        raise TooManySeated(seated=len(chairs), most=game.rules.seats)
    if any(chair.number >= game.rules.seats for chair in chairs):
        actions.close_gaps(table)
    table.update(game=game.name, options=game.rules.options.changes, size=game.rules.seats)
    actions.set_rated(table, table.rated if rated is None else rated)


def set_clock(table: Table, turn_seconds: int | None) -> None:
    if table.listed and turn_seconds is None:
        raise ClockRequired
    table.update(turn_seconds=turn_seconds)


def set_listed(table: Table, listed: bool) -> None:
    if listed == table.listed:
        return
    if table.match_in_play:
        raise TableStarted
    if not listed:
        table.update(listed=False, unlisted_after=members.last_id(table.history.all()))
        replace_code(table, staying=[])
    elif settings.LISTING:
        table.update(listed=True, turn_seconds=table.turn_seconds or actions.LISTED_TURN_SECONDS)
    else:
        raise ListingOff


def allow_watchers(table: Table, allowed: bool) -> None:
    table.update(watchers_allowed=allowed)
    if not allowed:
        members.send_away(table, table.members.filter(promised_seat=None), why="no_watchers")
