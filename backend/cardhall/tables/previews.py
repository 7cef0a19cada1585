"""What a chat app shows beside an invite link."""

from django.conf import settings
from django.http import HttpRequest

from cardhall.players.door import is_private
from cardhall.problems import Problem
from cardhall.tables.addresses import invite_url
from cardhall.tables.finding import find_table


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
        "title": f"{host or 'A friend'} invites you to play {table.game.title()}",
        "description": with_account if settings.REQUIRE_ACCOUNT else without,
        "url": invite_url(request, table.code),
    }
