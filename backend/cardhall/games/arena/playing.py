"""Plays one match of an arena. Its deals and seating follow from the arena's seed and its number alone."""

from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from cardhall.games.bots.base import Bot
from cardhall.games.core.dealing import Seat, keyed_hash
from cardhall.games.core.log import Entry
from cardhall.games.core.rules import IllegalMove
from cardhall.games.game import Game
from cardhall.games.match.picture import Sitter
from cardhall.games.match.position import Position

# The arena has no clock, so that a seed always gives the same logs.
EPOCH = datetime.fromtimestamp(0, UTC)

Mover = Callable[[Position, Seat], Any]


class BotError(Exception):
    """A player crashed, or gave something other than a legal move."""


class Entrant(NamedTuple):
    name: str
    sit: Callable[[Sequence[Sitter]], Mover]
    """Returns the entrant's mover, given the players at the table."""


class Played(NamedTuple):
    end: Position
    log: list[Entry]
    sitters: list[Sitter]
    seats: list[Seat]
    """Where each entrant sat."""


def mover(bot: Bot[Any, Any]) -> Mover:
    def move(position: Position, seat: Seat) -> Any:
        # Many moves are forced, and making a sight costs more than playing one.
        return position.forced_move(seat) or bot(position.sight(seat))

    return move


def house_bot(game: Game, name: str) -> Entrant:
    """Returns an entrant that plays as one of the game's built-in bots."""
    return Entrant(name, lambda sitters: mover(game.bots[name]))


def match_seed(arena_seed: bytes, number: int) -> bytes:
    return keyed_hash(arena_seed, f"match-{number}")


def play_match(game: Game, entrants: Sequence[Entrant], arena_seed: bytes, number: int) -> Played:
    """Plays match `number`, counting from 1. Every entrant moves one seat clockwise after each match."""
    count = len(entrants)
    seated = [entrants[(seat - number + 1) % count] for seat in range(count)]
    sitters = [Sitter(name=entrant.name, bot=entrant.name) for entrant in seated]
    position = Position.before_deal(game, match_seed(arena_seed, number), count).begin_deal(EPOCH)[-1]
    log = list(position.log)
    try:
        for position in play_to_end(position, [entrant.sit(sitters) for entrant in seated]):  # noqa: B020
            log.append(position.entry)
    except BotError as error:
        seat, move = position.to_act[0], sum(entry.kind == "move" for entry in position.log) + 1
        where = f"match {number} (seed {position.seed.hex()}), deal {position.number}, move {move}"
        raise BotError(f"{where}: {seated[seat].name} in seat {seat} {error}") from None
    return Played(position, log, sitters, [(place + number - 1) % count for place in range(count)])


def play_to_end(position: Position, movers: Sequence[Mover]) -> Iterator[Position]:
    """Yields the position after each further entry, to the end of the match."""
    while to_act := position.to_act:
        seat = to_act[0]
        move = movers[seat](position, seat)
        try:
            line = position.play(seat, move, "bot", EPOCH)
        except IllegalMove as refusal:
            rules = position.rules
            played = rules.moves.dump_json(move).decode()
            raise BotError(f"played an illegal move, {played}: {rules.explain(refusal.reason)}") from None
        yield from line
        position = line[-1]
