"""Sevens deals a second on one core, among Mediums, with no records: `python -m benchmarks.arena`."""

import time

from cardhall.cli.arena_runner import Arena, scorecards
from cardhall.games.registry import load_game

MATCHES, TARGET = 400, 500


def main() -> int:
    started = time.process_time()
    played = sum(1 for _ in scorecards(Arena("sevens", ("medium",) * 4, seed=bytes(32)), MATCHES, jobs=1))
    rate = played * load_game("sevens").rules.deals / (time.process_time() - started)
    print(f"{rate:.0f} deals a CPU second over {played} matches (target: at least {TARGET})")
    return rate < TARGET


if __name__ == "__main__":
    raise SystemExit(main())
