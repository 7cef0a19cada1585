"""What a player does: start a match, alone, at a table or in a Daily, and make a move."""

import json
import random
import secrets
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import Signal

from cardhall.games.core.dealing import SEED_BYTES
from cardhall.games.core.rules import MOST_SEATS
from cardhall.games.game import Game
from cardhall.matches import log, rated, seats, viewers
from cardhall.matches.damage import skipping_damaged
from cardhall.matches.models import Match, Seat
from cardhall.matches.refusals import (
    MatchInProgress,
    StaleStep,
    TooManyMatches,
    TooManySeats,
    WrongSeatCount,
)
from cardhall.matches.state import MatchState
from cardhall.matches.writer import MatchWriter, locked_match
from cardhall.players.callers import Caller
from cardhall.players.models import Player, lock_players

UNFINISHED_A_PLAYER = 100

match_started = Signal()
"""Sent with `state`, inside the transaction that starts a match."""


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


def require_room(player: Player) -> None:
    """Raises `TooManyMatches` if the player may not start or join another match."""
    if player.seats.filter(status="playing", bot="").count() >= UNFINISHED_A_PLAYER:
        raise TooManyMatches(limit=UNFINISHED_A_PLAYER)


def require_seats(game: Game, count: int) -> None:
    if count not in game.rules.seat_counts:
        refusal = TooManySeats if count > MOST_SEATS else WrongSeatCount
        counts = [str(count) for count in game.rules.seat_counts]
        raise refusal(f"This game is played by {game.played_by}, not {count}.", seats=counts)


def level_of(sitters: Sequence[Player | str]) -> str:
    bots = [sitter for sitter in sitters if isinstance(sitter, str)]
    if len(sitters) - len(bots) > 1:
        return "people"
    return bots[0] if len(set(bots)) == 1 else "mixed"


@transaction.atomic
def start_match(
    game: Game, sitters: Sequence[Player | str], seed: bytes | None = None, names: Sequence[str] = (), **policy: Any
) -> MatchState:
    """Seats each player, or a bot of the named level, and deals.

    `names` are the players' names at their table. `policy` is any of the policy fields of `Match`.
    """
    require_seats(game, len(sitters))
    options = game.rules.options.changes
    match = Match.objects.create(
        game=game.name,
        rules=game.rules.rule_set,
        rules_version=game.rules.version,
        options=options,
        seed=(seed or new_seed()).hex(),
        totals=[game.rules.opening_total] * len(sitters),
        **{"medium_version": game.bots.medium_version, **policy},
    )
    alike = {"match": match, "game": game.name, "level": level_of(sitters), "size": len(sitters)}
    alike["options"] = json.dumps(options, sort_keys=True)
    Seat.objects.bulk_create(
        Seat(**alike, number=number, name=name, **{"bot" if isinstance(sitter, str) else "player": sitter})
        for number, (sitter, name) in enumerate(zip_longest(sitters, names, fillvalue=""))
    )
    with locked_match(match.id) as writer:
        writer.deal()
    match_started.send(Match, state=writer.state)
    return writer.state


@transaction.atomic
def start_solo(game: Game, player: Player, bots: Sequence[str], replace: bool = False) -> MatchState:
    require_seats(game, len(bots) + 1)
    lock_players(player)
    if unfinished := player.solo_matches.filter(game=game.name, status="playing").first():
        if not replace:
            raise MatchInProgress(match_id=str(unfinished.id))
        abandon(unfinished.id)
    require_room(player)
    return start_match(game, [player, *bots], owner=player, hints_allowed=True)


@transaction.atomic
def start_or_resume_rated(game: Game, player: Player) -> tuple[MatchState, bool]:
    """Returns the player's rated solo match, and whether it was just created. With no `owner`, it is not replaced."""
    lock_players(player)
    if unfinished := rated_solo_seats(player).filter(game=game.name).first():
        return MatchState.read(unfinished.match_id), False
    require_room(player)
    bots = rated.require_scale(game).bots_near(rated.rating_of(player, game))
    return start_match(game, [player, *random.sample(bots, len(bots))], **rated.policy(game)), True


def rated_solo_seats(player: Player) -> QuerySet[Seat]:
    return player.seats.filter(status="playing", bot="", match__kind="solo", match__rated=True)


def abandon(match_id: UUID) -> None:
    """Does nothing if the match has already ended."""
    with skipping_damaged(), locked_match(match_id) as writer:
        if writer.position.status == "playing":
            writer.note("abandoned")


def leave_seats(taken: QuerySet[Seat]) -> None:
    """Leaves permanently. A bot plays each seat for the rest of its match."""
    for seat in taken.filter(status="playing").order_by("match_id"):
        with skipping_damaged(), locked_match(seat.match_id) as writer:
            seats.leave(writer, writer.state.seats[seat.number])


def make_move(writer: MatchWriter, caller: Caller, step: int, move: Any) -> None:
    """Applies the move, unless it repeats the one already accepted for this seat and step."""
    position, seat, by = writer.position, viewers.acting_seat(writer.state, caller.player), caller.by
    is_open = step == position.step and position.status == "playing"
    if not (is_open and seat.number in position.to_act):
        accepted = [entry.move for entry in log.entries_of(writer.match, log.moves_of(seat).filter(step=step))]
        if accepted == [move]:
            return
        if accepted or not is_open:
            raise StaleStep
    seats.come_back(writer, seat)
    seats.note_mover(writer, seat, by)
    writer.play(seat.number, move, by)
