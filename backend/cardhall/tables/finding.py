"""Finds a table by what someone typed. A code is all that an invitation is, so guessing is limited."""

from typing import Any

from django.http import HttpRequest

from cardhall.api.limits import Rate, address
from cardhall.players.models import Player
from cardhall.tables.codes import read_code
from cardhall.tables.models import Table
from cardhall.tables.refusals import TableExpired, UnknownTable

# One player runs out of guesses long before the classroom that shares their address does.
GUESSES_A_PLAYER = Rate("player_guesses", 30, seconds=600)
GUESSES_AN_ADDRESS = Rate("address_guesses", 300, seconds=600)


def find_table(request: HttpRequest, text: str, player: Player | None) -> Table:
    code = read_code(text)
    table = Table.objects.whole().filter(code=code).first() if code else None
    if not (table and table.chair_of(player)):
        rates = [(GUESSES_AN_ADDRESS, address(request)), *([(GUESSES_A_PLAYER, str(player.id))] if player else [])]
        # Past the limit a right guess is refused like a wrong one, or the guessing could go on.
        for rate, who in rates:
            rate.check(who)
        if not table:
            for rate, who in rates:
                rate.spend(who)
            raise UnknownTable
    require_open(table).visited_by(player)
    return table


def is_invitation(text: str, **_: Any) -> bool:
    table = Table.objects.whole().filter(code=read_code(text) or "").first()
    return table is not None and not table.expired


def require_open(table: Table) -> Table:
    if table.expired:
        raise TableExpired
    return table
