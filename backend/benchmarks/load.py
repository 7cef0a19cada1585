"""What the server benchmarks share: players who follow a stream, and the CPU time of whole services."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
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
    """User and system time so far, with that of child processes, living or not."""
    total = 0.0
    for service in services:
        parent = psutil.Process(service.process.pid)
        for process in (parent, *parent.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += sum(process.cpu_times()[:4])
    return 1000 * total


def gather(people: Sequence[Person], game: str = "sevens") -> Match:
    """Seat people at a new table, and start it."""
    code = ok(people[0].post("/tables", json={"game": game}), 201)["code"]
    for person in people[1:]:
        ok(person.post(f"/tables/{code}/join", json={}))
    return {"id": ok(people[0].post(f"/tables/{code}/start", json={}))["match_id"]}


@contextmanager
def following(person: Person, match: Match) -> Iterator[Iterator[Match]]:
    """The match after each entry, as the person's stream gives it."""
    with person.events(f"/matches/{match['id']}/events") as events:
        yield (event.data.get("match", event.data) for event in events if event.name in ("match", "frame"))


def play_by_stream(person: Person, match: Match) -> list[float]:
    """Play a seat to the end, receiving every entry. Returns how long each move took to be acknowledged."""
    waits, seq = [], None
    with following(person, match) as pictures:
        for match in pictures:
            assert seq is None or match["seq"] == seq + 1, "a frame was missed"
            seq = match["seq"]
            if match["legal_moves"]:
                sent = time.perf_counter()
                person.move(match)
                waits.append(milliseconds_since(sent))
    assert match["status"] == "finished"
    return waits


def side_by_side(play: Callable[..., list[float]], seats: Sequence[Sequence[Any]]) -> list[float]:
    with ThreadPoolExecutor(len(seats)) as threads:
        return [wait for waits in threads.map(lambda seat: play(*seat), seats) for wait in waits]
