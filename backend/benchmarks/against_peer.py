"""CPU a move, for Cardhall and for boardgame.io on one PostgreSQL: `python -m benchmarks.against_peer`."""

import json
import os
import subprocess
import time
import uuid
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.client import play_by_stream, together
from benchmarks.load import Match, Person, cpu_ms, gather, percentile
from tests.people import ok
from tests.services import Postgres, free_port, new_database
from tests.stack import Stack, clean_environment, running

MATCHES = 8
ROUNDS = int(os.environ.get("ROUNDS", 2))

Figures = dict[str, float]
Seats = list[tuple[Person, Match]]


def by_cookie(stack: Any) -> Person:
    """Signs a new account in. Its session costs more to check than a guest's token."""
    person, account = stack.visitor(), {"username": uuid.uuid4().hex[:16], "password": uuid.uuid4().hex}
    ok(person.get("/session"))
    ok(person.post(f"{person.origin}/_allauth/browser/v1/auth/signup", json=account))
    return person


def seat(people: Sequence[Person]) -> Seats:
    """One person plays three Mediums, and four play at a table."""
    match = gather(people) if len(people) > 1 else people[0].start()
    return [(person, match) for person in people]


def ours(postgres: Any, stack: Any, people: Sequence[Person], size: int) -> Figures:
    matches = [seat(people[size * number : size * (number + 1)]) for number in range(MATCHES)]
    services = [postgres, stack.redis, *stack.webs, *stack.workers]
    opened = sum(person.look(match)["seq"] for (person, match), *_ in matches)
    started, before = time.perf_counter(), cpu_ms(services)
    waits = together(play_by_stream(*each) for seats in matches for each in seats)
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
    runs = defaultdict[str, list[Figures]](list)
    with Postgres(fsync=True) as postgres, running(postgres.url, CARDHALL_RATE_LIMITS="on") as stack:
        guests, accounts = ([arrive(stack) for _ in range(4 * MATCHES)] for arrive in (Stack.guest, by_cookie))
        runs["peer, in memory"].append(peer(None))
        # The two servers are measured alternately, so that other load on the machine affects both alike.
        for _ in range(ROUNDS):
            for process in stack.webs + stack.workers:
                process.stop()  # Their polling would count toward the peer's use of the database.
            runs["peer"].append(peer(postgres))
            for process in stack.workers + stack.webs:
                process.start()
            together(play_by_stream(*each) for each in seat(guests[:4]) + seat(accounts[:1]))  # The peer warms up too.
            for suffix, people in [("", guests), (", by cookie", accounts)]:
                runs[f"tables{suffix}"].append(ours(postgres, stack, people, 4))
                runs[f"solo{suffix}"].append(ours(postgres, stack, people, 1))

    def middle(name: str, figure: str = "cpu_ms_per_move") -> float:
        return median(run[figure] for run in runs[name])

    for name in runs:
        print(
            f"{name}: {middle(name):.2f} ms of CPU a move, the peer's / {middle('peer') / middle(name):.2f};"
            f" {middle(name, 'moves_per_second'):.0f} moves a second; median answer {middle(name, 'p50_ms'):.0f} ms"
        )
    print("Targets: at tables the peer's CPU / 3 or less, by token and by cookie,", end=" ")
    print("with twice its moves a second and a quicker answer; solo, the peer's / 5 or less")
    met = [
        max(middle("tables"), middle("tables, by cookie")) <= middle("peer") / 3,
        middle("tables", "moves_per_second") >= 2 * middle("peer", "moves_per_second"),
        middle("tables", "p50_ms") < middle("peer", "p50_ms"),
        middle("solo") <= middle("peer") / 5,
    ]
    return not all(met)


if __name__ == "__main__":
    raise SystemExit(main())
