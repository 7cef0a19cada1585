"""What becomes of a player's tables when they sign in to an account, or are erased.

Call each inside the transaction that does the rest, before the player's seats in matches are touched.
"""

from django.db.models import F, Q

from cardhall.matches import seats
from cardhall.matches.damage import skipping_damaged
from cardhall.matches.writer import locked_match
from cardhall.players.models import Player
from cardhall.tables.actions import leave, locked_table
from cardhall.tables.models import Table


def tables_of(player: Player) -> list[Table]:
    return list(Table.objects.open().filter(chairs__player=player).order_by("id"))


def merge_tables(guest: Player, account: Player) -> None:
    """Where both sit at one table the account's seat stands, and takes on the guest's wins and hosting."""
    account.removed_from.add(*guest.removed_from.exclude(chairs__player=account))
    guest.messages.update(player=account)
    at_already = Q(table__watchers__player=account) | Q(table__chairs__player=account) | Q(table__removed=account)
    guest.watching.exclude(at_already).update(player=account)
    account.watching.filter(Q(table__chairs__player=guest) | Q(table__removed=account)).delete()
    for found in tables_of(guest):
        with locked_table(found) as table:
            theirs, own = table.chair_of(guest), table.chair_of(account)
            if theirs and not own:
                theirs.pass_to(account)
            elif theirs and own:
                table.chairs.filter(id=own.id).update(wins=F("wins") + theirs.wins)
                if table.host == theirs:
                    pass_hosting(table, own.number)
                leave(table, guest)


def pass_hosting(table: Table, number: int) -> None:
    table.host_number = number
    if table.match_in_play:
        with skipping_damaged(), locked_match(table.match_in_play.id) as writer:
            seats.pass_hosting(writer, number)


def leave_tables(player: Player) -> None:
    """A bot keeps their seat in any match in play, and hosting passes on."""
    for found in tables_of(player):
        with locked_table(found) as table:
            leave(table, player)
