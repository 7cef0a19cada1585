"""CPU a move, for Cardhall and for boardgame.io on one PostgreSQL: `python -m benchmarks.against_peer`."""

import json
import os
import subprocess
import time
import uuid
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.client import play_by_stream, together
from benchmarks.load import Match, Person, cpu_ms, gather, percentile
from tests.people import ok
from tests.services import Postgres, free_port, new_database
from tests.stack import clean_environment, running

MATCHES = 8
ROUNDS = int(os.environ.get("ROUNDS", 3))

Figures = dict[str, float]
Seating = Callable[[Any], list[tuple[Person, Match]]]


def by_token(stack: Any) -> Person:
    return stack.guest()


def by_cookie(stack: Any) -> Person:
    """Signs a new account in. Its session costs more to check than a guest's token."""
    person, account = stack.visitor(), {"username": uuid.uuid4().hex[:16], "password": uuid.uuid4().hex}
    ok(person.get("/session"))
    ok(person.post(f"{person.origin}/_allauth/browser/v1/auth/signup", json=account))
    return person


def four_people(stack: Any, arrive: Callable[[Any], Person] = by_token) -> list[tuple[Person, Match]]:
    people = [arrive(stack) for _ in range(4)]
    match = gather(people)
    return [(person, match) for person in people]


def one_person(stack: Any, arrive: Callable[[Any], Person] = by_token) -> list[tuple[Person, Match]]:
    person = arrive(stack)
    return [(person, person.start())]


def ours(postgres: Any, stack: Any, seating: Seating) -> Figures:
    matches = [seating(stack) for _ in range(MATCHES)]
    services = [postgres, stack.redis, *stack.webs, *stack.workers]
    opened = sum(person.look(match)["seq"] for (person, match), *_ in matches)
    started, before = time.perf_counter(), cpu_ms(services)
    waits = together(play_by_stream(*seat) for seats in matches for seat in seats)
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
    seatings: dict[str, Seating] = {"tables": four_people, "solo": one_person}
    seatings |= {f"{name}, by cookie": partial(seatings[name], arrive=by_cookie) for name in seatings}  # type: ignore[call-arg]
    runs: dict[str, list[Figures]] = {name: [] for name in ("peer", "peer, in memory", *seatings)}
    with Postgres(fsync=True) as postgres:
        # The two servers are measured alternately, so that other load on the machine affects both alike.
        for _ in range(ROUNDS):
            runs["peer"].append(peer(postgres))
            runs["peer, in memory"].append(peer(None))
            with running(postgres.url, CARDHALL_RATE_LIMITS="on") as stack:
                warming_up = four_people(stack) + one_person(stack, by_cookie)  # The peer warms up too.
                together(play_by_stream(*seat) for seat in warming_up)
                for name, seating in seatings.items():
                    runs[name].append(ours(postgres, stack, seating))

    def middle(name: str, figure: str = "cpu_ms_per_move") -> float:
        return median(run[figure] for run in runs[name])

    for name in runs:
        print(
            f"{name}: {middle(name):.2f} ms of CPU a move, the peer's / {middle('peer') / middle(name):.2f};"
            f" {middle(name, 'moves_per_second'):.0f} moves a second; median answer {middle(name, 'p50_ms'):.0f} ms"
        )
    print("Targets: at tables the peer's CPU / 1.75 or less, with more moves a second and a quicker answer;", end=" ")
    print("solo, the peer's / 3.5 or less; by cookie, within 15%")
    met = [
        middle("tables") <= middle("peer") / 1.75,
        middle("tables", "moves_per_second") > middle("peer", "moves_per_second"),
        middle("tables", "p50_ms") < middle("peer", "p50_ms"),
        middle("solo") <= middle("peer") / 3.5,
        *(middle(f"{name}, by cookie") <= 1.15 * middle(name) for name in ("tables", "solo")),
    ]
    return not all(met)


if __name__ == "__main__":
    raise SystemExit(main())
