"""200 solo players, each moving every three seconds, for five minutes: `python -m benchmarks.crowd`."""

import os
import time
from threading import Thread
from typing import Any

import psutil

from benchmarks.load import Person, following, milliseconds_since, percentile, side_by_side
from tests.services import Postgres
from tests.stack import running

PLAYERS, EVERY_SECONDS, MINUTES = 200, 3, 5
WEBS = int(os.environ.get("WEBS", 1))
MOST_GROWTH = 1.05


def play(person: Person, next_move: float, end: float) -> list[float]:
    """The wait from each move to the next turn. Any answer but success stops the benchmark."""
    waits: list[float] = []
    while next_move < end:
        sent = None
        with following(person, person.start()) as pictures:
            for match in (match for match in pictures if match["legal_moves"]):
                waits += [milliseconds_since(sent)] if sent else []
                if next_move >= end:
                    break
                time.sleep(max(0, next_move - time.perf_counter()))
                sent, next_move = time.perf_counter(), next_move + EVERY_SECONDS
                person.move(match)
    return waits


def watch_memory(services: list[Any], readings: list[float]) -> None:
    for _ in range(MINUTES):
        time.sleep(59)
        readings.append(sum(psutil.Process(service.process.pid).memory_info().rss for service in services) / 1e6)


def main() -> int:
    with Postgres(fsync=True) as postgres, running(postgres.url, webs=WEBS, CARDHALL_RATE_LIMITS="on") as stack:
        people, megabytes = [stack.guest(web=place % WEBS) for place in range(PLAYERS)], list[float]()
        Thread(target=watch_memory, args=[stack.webs + stack.workers, megabytes], daemon=True).start()
        now = time.perf_counter()
        starts = [now + 5 + EVERY_SECONDS * place / PLAYERS for place in range(PLAYERS)]
        waits = side_by_side(play, [(*seat, now + 60 * MINUTES) for seat in zip(people, starts, strict=True)])
        assert "Traceback" not in stack.log.read_text()
    print(f"{len(waits)} turns, no errors. To my next turn: median {percentile(waits, 50):.0f} ms,", end=" ")
    print(f"p95 {percentile(waits, 95):.0f} ms")
    print("Web and worker memory at each minute, in MB:", *(f"{reading:.0f}" for reading in megabytes))
    return megabytes[-1] > MOST_GROWTH * megabytes[0]


if __name__ == "__main__":
    raise SystemExit(main())
