"""Plays matches through a seeded series of faults, then checks that nothing was lost, doubled or stuck."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from threading import Event

import redis

from cardhall.games.match.verification import verify
from cardhall.lib import wal
from cardhall.server.environment import SQLITE_FILE, SQLITE_PRAGMAS
from tests.chaos.faults import faults_of, full_disk, full_redis, killed, seconds_to_refuse, slowest_turn, small_disk
from tests.chaos.load import Player
from tests.people import ok
from tests.services import PgBouncer, Postgres, eventually
from tests.stack import Process, running


@dataclass
class Storm:
    deployed: bool
    rounds: int
    """Each round brings every kind of fault once, in a new order."""
    solo: tuple[str, ...]
    """A game for each person who plays alone. Two more share a table, with a stream open on it."""
    longest_outage: float
    longest_calm: float
    seed: int = 0
    filling: bool = False
    """Whether the disk, and any Redis, also fill up."""
    pooled: bool = False
    """Whether PostgreSQL is behind PgBouncer."""

    outages: list[tuple[float, float]] = field(default_factory=list)
    refusal_seconds: list[float] = field(default_factory=list)
    full_redis_turn_seconds: list[float] = field(default_factory=list)
    stall_seconds: list[float] = field(default_factory=list)
    records: dict[str, dict] = field(default_factory=dict)
    moves: int = 0
    side_writes: int = 0
    checkpoints: int = 0

    def run(self):
        self.random, self.over = Random(self.seed), Event()
        with ExitStack() as exits:
            disk = exits.enter_context(small_disk()) if self.filling else None
            postgres = exits.enter_context(Postgres(fsync=True, disk=disk)) if self.deployed else None
            pooler = exits.enter_context(PgBouncer(postgres)) if self.pooled else None

            def route(stack):
                if pooler:
                    stack.environment["DATABASE_URL"] = pooler.route(stack.environment["DATABASE_URL"])
                if disk:
                    stack.environment["CARDHALL_DATA"] = str(disk / "data")

            stack = exits.enter_context(running(postgres and postgres.url, webs=2, workers=2, fill=route))
            beat = exits.enter_context(Process(stack, "beat")) if self.deployed else None
            faults = faults_of(stack, postgres, beat, self.random)
            if pooler:
                faults["kill -9 PgBouncer"] = partial(killed, pooler)
            if self.filling:
                faults["fill the disk"] = partial(full_disk, stack, postgres, disk)
            if self.filling and self.deployed:
                faults["fill Redis"] = partial(full_redis, stack)
            players = [Player(stack, number) for number in range(len(self.solo) + 2)]
            with ThreadPoolExecutor(len(players) + 2) as threads:
                load = [threads.submit(self.play_alone, *pair) for pair in zip(players, self.solo, strict=False)]
                load.append(threads.submit(self.play_together, players[-2:], threads))
                if not self.deployed:
                    load.append(
                        threads.submit(self.write_beside, Path(stack.environment["CARDHALL_DATA"], SQLITE_FILE))
                    )
                try:
                    eventually(lambda: all(player.acknowledged for player in players))
                    self.strike(stack, faults)
                finally:
                    self.over.set()
                for playing in load:
                    playing.result()
            for player in players:
                self.audit(player)
            if self.deployed:
                assert_recovered(stack, beat)
        return self

    def strike(self, stack, faults):
        for _ in range(self.rounds):
            for name in self.random.sample(list(faults), len(faults)):
                time.sleep(self.longest_calm * self.random.uniform(0.3, 1))
                print(f"{len(self.outages) + 1:3}. {name}", flush=True)
                started, seconds = time.monotonic(), self.longest_outage * self.random.random()
                with faults[name]():
                    if "PostgreSQL" in name:
                        self.refusal_seconds.append(seconds_to_refuse(stack))
                    if name == "fill Redis":
                        self.full_redis_turn_seconds.append(slowest_turn(stack))
                    time.sleep(max(0, started + seconds - time.monotonic()))
                self.outages.append((started, time.monotonic()))

    def pause(self):
        """Bounds the load while faults last. Afterwards the matches are finished at full speed."""
        self.over.wait(0.05)

    def play_alone(self, player, game):
        while not self.over.is_set():
            match_id = player.start(game)
            self.records[match_id] = player.play(match_id, self.pause)

    def play_together(self, pair, threads):
        host, friend = pair
        while not self.over.is_set():
            match_id = host.host(friend)
            playing, watching = threads.submit(friend.play, match_id, self.pause), threads.submit(host.watch, match_id)
            self.records[match_id] = host.play(match_id, self.pause)
            playing.result()
            assert watching.result() == list(range(1, max(host.progress[match_id]) + 1)), "a stream skipped or repeated"

    def write_beside(self, file):
        """As a command beside the server would, with rows large enough to have the server checkpoint every second."""
        with closing(sqlite3.connect(file, timeout=60, isolation_level=None)) as database:
            database.executescript(";".join(f"PRAGMA {pragma}" for pragma in SQLITE_PRAGMAS))
            database.executescript(
                "CREATE TABLE beside (number PRIMARY KEY); CREATE TABLE ballast (id PRIMARY KEY, data)"
            )
            salts = set()
            while not self.over.wait(0.05):
                with suppress(sqlite3.OperationalError), database:  # The disk may be full.
                    if not wal.is_due(file):
                        database.execute("BEGIN IMMEDIATE")
                        database.execute("REPLACE INTO ballast VALUES (1, randomblob(300000))")
                        database.execute("INSERT INTO beside VALUES (?)", [self.side_writes])
                        database.commit()
                        self.side_writes += 1
                with wal.beside(file, "wal").open("rb") as log:
                    salts.add(log.read(24)[16:])  # They change whenever a checkpoint lets the log start afresh.
            self.checkpoints = len(salts) - 1
            assert database.execute("SELECT count(*) FROM beside").fetchone() == (self.side_writes,)
            assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)

    def audit(self, player):
        listed = {match["id"]: match["status"] for match in player.lines[0].all_of("/matches")}
        assert listed == dict.fromkeys(player.progress, "finished")
        for (match_id, seat), acknowledged in player.acknowledged.items():
            record = self.records[match_id]
            verify(record)
            logged = [made["move"] for deal in record["deals"] for made in deal["moves"] if made["seat"] == seat]
            assert logged == acknowledged, f"match {match_id} lost or doubled a move of seat {seat}"
            self.moves += len(logged)
            self.stall_seconds += [self.time_in_service(*gap) for gap in pairwise(player.progress[match_id].values())]

    def time_in_service(self, start, end):
        """A wait that spans several outages counts all the time between them."""
        return end - start - sum(max(0, min(end, back) - max(start, away)) for away, back in self.outages)


def assert_recovered(stack, beat):
    """The sweeper finishes matches even if no worker ever finds Redis again, so that needs a look of its own."""
    with redis.Redis.from_url(stack.redis.url) as broker:
        eventually(lambda: broker.info()["blocked_clients"] == len(stack.workers))
    assert "The database cannot be reached" in stack.log.read_text()
    assert [each.process.poll() for each in (*stack.webs, *stack.workers, beat)] == [None] * 5
    for web in range(len(stack.webs)):
        visitor = stack.visitor(web)
        eventually(lambda visitor=visitor: ok(visitor.get(visitor.origin + "/readyz")) == {"status": "ok"})
