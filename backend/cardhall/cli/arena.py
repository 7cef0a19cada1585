"""`cardhall arena`: plays bots against each other, and reports their strengths."""

import json
import os
import secrets
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace, _SubParsersAction
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from math import isfinite
from pathlib import Path
from typing import Any

from tqdm import tqdm

from cardhall.cli.arena_runner import Arena, scorecards
from cardhall.cli.failure import Failure
from cardhall.games.arena.playing import BotError
from cardhall.games.arena.strength import Strength
from cardhall.games.core.dealing import SEED_BYTES
from cardhall.games.registry import PACKAGES


def register(commands: "_SubParsersAction[ArgumentParser]") -> None:
    parser = commands.add_parser("arena", help="play bots against each other and report their strengths")
    parser.add_argument("game", metavar="GAME", choices=PACKAGES, help=", ".join(PACKAGES))
    parser.add_argument(
        "--seats",
        required=True,
        metavar="A,B,…",
        help="who plays: each a level such as hard, a baseline, or your own module:function or exec:COMMAND",
    )
    parser.add_argument("--matches", required=True, type=positive, metavar="N", help="how many matches to play")
    parser.add_argument("--options", type=json_object, default={}, metavar="JSON", help="rule options")
    parser.add_argument("--timeout", type=positive, default=10, metavar="S", help="seconds for an exec: seat's move")
    parser.add_argument("--seed", type=hex_seed, metavar="HEX", help="fixes the deals and seating (default: random)")
    parser.add_argument("--records", type=Path, metavar="FILE", help="write each match's record here, one a line")
    parser.add_argument("--jobs", type=positive, default=cores(), metavar="N", help="processes (default: one a core)")
    parser.set_defaults(run=run)


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def json_object(text: str) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(found := json.loads(text), dict):
            return found
    raise ArgumentTypeError(f"""{text[:60]!r} is not a JSON object, such as '{{"deals": 3}}'""")


def hex_seed(text: str) -> bytes:
    """Pads a short seed with leading zeros to 64 digits."""
    if not 0 < len(text) <= 2 * SEED_BYTES or text.lower().strip("0123456789abcdef"):
        raise ArgumentTypeError(f"{text!r} is not 1 to {2 * SEED_BYTES} hexadecimal digits")
    return int(text, 16).to_bytes(SEED_BYTES)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(arguments: Namespace) -> None:
    names = tuple(name.strip() for name in arguments.seats.split(","))
    seed = arguments.seed or secrets.token_bytes(SEED_BYTES)
    arena = Arena(arguments.game, names, seed, arguments.options, arguments.timeout, arguments.records is not None)
    arena.entrants()  # A bad seat must fail before the records file is emptied.
    started = time.perf_counter()
    try:
        strengths = run_matches(arena, arguments.matches, arguments.jobs, arguments.records)
    except BotError as error:
        raise Failure(f"with --seed {seed.hex()}, {error}") from None
    except OSError as error:
        raise Failure(f"cannot write {arguments.records}: {error.strerror}" if arena.recorded else error) from None
    game = arena.variant
    matches = f"{arguments.matches:,} {'match' if arguments.matches == 1 else 'matches'}"
    print(
        f"{game.name}: {matches}, {arguments.matches * game.rules.deals:,} deals, {time.perf_counter() - started:.1f} s"
    )
    print(f"seed {seed.hex()}\n\n{table(names, strengths)}\n")
    print(f"Intervals are 95%. A {'higher' if game.rules.highest_wins else 'lower'} score is better.")


def run_matches(arena: Arena, matches: int, jobs: int, records: Path | None) -> list[Strength]:
    strengths = [Strength() for _ in arena.names]
    with ExitStack() as stack:
        file = records and stack.enter_context(records.open("w", buffering=1, encoding="utf-8"))
        cards = stack.enter_context(closing(scorecards(arena, matches, jobs)))
        # With `disable=None` the bar shows on a terminal only.
        for card in stack.enter_context(tqdm(cards, total=matches, unit="match", disable=None, leave=False)):
            for strength, score, won in zip(strengths, card.scores, card.won, strict=True):
                strength.add(score, won)
            if file:
                print(card.record, file=file)
    return strengths


def table(names: Sequence[str], strengths: Sequence[Strength]) -> str:
    width = max(map(len, ("player", *names)))
    lines = [f"{'player':{width}}  {'score a deal':>16}  {'won outright':>12}"]
    for name, strength in zip(names, strengths, strict=True):
        score, (low, high) = strength.score, strength.win_interval
        margin = f"{score.margin:.2f}" if isfinite(score.margin) else "?"
        scored = f"{score.mean:+.2f} +/- {margin}"
        lines.append(f"{name:{width}}  {scored:>16}  {strength.win_share:12.1%} ({low:.1%} to {high:.1%})")
    return "\n".join(lines)
