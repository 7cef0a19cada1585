"""What a chat app shows beside an invite link."""

from django.http import HttpRequest
from django.utils.html import format_html_join

from cardhall.problems import Problem
from cardhall.tables.addresses import invite_url
from cardhall.tables.finding import find_table


def preview_tags(request: HttpRequest, code: str) -> str:
    """Open Graph tags, or nothing for a table that cannot be found."""
    try:
        table = find_table(request, code, None)
    except Problem:
        return ""
    host = table.host.player.name if table.host and table.host.player else ""
    tags = {
        "type": "website",
        "site_name": "Cardhall",
        "title": f"{host or 'A friend'} invites you to play {table.game.title()}",
        "description": "Open the link, give a name and take a seat. You need no account.",
        "url": invite_url(request, table.code),
    }
    return format_html_join("", '<meta property="og:{}" content="{}" />', tags.items())
