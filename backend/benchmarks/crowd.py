"""1,000 solo players of all six games, each moving every 3 s, for five minutes: `python -m benchmarks.crowd`."""

import asyncio
import os
import time
from contextlib import aclosing, closing
from itertools import cycle
from threading import Thread
from typing import Any

import psutil

from benchmarks.client import Client, together
from benchmarks.load import Person, cpu_ms, guests, milliseconds_since, percentile
from cardhall.games.registry import games
from tests.services import Postgres
from tests.stack import running

EVERY_SECONDS = 3
PLAYERS, MINUTES, WEBS = (int(os.environ.get(*each)) for each in [("PLAYERS", 1000), ("MINUTES", 5), ("WEBS", 1)])
ARRIVAL_SECONDS = 60
MOST_GROWTH, MOST_MS = 1.05, 250


async def play(person: Person, game: str, next_move: float, end: float) -> list[float]:
    """Returns the wait from each move to the next turn. Any error response stops the benchmark."""
    waits: list[float] = []
    await asyncio.sleep(next_move - time.perf_counter())
    with closing(Client(person)) as client:
        while next_move < end:
            sent, answered = None, 0
            new = await client.post("/matches", {"game": game, "bots": ["medium"] * 3})
            async with aclosing(client.follow(new)) as pictures:
                async for match in pictures:
                    if match["seat"] not in match["to_act"] or match["step"] == answered:
                        continue
                    waits += [milliseconds_since(sent)] if sent else []
                    if next_move >= end:
                        break
                    await asyncio.sleep(next_move - time.perf_counter())
                    sent, answered, next_move = time.perf_counter(), match["step"], next_move + EVERY_SECONDS
                    await client.move(match)
    return waits


def watch_memory(services: list[Any], readings: list[float]) -> None:
    time.sleep(ARRIVAL_SECONDS)
    for _ in range(MINUTES):
        time.sleep(59)
        readings.append(sum(psutil.Process(service.process.pid).memory_info().rss for service in services) / 1e6)


def main() -> int:
    with Postgres(fsync=True) as postgres, running(postgres.url, webs=WEBS) as stack:
        people, megabytes = guests(stack, PLAYERS), list[float]()
        Thread(target=watch_memory, args=[stack.webs + stack.workers, megabytes], daemon=True).start()
        services = {"web": stack.webs, "worker": stack.workers, "PostgreSQL": [postgres], "Redis": [stack.redis]}
        now, before = time.perf_counter(), {name: cpu_ms(each) for name, each in services.items()}
        waits = together(
            play(person, game, now + ARRIVAL_SECONDS * place / PLAYERS, now + ARRIVAL_SECONDS + 60 * MINUTES)
            for (place, person), game in zip(enumerate(people), cycle(games()))
        )
        spent = [f"{name} {(cpu_ms(each) - before[name]) / len(waits):.1f}" for name, each in services.items()]
        assert "Traceback" not in stack.log.read_text()
    print(f"{len(waits)} turns, no errors. To my next turn: median {percentile(waits, 50):.0f} ms,", end=" ")
    print(f"p95 {percentile(waits, 95):.0f} ms")
    print("Web and worker memory at each minute, in MB:", *(f"{reading:.0f}" for reading in megabytes))
    print("CPU a turn, in ms:", ", ".join(spent))
    print(f"Targets: flat memory, and a p95 of at most {MOST_MS} ms")
    return megabytes[-1] > MOST_GROWTH * megabytes[0] or percentile(waits, 95) > MOST_MS


if __name__ == "__main__":
    raise SystemExit(main())
