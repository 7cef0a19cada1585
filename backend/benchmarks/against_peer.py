"""CPU a move, for Cardhall and for boardgame.io on one PostgreSQL: `python -m benchmarks.against_peer`."""

import json
import os
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.load import Match, Person, cpu_ms, gather, percentile, play_by_stream, side_by_side
from tests.services import Postgres, free_port, new_database
from tests.stack import clean_environment, running

MATCHES = 8
ROUNDS = int(os.environ.get("ROUNDS", 3))

Figures = dict[str, float]
Seating = Callable[[Any], list[tuple[Person, Match]]]


def four_people(stack: Any) -> list[tuple[Person, Match]]:
    people = [stack.guest() for _ in range(4)]
    match = gather(people)
    return [(person, match) for person in people]


def one_person(stack: Any) -> list[tuple[Person, Match]]:
    person = stack.guest()
    return [(person, person.start())]


def ours(postgres: Any, stack: Any, seating: Seating) -> Figures:
    matches = [seating(stack) for _ in range(MATCHES)]
    services = [postgres, stack.redis, *stack.webs, *stack.workers]
    opened = sum(person.look(match)["seq"] for (person, match), *_ in matches)
    started, before = time.perf_counter(), cpu_ms(services)
    waits = side_by_side(play_by_stream, [seat for seats in matches for seat in seats])
    spent, seconds = cpu_ms(services) - before, time.perf_counter() - started
    ends = [person.look(match) for (person, match), *_ in matches]
    moves = sum(end["seq"] - (end["deals"] - 1) for end in ends) - opened
    return {"cpu_ms_per_move": spent / moves, "moves_per_second": moves / seconds, "p50_ms": percentile(waits, 50)}


def peer(postgres: Any | None) -> Figures:
    def run(**settings: str) -> Figures:
        environment = {**clean_environment(), "MATCHES": str(MATCHES), "PORT": str(free_port()), **settings}
        printed = subprocess.check_output(["node", "bench.js"], cwd=Path(__file__).parent / "peer", env=environment)
        return dict(json.loads(printed))

    if postgres is None:
        return run()
    with new_database(postgres.url) as url:
        return run(DATABASE_URL=url, DATABASE_PID=str(postgres.process.pid))


def main() -> int:
    runs: dict[str, list[Figures]] = {"peer": [], "peer, in memory": [], "tables": [], "solo": []}
    with Postgres(fsync=True) as postgres:
        # The sides take turns, so that whatever else the machine is doing falls on both.
        for _ in range(ROUNDS):
            runs["peer"].append(peer(postgres))
            runs["peer, in memory"].append(peer(None))
            with running(postgres.url, CARDHALL_RATE_LIMITS="on") as stack:
                side_by_side(play_by_stream, four_people(stack) + one_person(stack))  # The peer warms up too.
                runs["tables"].append(ours(postgres, stack, four_people))
                runs["solo"].append(ours(postgres, stack, one_person))

    def middle(name: str, figure: str = "cpu_ms_per_move") -> float:
        return median(run[figure] for run in runs[name])

    for name in runs:
        print(
            f"{name}: {middle(name):.2f} ms of CPU a move, the peer's / {middle('peer') / middle(name):.2f};"
            f" {middle(name, 'moves_per_second'):.0f} moves a second; median answer {middle(name, 'p50_ms'):.0f} ms"
        )
    print("Targets: at tables no more than the peer's CPU; solo, the peer's / 2.5 or less")
    return middle("tables") > middle("peer") or middle("solo") > middle("peer") / 2.5


if __name__ == "__main__":
    raise SystemExit(main())
