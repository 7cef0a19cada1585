"""Each fault strikes on entry, and has its service back on exit."""

import signal
import time
from contextlib import contextmanager, suppress
from functools import partial

import psutil

from tests.people import ok, refusal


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
    processes = [psutil.Process(service.process.pid) for service in services]
    for process in processes:
        process.rlimit(psutil.RLIMIT_FSIZE, (16_384, psutil.RLIM_INFINITY))
    try:
        yield
    finally:
        for process in processes:
            process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY, psutil.RLIM_INFINITY))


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
