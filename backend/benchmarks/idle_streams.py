"""What 2,000 open streams cost one web process: `python -m benchmarks.idle_streams`."""

import resource
import socket
import time
from contextlib import ExitStack, closing

import psutil
import psycopg

from benchmarks.load import Match, Person, cpu_ms
from tests.services import Postgres
from tests.stack import running

STREAMS, IDLE_SECONDS = 2000, 30
MOST_MEGABYTES, MOST_THREADS, MOST_BUSY = 200, 30, 0.05


def open_stream(person: Person, match: Match) -> socket.socket:
    """Uses a bare socket, since 2,000 HTTP clients would cost more than the server does."""
    stream = socket.create_connection((person.base_url.host, person.base_url.port), timeout=30)
    headers = f"Host: localhost\r\nAuthorization: {person.headers['Authorization']}"
    stream.sendall(f"GET /api/v1/matches/{match['id']}/events HTTP/1.1\r\n{headers}\r\n\r\n".encode())
    return stream


def hear(stream: socket.socket, words: bytes) -> None:
    heard = b""
    while words not in heard:
        heard += (chunk := stream.recv(65536))
        assert chunk, "the stream has ended"


def main() -> int:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 4 * STREAMS), most_files))
    with Postgres() as postgres, running(postgres.url) as stack, ExitStack() as exits:
        streams = []
        for _ in range(STREAMS):
            with closing(stack.guest()) as person:
                streams.append(exits.enter_context(open_stream(person, person.start())))
            hear(streams[-1], b"event: match")
        before = cpu_ms(stack.webs)
        time.sleep(IDLE_SECONDS)
        busy = (cpu_ms(stack.webs) - before) / (1000 * IDLE_SECONDS)
        for stream in streams:
            hear(stream, b"event: heartbeat")

        web = psutil.Process(stack.webs[0].process.pid)
        megabytes, threads = web.memory_info().rss / 1e6, web.num_threads()
        pooled = sum(bool(link.raddr) and link.raddr[1] == postgres.port for link in web.net_connections())
        with psycopg.connect(postgres.url) as database:
            held = len(
                database.execute("SELECT 1 FROM pg_stat_activity WHERE state = 'idle in transaction'").fetchall()
            )
    print(f"{STREAMS} streams, each of a match of its own: {megabytes:.0f} MB, {threads} threads, {busy:.1%} of a core")
    print(f"Database connections: {pooled}, one for each thread that reads, and {held} left in a transaction")
    print(f"Targets: at most {MOST_MEGABYTES} MB and {MOST_THREADS} threads, and no connection held by a stream")
    print(f"And at most {MOST_BUSY:.0%} of a core")
    return megabytes > MOST_MEGABYTES or threads > MOST_THREADS or pooled > threads or held > 0 or busy > MOST_BUSY


if __name__ == "__main__":
    raise SystemExit(main())
