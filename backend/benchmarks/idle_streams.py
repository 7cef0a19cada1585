"""What 2,000 open streams cost one web process: `python -m benchmarks.idle_streams [solo] [tables] [watchers]`."""

import resource
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import islice
from typing import Any

import psutil
import psycopg

from benchmarks.load import Match, Person, cpu_ms, gather
from tests.people import ok
from tests.services import Postgres
from tests.stack import running

STREAMS, SETTLING_SECONDS, IDLE_SECONDS = 2000, 12, 30
MOST_MEGABYTES, MOST_THREADS, MOST_BUSY = 200, 30, 0.05


def open_stream(person: Person, match: Match) -> socket.socket:
    return open_path(person, f"/matches/{match['id']}/events")


def open_path(person: Person, path: str) -> socket.socket:
    """Uses a bare socket, since 2,000 HTTP clients would cost more than the server does."""
    stream = socket.create_connection((person.base_url.host, person.base_url.port), timeout=30)
    headers = f"Host: localhost\r\nAuthorization: {person.headers['Authorization']}"
    stream.sendall(f"GET /api/v1{path} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
    return stream


def hear(stream: socket.socket, words: bytes) -> None:
    heard = b""
    while words not in heard:
        heard += (chunk := stream.recv(65536))
        assert chunk, "the stream has ended"


def solo(stack: Any) -> Iterator[socket.socket]:
    """Each stream is of a match of its own."""
    while True:
        with closing(stack.guest()) as person:
            yield open_stream(person, person.start())


def tables(stack: Any) -> Iterator[socket.socket]:
    """Three people wait at each table. A full one would not be idle, since it changes after a minute."""
    while True:
        people = [stack.guest() for _ in range(3)]
        code = ok(people[0].post("/tables", json={"game": "sevens"}), 201)["code"]
        for person in people:
            with closing(person):
                ok(person.post(f"/tables/{code}/join", json={}))
        yield from (open_path(person, f"/tables/{code}/events") for person in people)


def watchers(stack: Any) -> Iterator[socket.socket]:
    """Twenty people watch each match."""
    while True:
        people = [stack.guest() for _ in range(4)]
        match = people[0].look(gather(people))
        for person in people:
            person.close()
        for _ in range(20):
            with closing(stack.guest()) as person:
                ok(person.post(f"/tables/{match['origin']}/watch"))
                yield open_stream(person, match)


def measure(postgres: Any, kind: str) -> bool:
    with running(postgres.url) as stack, ExitStack() as exits:
        streams = []
        for stream in islice(KINDS[kind](stack), STREAMS):
            streams.append(exits.enter_context(stream))
            hear(stream, b"event: table" if kind == "tables" else b"event: match")
        # A watched match changes once more, when its host has been unseen for a minute.
        time.sleep(SETTLING_SECONDS + 60 * (kind == "watchers"))
        before, in_database = cpu_ms(stack.webs), cpu_ms([postgres])
        time.sleep(IDLE_SECONDS)
        busy = (cpu_ms(stack.webs) - before) / (1000 * IDLE_SECONDS)
        in_database = (cpu_ms([postgres]) - in_database) / (1000 * IDLE_SECONDS)
        for stream in streams:
            hear(stream, b"event: heartbeat")

        web = psutil.Process(stack.webs[0].process.pid)
        megabytes, threads = web.memory_info().rss / 1e6, web.num_threads()
        pooled = sum(bool(link.raddr) and link.raddr[1] == postgres.port for link in web.net_connections())
        with psycopg.connect(postgres.url) as database:
            held = len(
                database.execute("SELECT 1 FROM pg_stat_activity WHERE state = 'idle in transaction'").fetchall()
            )
    print(f"{STREAMS} streams, {kind}: {megabytes:.0f} MB, {threads} threads, {busy:.1%} of a core,", end=" ")
    print(f"and {in_database:.1%} in PostgreSQL. Connections to it: {pooled}, and {held} left in a transaction")
    return (
        megabytes <= MOST_MEGABYTES and threads <= MOST_THREADS and pooled <= threads and not held and busy <= MOST_BUSY
    )


KINDS = {kind.__name__: kind for kind in (solo, tables, watchers)}


def main() -> int:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 4 * STREAMS), most_files))
    with Postgres() as postgres:
        met = [measure(postgres, kind) for kind in sys.argv[1:] or KINDS]
    print(f"Targets: at most {MOST_MEGABYTES} MB and {MOST_THREADS} threads, and no connection held by a stream")
    print(f"And at most {MOST_BUSY:.0%} of a core")
    return not all(met)


if __name__ == "__main__":
    raise SystemExit(main())
