from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from rest_framework.request import Request

from cardhall.matches.views.company import CHANGES
from cardhall.players.callers import caller_if_any, caller_of
from cardhall.players.models import lock_players
from cardhall.problems import Banned, TooOften
from cardhall.tables import shapes
from cardhall.tables.addresses import invite_url
from cardhall.tables.arranging import arranging, reread
from cardhall.tables.finding import find_table, require_open
from cardhall.tables.gathering import require_host_between_matches
from cardhall.tables.models import Table
from cardhall.tables.refusals import TableExpired, UnknownTable

FINDING = (UnknownTable, TableExpired, TooOften)


@contextmanager
def changing(request: Request, code: str) -> Iterator[Table]:
    player = caller_of(request).player
    found = find_table(request, code, player)
    CHANGES.spend(player.id)
    with transaction.atomic():
        if lock_players(player, *(chair.player for chair in found.chairs.all() if chair.player)).banned:
            raise Banned
        with arranging(found) as table:
            yield require_open(table)


@contextmanager
def hosting(request: Request, code: str) -> Iterator[Table]:
    with changing(request, code) as table:
        require_host_between_matches(table, caller_of(request).player)
        yield table


@contextmanager
def starting(request: Request, code: str) -> Iterator[Table]:
    with changing(request, code) as table:
        require_host_between_matches(table, caller_of(request).player, or_anyone_seated=table.anyone_may_start)
        yield table


def shown(request: Request, table: Table) -> shapes.Table:
    caller = caller_if_any(request)
    return shapes.Table.of(table, caller.player if caller else None, invite_url(request, table.code))


def shown_afresh(request: Request, table: Table) -> shapes.Table:
    return shown(request, reread(table))
