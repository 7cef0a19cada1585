"""A table's invitation: its code, where its link points, and what a chat app shows."""

import re

from django.conf import settings
from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone

from cardhall.api.links import hall_url
from cardhall.games.registry import load_game
from cardhall.lib.database import keep_first
from cardhall.lib.problems import Problem
from cardhall.players.models import digest_of
from cardhall.players.permissions import is_private
from cardhall.tables import members
from cardhall.tables.codes import new_code, read_code
from cardhall.tables.models import FormerCode, Member, SeatLink, Table
from cardhall.tables.visits import find_table, table_with_code

FORMER_CODES_A_TABLE = 100
SEAT_SECRET = re.compile(r"#(?:seat|given)=([\w-]+)", re.ASCII)


def unused_code() -> str:
    code = new_code()
    while Table.objects.filter(code=code).exists() or FormerCode.objects.filter(code=code).exists():
        code = new_code()
    return code


def replace_code(table: Table, staying: list[Member]) -> None:
    """The old code then works only for the host, those seated, and `staying`. Anyone else needs the new one."""
    table.former_codes.create(code=table.code)
    keep_first(table.former_codes.all(), "-id", FORMER_CODES_A_TABLE)
    table.update(code=unused_code())
    others = table.members.exclude(Q(standing="seated") | Q(is_host=True) | Q(id__in=[each.id for each in staying]))
    members.send_away(table, others, why="new_code")
    others.update(invited=False)


def live_link(table: Table, secret: str) -> SeatLink | None:
    links = SeatLink.objects.filter(chair__table=table, expires_at__gt=timezone.now())
    return links.filter(digest=digest_of(secret)).first()


def is_invitation(text: str) -> bool:
    """Accepts an open table's code, or a valid seat link even if the code in it has been replaced."""
    code, secret = read_code(text), SEAT_SECRET.search(text)
    if not (table := table_with_code(code)) or table.expired:
        return False
    return table.code == code or bool(secret and live_link(table, secret[1]))


def invite_url(hall: str, code: str) -> str:
    return f"{hall}/t/{code}"


def invitation_preview(request: HttpRequest, code: str) -> dict[str, str]:
    """Returns the Open Graph properties, which are empty if the table cannot be found."""
    if is_private() and not settings.TABLES_INVITE:
        return {}
    try:
        table = find_table(request, code, None).table
    except Problem:
        return {}
    host = table.host.name if table.host else ""
    with_account = "Open the link, sign in and take a seat."
    without = "Open the link, give a name and take a seat. You need no account."
    return {
        "title": f"{host or 'A friend'} invites you to play {load_game(table.game).title}",
        "description": with_account if settings.REQUIRE_ACCOUNT else without,
        "url": invite_url(hall_url(request), table.code),
    }
