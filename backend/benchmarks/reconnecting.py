"""How soon 1,000 streams are back after their web process restarts: `python -m benchmarks.reconnecting`."""

import asyncio
import resource
import time
from contextlib import aclosing, closing, suppress
from random import Random
from typing import Any

import uvloop

from benchmarks.client import Client, play_by_stream
from benchmarks.load import Match, Person, guests, percentile
from tests.services import Postgres
from tests.stack import running

STREAMS, MOST_SECONDS = 1000, 30


async def listen(person: Person, match: Match, opened: list[float], random: Random) -> None:
    """Holds a stream open, and notes each time that it opens. It tries again as the web client does."""
    failures = 0
    while True:
        with suppress(OSError, asyncio.IncompleteReadError):
            async with aclosing(Client(person).follow(match, f"?after={match['seq']}")) as pictures:
                match, failures = await anext(pictures), 0
                opened.append(time.perf_counter())
                async for later in pictures:
                    match = later
        await asyncio.sleep(min(0.5 * 2**failures, 5) * random.uniform(0.75, 1.25))
        failures += 1


async def until(opened: list[float], count: int) -> None:
    async with asyncio.timeout(10 * MOST_SECONDS):
        while len(opened) < count:
            await asyncio.sleep(0.05)


async def start(person: Person) -> Any:
    with closing(Client(person)) as client:
        return await client.post("/matches", {"game": "sevens", "bots": ["medium"] * 3})


async def play(person: Person, waits: list[float]) -> None:
    while True:
        await play_by_stream(person, await start(person), waits)


async def measure(stack: Any, people: list[Person]) -> bool:
    opened, waits, random, me = list[float](), list[float](), Random(0), people.pop()
    seats = [(person, await start(person)) for person in people]
    streams = [asyncio.create_task(listen(*seat, opened, random)) for seat in seats]
    await until(opened, STREAMS)
    await asyncio.to_thread(stack.webs[0].stop)
    stopped = time.perf_counter()
    await asyncio.to_thread(stack.webs[0].start)
    up, playing = time.perf_counter(), asyncio.create_task(play(me, waits))
    await until(opened, 2 * STREAMS)
    assert not playing.done(), playing.exception()
    for task in (*streams, playing):
        task.cancel()

    seconds = opened[-1] - stopped
    print(f"{STREAMS} streams were back {seconds:.1f} s after the kill, of which the restart took {up - stopped:.1f} s")
    print(f"{len(waits)} moves answered meanwhile: median {percentile(waits, 50):.0f} ms, most {max(waits):.0f} ms")
    print(f"Target: at most {MOST_SECONDS} s")
    return seconds <= MOST_SECONDS


def main() -> int:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 4 * STREAMS), most_files))
    with Postgres(fsync=True) as postgres, running(postgres.url) as stack:
        return not uvloop.run(measure(stack, guests(stack, STREAMS + 1)))


if __name__ == "__main__":
    raise SystemExit(main())
