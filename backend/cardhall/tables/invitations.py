"""A table's invitation: finding it by what someone typed, where its link points, and what a chat app shows.

A code is all that an invitation is, so guessing is limited.
"""

from typing import Any

from django.conf import settings
from django.http import HttpRequest

from cardhall.api.limits import Rate, address, guessing
from cardhall.api.links import hall_url
from cardhall.games.registry import games
from cardhall.players.door import is_private
from cardhall.players.models import Player
from cardhall.problems import Problem
from cardhall.tables.codes import read_code
from cardhall.tables.models import Table
from cardhall.tables.refusals import TableExpired, UnknownTable

# One player runs out of guesses long before the classroom that shares their address does.
GUESSES_A_PLAYER = Rate("player_guesses", 30, seconds=600)
GUESSES_AN_ADDRESS = Rate("address_guesses", 300, seconds=600)


def find_table(request: HttpRequest, text: str, player: Player | None) -> Table:
    code = read_code(text)
    table = Table.objects.whole().filter(code=code).first() if code else None
    if not (table and (table.listed or table.chair_of(player) or table.watchers.filter(player=player).exists())):
        with guessing((GUESSES_AN_ADDRESS, address(request)), (GUESSES_A_PLAYER, player and player.id)):
            if not table:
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


def invite_url(request: HttpRequest, code: str) -> str:
    return f"{hall_url(request)}/t/{code}"


def invitation_preview(request: HttpRequest, code: str) -> dict[str, str]:
    """Open Graph properties, or none for a table that cannot be found."""
    if is_private() and not settings.TABLES_INVITE:
        return {}
    try:
        table = find_table(request, code, None)
    except Problem:
        return {}
    host = table.host.player.name if table.host and table.host.player else ""
    with_account = "Open the link, sign in and take a seat."
    without = "Open the link, give a name and take a seat. You need no account."
    return {
        "title": f"{host or 'A friend'} invites you to play {games()[table.game].title}",
        "description": with_account if settings.REQUIRE_ACCOUNT else without,
        "url": invite_url(request, table.code),
    }
