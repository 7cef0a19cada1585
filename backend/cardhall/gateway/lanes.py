"""Fair queues, called lanes, in front of thread pools. Each kind of request has one, so exports never delay moves.

A lane serves addresses round-robin, and likewise the callers at each address. Only the jobs run off the event loop.
"""

import asyncio
import os
import sys
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from django.conf import settings

from cardhall.lib.budgets import PLAYING_SECONDS, Budget
from cardhall.lib.problems import TooOften, Unavailable

T = TypeVar("T")

CALLERS_SHARE = 0.1
LARGEST_BATCH = 32
# After a batch of several jobs, the next gathers for this long. A lone caller never waits.
GATHERING_SECONDS = 0.005

PROGRAM_TOKEN_PREFIX = "chp_"
"""This lets a program's request be given its lane before any credentials are checked."""


class Who(NamedTuple):
    address: str
    credentials: bytes = b""
    """The credentials are not verified, since that is work too. All who send none count as one caller."""

    @property
    def is_program(self) -> bool:
        return self.credentials.decode("latin-1").strip().startswith(PROGRAM_TOKEN_PREFIX)


class CallerGone(Exception):
    pass


class Job(NamedTuple):
    who: Who
    work: Any
    has_gone: Callable[[], bool]
    result: asyncio.Future[Any]


@dataclass(eq=False)
class Lane:
    name: str
    threads: int
    waiting_a_caller: int
    waiting_an_address: int
    threads_a_caller: int = 1
    gives_way_to: "Lane | None" = None
    """While that lane is in use, this one has `share` of the CPU, and each caller has `CALLERS_SHARE`."""
    share: float = 0.25
    niceness: int = 0
    batch: Callable[[list[Any]], Sequence[Any]] | None = None
    """If it is set, one thread passes it the work of all the waiting jobs, and it returns a result for each."""

    def __post_init__(self) -> None:
        self.pool = ThreadPoolExecutor(self.threads, self.name, self.lower_priority)
        self.free = self.threads
        self.running: Counter[Who] = Counter()
        self.queues: dict[str, dict[Who, deque[Job]]] = {}
        self.waiting_at: Counter[str] = Counter()
        self.waiting = 0
        self.budget = Budget(self.share)
        self.last_caller: Who | None = None
        self.used_at = self.used_by_another_at = 0.0

    def note_use(self, who: Who) -> None:
        if who != self.last_caller:
            self.last_caller, self.used_by_another_at = who, self.used_at
        self.used_at = time.monotonic()

    def lower_priority(self) -> None:
        if self.niceness and sys.platform == "linux":  # Elsewhere `nice` affects the whole process.
            os.nice(self.niceness)

    def submit(
        self, who: Who, work: Any, has_gone: Callable[[], bool] = lambda: False, may_refuse: bool = True
    ) -> asyncio.Future[Any]:
        """Queues the work. It is dropped if, while it waits, the caller disconnects or the future is cancelled."""
        if may_refuse and not (self.free and self.may_run(who)):
            self.require_room(who)
        job = Job(who, work, has_gone, asyncio.get_running_loop().create_future())
        self.queues.setdefault(who.address, {}).setdefault(who, deque()).append(job)
        self.waiting_at[who.address] += 1
        self.waiting += 1
        # A batch waits for the other requests that arrived in this pass of the event loop.
        job.result.get_loop().call_soon(self.start_next) if self.batch else self.start_next()
        return job.result

    def may_run(self, who: Who) -> bool:
        return self.running[who] < self.threads_a_caller or not settings.RATE_LIMITS

    def require_room(self, who: Who) -> None:
        own = len(self.queues.get(who.address, {}).get(who, ())) if who.credentials else 0
        too_many = own >= self.waiting_a_caller or self.waiting_at[who.address] >= self.waiting_an_address
        if too_many and settings.RATE_LIMITS:
            raise TooOften("You have too many requests waiting.", retry_after=1)
        if self.waiting >= 2 * self.waiting_an_address:
            raise Unavailable("The server is too busy.", retry_after=2)

    def start_next(self) -> None:
        while self.free and (jobs := list(islice(self.turns(), LARGEST_BATCH if self.batch else 1))):
            self.free -= 1
            self.note_use(jobs[0].who)
            # Each job gets a new context, so that no context variable leaks to the thread's next job.
            self.pool.submit(Context().run, self.in_thread, jobs)

    def turns(self) -> Iterator[Job]:
        """Pops each job that may run, and moves its caller and their address to the back of the queue."""
        while who := next((who for callers in self.queues.values() for who in callers if self.may_run(who)), None):
            callers = self.queues.pop(who.address)
            jobs = callers.pop(who)
            job = jobs.popleft()
            if jobs:
                callers[who] = jobs
            if callers:
                self.queues[who.address] = callers
            count_down(self.waiting_at, who.address)
            self.waiting -= 1
            if not job.result.done() and job.has_gone():
                job.result.set_exception(CallerGone())
            if not job.result.done():
                self.running[who] += 1
                yield job

    def in_thread(self, jobs: list[Job]) -> None:
        values: Sequence[Any] = [None] * len(jobs)
        error, started = None, time.thread_time()
        try:
            values = self.batch([job.work for job in jobs]) if self.batch else [jobs[0].work()]
        except BaseException as raised:
            error = raised
        jobs[0].result.get_loop().call_soon_threadsafe(self.finish, jobs, values, error, time.thread_time() - started)

    def finish(self, jobs: list[Job], values: Sequence[Any], error: BaseException | None, cpu_seconds: float) -> None:
        for job, value in zip(jobs, values, strict=True):
            if not job.result.done():
                job.result.set_exception(error) if error else job.result.set_result(value)
        pause, callers_pause = self.pauses_after(jobs[0].who, cpu_seconds)
        pause = GATHERING_SECONDS if len(jobs) > 1 else pause
        for seconds, threads, done in [(max(pause, callers_pause), 0, jobs), (pause, 1, [])]:
            if seconds:
                asyncio.get_running_loop().call_later(seconds, self.release, threads, done)
            else:
                self.release(threads, done)

    def pauses_after(self, who: Who, cpu_seconds: float) -> tuple[float, float]:
        """Returns how long the thread must pause, and how long the caller must."""
        favoured, lately = self.gives_way_to, time.monotonic() - PLAYING_SECONDS
        if not (favoured and favoured.used_at > lately and settings.RATE_LIMITS):
            return 0, 0
        others_play = who != favoured.last_caller or favoured.used_by_another_at > lately
        # Each pause is capped in proportion to this job's CPU time, so a light job does not pay for a heavy one.
        pause = min(self.budget.spend(cpu_seconds), self.threads * cpu_seconds / self.share)
        return pause, min(budget_of(hash(who)).spend(cpu_seconds), cpu_seconds / CALLERS_SHARE) if others_play else 0

    def release(self, threads: int, jobs: list[Job]) -> None:
        self.free += threads
        for job in jobs:
            count_down(self.running, job.who)
        self.start_next()


@lru_cache(4096)
def budget_of(caller: int) -> Budget:
    return Budget(CALLERS_SHARE)


def count_down(counts: Counter[T], key: T) -> None:
    counts[key] -= 1
    if not counts[key]:
        del counts[key]
