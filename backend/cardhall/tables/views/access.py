from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from rest_framework.request import Request

from cardhall.games.protocol import USUAL_SEATS, AnyGame
from cardhall.matches.views.access import Rules
from cardhall.matches.views.multiplayer import CHANGES
from cardhall.players.callers import caller_of, player_if_any
from cardhall.players.models import lock_players
from cardhall.problems import Banned, Malformed, TooOften
from cardhall.tables import schemas
from cardhall.tables.actions import locked_table, require_host_between_matches, reread
from cardhall.tables.invitations import find_table, invite_url, require_open
from cardhall.tables.models import Table
from cardhall.tables.refusals import TableExpired, UnknownTable

FINDING = (UnknownTable, TableExpired, TooOften)


class TableRules(Rules):
    size: int | None = None
    """How many seats the table has: by default four, or as many as it had, or the nearest that the game allows."""

    def sized(self, default: int = USUAL_SEATS) -> AnyGame:
        game = self.chosen()
        if self.size is not None and self.size not in game.seat_counts:
            raise Malformed(f"size: this game is played by {game.played_by}", field="size")
        return game.variant(seats=self.size or game.nearest_seats(default))


@contextmanager
def changing(request: Request, code: str) -> Iterator[Table]:
    player = caller_of(request).player
    found = find_table(request, code, player)
    CHANGES.spend(player.id)
    with transaction.atomic():
        if lock_players(player, *(chair.player for chair in found.chairs.all() if chair.player)).banned:
            raise Banned
        with locked_table(found) as table:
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


def shown(request: Request, table: Table) -> schemas.Table:
    return schemas.Table.of(table, player_if_any(request), invite_url(request, table.code))


def shown_afresh(request: Request, table: Table) -> schemas.Table:
    return shown(request, reread(table))
