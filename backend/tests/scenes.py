"""Scenes on a real server, set by `rig`."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier


def table_on(stack, *sitters, game="sevens", **more):
    seats = [getattr(sitter, "id", sitter) for sitter in sitters]
    return {"id": stack.rig(game=game, seats=seats, **more)}


def at_once(*calls):
    """The results of calls that are let go together, each in its own thread."""
    gate = Barrier(len(calls))

    def when_all_are_ready(call):
        gate.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(when_all_are_ready, calls))


def next_named(events, name):
    return next(event for event in events if event.name == name)
