"""Each fault strikes on entry, and has its service back on exit."""

import os
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import psutil
import redis

from tests.people import ok, refusal
from tests.services import eventually


@contextmanager
def killed(service, by=signal.SIGKILL):
    assert service.process.poll() is None, "it had stopped by itself"
    service.process.send_signal(by)
    service.process.wait()
    try:
        yield
    finally:
        service.start()


@contextmanager
def frozen(service):
    parent = psutil.Process(service.process.pid)
    parent.suspend()
    family = [parent, *parent.children(recursive=True)]
    try:
        send(signal.SIGSTOP, family)
        yield
    finally:
        send(signal.SIGCONT, family)


@contextmanager
def files_cannot_grow(services):
    """A full disk as these processes would meet it, for anyone who cannot mount a small one. Logs keep some room."""

    def limit(size):
        for service in services:
            with suppress(psutil.NoSuchProcess):
                parent = psutil.Process(service.process.pid)
                for process in (parent, *parent.children(recursive=True)):
                    with suppress(psutil.NoSuchProcess):
                        process.rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))

    limit(16_384)
    try:
        yield
    finally:
        limit(psutil.RLIM_INFINITY)


@contextmanager
def small_disk():
    """Yields its folder, or None for a user who may not mount one."""
    with tempfile.TemporaryDirectory(prefix="cardhall-disk-") as folder:
        mount = ["mount", "-t", "tmpfs", "-o", "size=200m", "cardhall", folder]
        if os.geteuid() or subprocess.run(mount).returncode:
            yield None
            return
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", folder], check=True)


@contextmanager
def filled(disk):
    with (disk / "ballast").open("wb", buffering=0) as ballast, suppress(OSError):
        while ballast.write(bytes(2**16)):
            pass
    try:
        yield
    finally:
        (disk / "ballast").unlink()


@contextmanager
def full_disk(stack, postgres, disk):
    """Lasts at least until every web process has refused a write, and says that it is not ready."""

    def is_refusing(visitor):
        return visitor.post("/guests").status_code == visitor.get(visitor.origin + "/readyz").status_code == 503

    with filled(disk) if disk else files_cannot_grow([postgres] if postgres else stack.webs):
        for web in range(len(stack.webs)):
            eventually(partial(is_refusing, stack.visitor(web)), seconds=120)
        yield
    # PostgreSQL gives up if it cannot write its own log, and is then started again by its supervisor.
    if postgres:
        eventually(lambda: postgres.process.poll() is not None or postgres.answers())
        if postgres.process.poll() is not None:
            postgres.start()


@contextmanager
def full_redis(stack):
    """It answers, and refuses to store."""
    with redis.Redis.from_url(stack.redis.url) as server:
        server.config_set("maxmemory", 1)
        server.client_kill_filter(_type="normal", skipme=True)
        try:
            visitor = stack.visitor()
            eventually(lambda: "redis" in visitor.get(visitor.origin + "/readyz").json().get("without", ()))
            yield
        finally:
            server.config_set("maxmemory", 0)


def slowest_turn(stack):
    me, times = stack.guest(), []
    match = me.turn(me.start())
    for _ in range(3):
        started = time.monotonic()
        match = me.turn(me.move(match))
        times.append(time.monotonic() - started)
    return max(times)


def send(sent, processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(sent)


def seconds_to_refuse(stack):
    """With the database away, how long the slowest web process takes to say so."""
    times = []
    for web in range(len(stack.webs)):
        with stack.visitor(web) as visitor:
            started = time.monotonic()
            response = visitor.post("/guests", json={})
            times.append(time.monotonic() - started)
            assert refusal(response) == (503, "unavailable")
            assert response.headers["Retry-After"]
            assert refusal(visitor.get(visitor.origin + "/readyz")) == (503, "unavailable")
            ok(visitor.get(visitor.origin + "/healthz"))
    return max(times)


def faults_of(stack, postgres, beat, random):
    """By name, every kind that this way of running can suffer."""
    faults = {"kill -9 web": lambda: killed(random.choice(stack.webs))}
    if postgres:
        faults |= {
            "kill -9 worker": lambda: killed(random.choice(stack.workers)),
            "kill -9 beat": partial(killed, beat),
            "kill -9 Redis": partial(killed, stack.redis),
            "freeze Redis": partial(frozen, stack.redis),
            # PostgreSQL takes SIGINT as "shut down now", and SIGQUIT as "stop dead, and recover on starting".
            "restart PostgreSQL": lambda: killed(postgres, by=random.choice([signal.SIGINT, signal.SIGQUIT])),
            "freeze PostgreSQL": partial(frozen, postgres),
        }
    return faults
