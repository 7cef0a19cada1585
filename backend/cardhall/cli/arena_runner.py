"""Finds an arena's players, and spreads its matches over processes."""

import signal
import sys
from collections.abc import Generator, Mapping
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from importlib import import_module
from multiprocessing import get_context
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from cardhall.cli.failure import Failure
from cardhall.cli.subprocesses import subprocess_for
from cardhall.games.arena.outsiders import OutsideBot, outsider
from cardhall.games.arena.playing import BotError, Entrant, house_bot, play_match
from cardhall.games.core.options import option_fault
from cardhall.games.game import Game
from cardhall.games.match.record import record_of
from cardhall.games.registry import load_game

# A batch is large enough to justify a message between processes, and small enough to keep the progress bar moving.
BATCH = 4
# Every batch is queued at the start, so a very long run has larger batches and not more of them.
MOST_BATCHES = 10_000


class Scorecard(NamedTuple):
    """The result of one match. Each list has an item for each entrant."""

    scores: list[float]
    """The average score per deal."""
    won: list[bool]
    record: str | None


class Arena(NamedTuple):
    """Holds only picklable values, so that each worker process can load the players itself."""

    game: str
    names: tuple[str, ...]
    seed: bytes
    options: Mapping[str, Any] = {}
    timeout: float = 10
    recorded: bool = False

    @property
    def variant(self) -> Game:
        try:
            return load_game(self.game).variant(self.options)
        except ValidationError as error:
            raise Failure("--" + ": ".join(option_fault(error))) from None

    def entrants(self) -> list[Entrant]:
        game = self.variant
        if len(self.names) not in game.rules.seat_counts:
            raise Failure(f"--seats names {len(self.names)}, but {game.name} is played by {game.played_by}")
        return [entrant(game, name, place, self.timeout) for place, name in enumerate(self.names)]

    def play(self, number: int) -> Scorecard:
        game = self.variant
        end, log, sitters, seats = play_match(game, self.entrants(), self.seed, number)
        places = game.rules.places(end.totals)
        return Scorecard(
            scores=[(end.totals[seat] - game.rules.opening_total) / game.rules.deals for seat in seats],
            won=[places[seat] == 1 == places.count(1) for seat in seats],
            record=record_of(end, log, sitters).model_dump_json() if self.recorded else None,
        )

    def play_batch(self, numbers: range) -> list[Scorecard | BotError]:
        """An error ends the batch, without losing the matches before it."""
        cards: list[Scorecard | BotError] = []
        try:
            cards.extend(map(self.play, numbers))
        except BotError as error:
            cards.append(error)
        return cards


def entrant(game: Game, name: str, place: int, timeout: float) -> Entrant:
    if name in game.bots.by_name:
        return house_bot(game, name)
    return outsider(name, outside_player(game, name, place, timeout))


def outside_player(game: Game, name: str, place: int, timeout: float) -> OutsideBot:
    module, _, function = name.partition(":")
    if not (module and function):
        known = f"{', '.join(game.bots.by_name)}, module:function or exec:COMMAND"
        raise Failure(f"{name!r} is not a player of {game.name}: give {known}")
    return subprocess_for(function, timeout, place) if module == "exec" else outside_bot(module, function)


def outside_bot(module: str, function: str) -> OutsideBot:
    # An installed program does not look in the current directory by itself.
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        found: OutsideBot = attrgetter(function)(import_module(module.removesuffix(".py")))
    except (Exception, SystemExit) as error:
        raise Failure(f"cannot load {module}:{function}: {type(error).__name__}: {error}") from None
    if not callable(found):
        raise Failure(f"{module}:{function} is not a function")
    return found


def scorecards(arena: Arena, matches: int, jobs: int) -> Generator[Scorecard, None, None]:
    """Yields each match's scorecard in order, and raises the first `BotError`."""
    jobs = min(jobs, matches // BATCH)
    if jobs <= 1:
        yield from map(arena.play, range(1, matches + 1))
        return
    # With the default handler, Ctrl-C ends the workers at once and without a traceback each.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_DFL))
    numbers, size = range(1, matches + 1), max(BATCH, matches // MOST_BATCHES)
    try:
        for batch in pool.map(arena.play_batch, (numbers[first : first + size] for first in range(0, matches, size))):
            for card in batch:
                if isinstance(card, BotError):
                    raise card
                yield card
    except BrokenProcessPool:
        raise BotError("a process died while playing; --jobs 1 with --records shows how far it gets") from None
    finally:
        pool.shutdown(cancel_futures=True)
