"""Stores a match that was played on a device. Its player chose the seed, so it counts for no rating or board."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from operator import attrgetter
from typing import Any

from django.db import transaction
from django.utils import timezone
from pydantic_core import to_json

from cardhall.games.core.log import Entry
from cardhall.games.game import Game
from cardhall.games.match.picture import id_from
from cardhall.games.match.position import Position
from cardhall.games.match.record import Record
from cardhall.games.match.verification import InvalidRecord, opening, replay_record
from cardhall.lib.problems import Malformed, problem
from cardhall.matches import log
from cardhall.matches.actions import start_match
from cardhall.matches.models import LEVELS, Match
from cardhall.matches.state import MatchState
from cardhall.matches.writer import locked_match
from cardhall.players.models import Player, lock_players

WrongRecord = problem(422, "invalid_record", "The record does not replay to its result, or is of no finished match.")

EARLIEST = timedelta(days=365)
"""A device's clock may be wrong, so its matches are dated no earlier than this, and never in the future."""

seat_and_move = attrgetter("seat", "move")


def import_match(
    player: Player, record: Record[Any], seat: int, hints: Sequence[int], take_backs: int, started_at: datetime | None
) -> tuple[MatchState, bool]:
    """Returns the stored match, and whether it is new. `hints` says how many moves came before each hint."""
    if not 0 <= seat < len(record.seats):
        raise Malformed("seat: the record has no such seat", field="seat")
    try:
        check_solo(record, seat)
        moves = replay_record(record)
    except InvalidRecord as fault:
        raise WrongRecord(f"record: {fault}") from None

    # The entries are made before any lock is taken, since on SQLite that lock holds up every move in the hall.
    now, game, seed = timezone.now(), opening(record).game, bytes.fromhex(record.seed)
    dealt = Position.before_deal(game, seed, len(record.seats)).begin_deal(now)[-1]
    line = played_from(dealt, moves, seat, set(hints))
    sitters = [player if number == seat else str(sitter.bot) for number, sitter in enumerate(record.seats)]
    # The match keeps the id that it had on the device. If that id is taken, one is derived from the moves.
    rules = [game.name, game.rules.version, game.rules.options, len(sitters)]
    play = to_json([player.id, seat, record.seed, rules, *map(seat_and_move, moves)])
    ids = id_from(seed), id_from(play)
    with transaction.atomic():
        lock_players(player)
        for earlier in player.seats.filter(match_id__in=ids, number=seat).select_related("match"):
            if is_same_play(earlier.match, game, moves):
                return MatchState.read(earlier.match_id), False
        match_id = ids[1] if Match.objects.filter(id=ids[0]).exists() else ids[0]
        created_at = min(max(started_at or now, now - EARLIEST), now)
        start_match(game, sitters, seed, id=match_id, kind="device", take_backs=take_backs, created_at=created_at)
        with locked_match(match_id) as writer:
            writer.extend(line)
            writer.change_seat(writer.state.seats[seat], hints=len(set(hints)))
    return writer.state, True


def check_solo(record: Record[Any], seat: int) -> None:
    if record.status != "finished":
        raise InvalidRecord("status: the match was not finished")
    for number, sitter in enumerate(record.seats):
        if number != seat and sitter.bot not in LEVELS:
            raise InvalidRecord(f"seats.{number}.bot: every other seat must be a bot, one of {', '.join(LEVELS)}")


def played_from(position: Position, moves: Sequence[Entry], seat: int, hints: set[int]) -> list[Position]:
    """Returns the position after each entry that the moves and hints make."""
    at, line, waiting = position.entry.at, [position], set(hints)
    for made, entry in enumerate(moves):
        assert entry.seat is not None
        if made in waiting and seat in line[-1].to_act:
            waiting.remove(made)
            line.append(line[-1].note("hint", seat, at))
        line += line[-1].play(entry.seat, entry.move, "player" if entry.seat == seat else "bot", at)
    if waiting:
        raise Malformed(f"hints: the seat was not to act after {min(waiting)} moves", field="hints")
    return line[1:]


def is_same_play(match: Match, game: Game, moves: Sequence[Entry]) -> bool:
    stored = map(seat_and_move, log.bare_moves(match))
    return match.edition.rules == game.rules and list(stored) == list(map(seat_and_move, moves))
