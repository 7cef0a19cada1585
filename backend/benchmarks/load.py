"""What the server benchmarks share: players who follow a stream, and the CPU time of whole services."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from statistics import quantiles
from typing import Any

import psutil

from tests.people import ok

Match = dict[str, Any]
Person = Any


def percentile(times: Sequence[float], rank: int) -> float:
    return quantiles(times, n=100)[rank - 1]


def milliseconds_since(start: float) -> float:
    return 1000 * (time.perf_counter() - start)


def cpu_ms(services: Iterable[Any]) -> float:
    """Returns the user and system time so far, including that of running and finished child processes."""
    total = 0.0
    for service in services:
        parent = psutil.Process(service.process.pid)
        for process in (parent, *parent.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += sum(process.cpu_times()[:4])
    return 1000 * total


def guests(stack: Any, count: int) -> list[Person]:
    """Creates more guests than the rate limit allows one address, then restarts the web processes with limits on."""
    people = []
    for place in range(count):
        with closing(stack.guest(web=place % len(stack.webs))) as person:
            people.append(person)
    stack.environment["CARDHALL_RATE_LIMITS"] = "on"
    for web in stack.webs:
        web.stop()
        web.start()
    return people


def gather(people: Sequence[Person], game: str = "sevens") -> Match:
    """Seats people at a new table, and starts it."""
    code = ok(people[0].post("/tables", json={"game": game}), 201)["code"]
    for person in people[1:]:
        ok(person.post(f"/tables/{code}/join", json={}))
    return {"id": ok(people[0].post(f"/tables/{code}/start", json={}))["match_id"]}


@contextmanager
def following(person: Person, match: Match) -> Iterator[Iterator[Match]]:
    """Yields the match after each entry, as the person's stream gives it."""
    with person.events(f"/matches/{match['id']}/events") as events:
        yield (event.data.get("match", event.data) for event in events if event.name in ("match", "frame"))
