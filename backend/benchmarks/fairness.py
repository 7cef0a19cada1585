"""A bystander's turns beside one caller's heavy load: `python -m benchmarks.fairness [self-contained] [deployed]`.

Quiet and loaded periods alternate, so that other work on the machine affects both alike. The load comes from a
process of its own and from the bystander's address, with rate limits on, and sends again as soon as it is answered.
"""

import json
import multiprocessing
import os
import socket
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager
from http.client import HTTPConnection
from itertools import count
from statistics import median
from typing import Any

from benchmarks.load import Person, cpu_ms, milliseconds_since, percentile
from cardhall.cli.bot import play
from cardhall.cli.client import Client
from cardhall.games.arena.outsiders import Json
from cardhall.games.registry import load_game
from tests.people import ok
from tests.scenes import table_on
from tests.services import Postgres, eventually
from tests.stack import running

ROUNDS, QUIET_SECONDS, LOADED_SECONDS = int(os.environ.get("ROUNDS", 3)), 3, 8
MOST_TIMES_QUIET = 1.5
PROGRAMS = 20

Request = tuple[str, str, Any]
FILL = """
import sys
from cardhall.cli.setup import set_up
set_up()
from types import SimpleNamespace
from tests.factories import play_on, seat
for number in range(int(sys.argv[3])):
    print(play_on(seat(SimpleNamespace(id=sys.argv[1]), *["medium"] * 3, game=sys.argv[2], seed=number)).match.id)
"""


def keep_asking(port: int, headers: dict[str, str], request: Request, at_once: int, pipe: Any) -> None:
    """Repeats the request until told to stop. The parent then kills this process, which drops its connections."""
    statuses, names = Counter[object](), count(time.monotonic_ns())
    method, path, body = request

    def ask() -> None:
        connection = HTTPConnection("127.0.0.1", port)
        while True:
            # Each request has a new username, or wrong passwords would soon reach the rate limit for that name.
            connection.request(
                method, f"/api/v1{path}", body and json.dumps(body).replace("@", str(next(names))), headers
            )
            with connection.getresponse() as response:
                response.read()
            statuses[response.status] += 1
            time.sleep(float(response.getheader("Retry-After") or 0))

    threads = ThreadPoolExecutor(at_once)
    for _ in range(at_once):
        threads.submit(ask)
    pipe.send("started")
    pipe.recv()
    pipe.send(statuses)


def keep_playing(url: str, tokens: list[str], pipe: Any) -> None:
    """Has each program play Sevens on the ladder with no thought, and counts their moves until told to stop."""
    moves = count()

    def first_move(match: Json, log: list[Json]) -> Any:
        next(moves)
        return match["legal_moves"][0]

    def run(client: Client) -> None:
        while True:
            if match := client.call("POST", "ladders/sevens/seek"):
                play(client, first_move, match)

    threads = ThreadPoolExecutor(len(tokens))
    for token in tokens:
        threads.submit(run, Client(url, token))
    pipe.send("started")
    pipe.recv()
    pipe.send(Counter({"moves": next(moves)}))


class HeavyUser:
    """A guest with a long match history, who generates each kind of load."""

    def __init__(self, stack: Any) -> None:
        self.stack, self.person = stack, stack.visitor().open_session()
        self.port = self.person.base_url.port
        cookies = dict(self.person.cookies)
        self.headers = {"Cookie": "; ".join(map("=".join, cookies.items())), "X-CSRFToken": cookies["csrftoken"]}
        self.finished = self.history("liverpool", 25)[0]
        self.playing = table_on(stack, self.person, *["easy"] * 3, game="liverpool", play_until={"deal": 2})["id"]
        self.statuses = Counter[object]()

    def history(self, game: str, matches: int) -> list[str]:
        return list(self.stack.run(sys.executable, "-c", FILL, self.person.id, game, str(matches)).split())

    def asking(self, at_once: int, *request: Any, as_nobody: bool = False) -> AbstractContextManager[None]:
        return self.forked(keep_asking, self.port, {} if as_nobody else self.headers, request, at_once)

    @contextmanager
    def forked(self, load: Callable[..., None], *arguments: Any) -> Iterator[None]:
        ours, theirs = multiprocessing.Pipe()
        process = multiprocessing.get_context("fork").Process(target=load, args=(*arguments, theirs))
        process.start()
        try:
            ours.recv()
            yield
            ours.send("stop")
            self.statuses += ours.recv()
        finally:
            process.kill()
            process.join()

    @contextmanager
    def streams(self) -> Iterator[None]:
        head = "".join(f"{name}: {value}\r\n" for name, value in {"Host": "localhost", **self.headers}.items())
        with ExitStack() as exits:
            for _ in range(30):
                stream = exits.enter_context(socket.create_connection(("127.0.0.1", self.port)))
                stream.sendall(f"GET /api/v1/matches/{self.finished}/events?after=0 HTTP/1.1\r\n{head}\r\n".encode())
            yield

    def loads(self) -> dict[str, Callable[[], Any]]:
        deck, guess = {"cards": load_game("liverpool").rules.deck}, {"username": "@", "password": "guess"}
        return {
            "16 × frames": lambda: self.asking(16, "GET", f"/matches/{self.finished}/frames", None),
            "16 × a wrong sign-in": lambda: self.asking(16, "POST", "/sign-in", guess, as_nobody=True),
            "16 × a preview of 108 cards": lambda: self.asking(16, "POST", f"/matches/{self.playing}/preview", deck),
            "6 × an export page": lambda: self.asking(6, "GET", "/me/export", None),
            "30 streams from 0, never read": self.streams,
            "16 × reading a match": lambda: self.asking(16, "GET", f"/matches/{self.playing}", None),
        }


def turns(bystander: Person, seconds: float) -> list[float]:
    """Returns the milliseconds from sending each move until three Mediums have replied."""
    waits, end, match = [], time.monotonic() + seconds, bystander.turn(bystander.start(replace=True))
    while time.monotonic() < end:
        sent = time.perf_counter()
        match = bystander.turn(bystander.move(match))
        waits.append(milliseconds_since(sent))
        if match["status"] != "playing":
            match = bystander.turn(bystander.start())
        time.sleep(0.1)
    return waits


def settle(stack: Any) -> None:
    def is_idle() -> bool:
        before = cpu_ms(stack.webs + stack.workers)
        time.sleep(0.5)
        return cpu_ms(stack.webs + stack.workers) - before < 50

    eventually(is_idle, seconds=900)


def report(name: str, quiet: list[list[float]], loaded: list[list[float]], statuses: Counter[object]) -> float:
    before, during = ([wait for spell in spells for wait in spell] for spells in (quiet, loaded))
    ratio, each = median(during) / median(before), [median(b) / median(a) for a, b in zip(quiet, loaded, strict=True)]
    print(
        f"{name}: {median(before):.0f} ms, then {median(during):.0f} ms, {ratio:.1f} times"
        f" ({min(each):.1f} to {max(each):.1f} by round), p95 {percentile(during, 95):.0f} ms,"
        f" {len(during) / len(loaded):.0f} turns in {LOADED_SECONDS} s. The load's answers: {dict(statuses)}",
        flush=True,
    )
    return ratio


def program_tokens(stack: Any) -> list[str]:
    """Four owners have five programs each, so that every seat of a match can be a program's."""
    owners = [stack.visitor().open_session() for _ in range(4)]
    for number, owner in enumerate(owners):
        account = {"username": f"Owner {number}", "password": "plum tree lantern"}
        ok(owner.post(f"{owner.origin}/_allauth/browser/v1/auth/signup", json=account))
    made = (owners[number % 4].post("/me/programs", json={"name": f"Robot {number}"}) for number in range(PROGRAMS))
    return [ok(each, 201)["token"] for each in made]


def measure(stack: Any) -> bool:
    heavy_user, bystander, tokens = HeavyUser(stack), stack.guest(), program_tokens(stack)

    def beside(name: str, load: Callable[[], Any]) -> float:
        quiet, loaded, heavy_user.statuses = [], [], Counter()
        for _ in range(ROUNDS):
            settle(stack)
            quiet.append(turns(bystander, QUIET_SECONDS))
            with load():
                loaded.append(turns(bystander, LOADED_SECONDS))
        return report(name, quiet, loaded, heavy_user.statuses)

    turns(bystander, 1)
    met = [beside(name, load) <= MOST_TIMES_QUIET for name, load in heavy_user.loads().items()]
    ratio = beside(f"{PROGRAMS} programs", lambda: heavy_user.forked(keep_playing, stack.url, tokens))
    met.append(ratio <= MOST_TIMES_QUIET)

    # Reviews cannot be cancelled, so they are measured in one long period.
    matches = heavy_user.history("president", 20)
    settle(stack)
    quiet = [turns(bystander, QUIET_SECONDS) for _ in range(ROUNDS)]
    for match in matches:
        ok(heavy_user.person.get(f"/matches/{match}/review"), 202)
    loaded = [turns(bystander, LOADED_SECONDS) for _ in range(ROUNDS)]
    assert heavy_user.person.get(f"/matches/{matches[-1]}/review").status_code == 202
    return all([*met, report("20 reviews", quiet, loaded, Counter({202: 20})) <= MOST_TIMES_QUIET])


def main() -> int:
    met = []
    for way in sys.argv[1:] or ["self-contained", "deployed"]:
        print(
            f"{way.capitalize()} (target: {MOST_TIMES_QUIET} times)",
            flush=True,
        )
        with ExitStack() as exits:
            url = exits.enter_context(Postgres(fsync=True)).url if way == "deployed" else None
            met.append(measure(exits.enter_context(running(url, CARDHALL_RATE_LIMITS="on"))))
    return not all(met)


if __name__ == "__main__":
    raise SystemExit(main())
