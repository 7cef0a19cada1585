from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from rest_framework.request import Request
from rest_framework.response import Response

from cardhall.api.limits import Rate
from cardhall.api.links import hall_url
from cardhall.games.core.rules import USUAL_SEATS
from cardhall.games.game import Game
from cardhall.lib.problems import Banned, Malformed, NotFound, TooOften
from cardhall.matches.roles import Power
from cardhall.matches.views.inputs import GameChoice
from cardhall.matches.views.multiplayer import CHANGES
from cardhall.players.callers import caller_of
from cardhall.players.models import lock_players
from cardhall.tables import schemas
from cardhall.tables.locks import locked_table
from cardhall.tables.models import Member
from cardhall.tables.refusals import CodeReplaced, TableExpired, TableStarted, UnknownTable
from cardhall.tables.visits import Visit, find_table, require_open

FINDING = (UnknownTable, CodeReplaced, TableExpired, TooOften)


class TableRules(GameChoice):
    size: int | None = None
    """How many seats the table has: by default four, or as many as it had, or the nearest that the game allows."""
    rated: bool | None = None
    """A rated table has the default rules and four seats, and its people have accounts. By default, unchanged."""

    def sized(self, default: int = USUAL_SEATS) -> Game:
        game = self.chosen()
        if self.size is not None and self.size not in game.rules.seat_counts:
            raise Malformed(f"size: this game is played by {game.played_by}", field="size")
        nearest = min(game.rules.seat_counts, key=lambda count: abs(count - default))
        return game.variant(seats=self.size or nearest)


def visiting(request: Request, code: str, power: Power) -> Visit:
    visit = find_table(request, code, caller_of(request).player)
    visit.require(power)
    return visit


@contextmanager
def changing(
    request: Request,
    code: str,
    power: Power | None,
    rate: Rate = CHANGES,
    by_seat_link: bool = False,
    to_reopen: bool = False,
) -> Iterator[Visit]:
    """Yields the caller's visit to the table, which is locked, if their role has that power."""
    player = caller_of(request).player
    found = find_table(request, code, player, by_seat_link, to_reopen)
    rate.spend(player.id)
    with transaction.atomic():
        player = lock_players(player, *(chair.player for chair in found.table.chairs.all() if chair.player))
        if player.banned:
            raise Banned
        with locked_table(found.table) as table:
            visit = Visit.of(table, player, found.code)
            if not (to_reopen and visit.may_reopen):
                require_open(visit)
            if power:
                visit.require(power)
            yield visit


@contextmanager
def changing_between_matches(request: Request, code: str, power: Power) -> Iterator[Visit]:
    with changing(request, code, power) as visit:
        if visit.table.match_in_play:
            raise TableStarted
        yield visit


def member_named(visit: Visit, public_id: UUID) -> Member:
    """Returns the member with that id. Raises `NotFound` if there is none, or if it is the caller."""
    if member := visit.table.members.filter(public_id=public_id).exclude(player=visit.player).first():
        return member
    raise NotFound("Nobody else at this table has that id.")


def shown(request: Request, visit: Visit) -> schemas.Table:
    return schemas.Table.of(visit, hall_url(request))


def table_response(request: Request, visit: Visit) -> Response:
    return Response(shown(request, visit.reloaded()))
