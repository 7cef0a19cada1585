"""What 200 watchers cost the players of a table: `python -m benchmarks.watchers`."""

import multiprocessing
import selectors
import socket
import time
from contextlib import ExitStack
from typing import Any

from benchmarks.idle_streams import hear, open_stream
from benchmarks.load import following, gather, milliseconds_since, percentile
from tests.people import ok
from tests.services import Postgres
from tests.stack import running

WATCHERS, MOVES, ROUNDS = 200, 60, 3
THINKING_SECONDS = 0.25
MOST_TIMES = 2


def drain(streams: list[socket.socket]) -> None:
    with selectors.DefaultSelector() as ready:
        for stream in streams:
            ready.register(stream, selectors.EVENT_READ, stream)
        while all(key.data.recv(1 << 20) for key, _ in ready.select()):
            pass


def waits(stack: Any, watchers: list[Any]) -> list[float]:
    """Returns the milliseconds from sending each move until all four seats have its frame."""
    people, times = [stack.guest() for _ in range(4)], list[float]()
    match = people[0].look(gather(people))
    with ExitStack() as exits:
        sockets = []
        for watcher in watchers:
            ok(watcher.post(f"/tables/{match['origin']}/watch"))
            sockets.append(exits.enter_context(open_stream(watcher, match)))
            hear(sockets[-1], b"event: match")
        if sockets:
            reader = multiprocessing.get_context("fork").Process(target=drain, args=[sockets])
            reader.start()
            exits.callback(reader.kill)
        streams = [exits.enter_context(following(person, match)) for person in people]
        seen = [next(stream) for stream in streams]
        while len(times) < MOVES:
            time.sleep(THINKING_SECONDS)
            sent, moved = time.perf_counter(), [people[seat].move(seen[seat]) for seat in seen[0]["to_act"]]
            seen = [next(stream) for stream in streams]
            times += [milliseconds_since(sent)] if moved else []
    return times


def main() -> int:
    alone, watched = list[float](), list[float]()
    with Postgres(fsync=True) as postgres, running(postgres.url) as stack:
        crowd = [stack.guest() for _ in range(WATCHERS)]
        for _ in range(ROUNDS):
            alone += waits(stack, [])
            watched += waits(stack, crowd)
    for name, times in (("No watchers", alone), (f"{WATCHERS} watchers", watched)):
        print(f"{name}: median {percentile(times, 50):.1f} ms, p95 {percentile(times, 95):.1f} ms, of {len(times)}")
    ratio = percentile(watched, 95) / percentile(alone, 95)
    print(f"p95: {ratio:.2f} times (target: at most {MOST_TIMES})")
    return ratio > MOST_TIMES


if __name__ == "__main__":
    raise SystemExit(main())
