"""Scenes on a real server, set by `rig`."""

from concurrent.futures import ThreadPoolExecutor
from itertools import islice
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


def ends_in_silence(events):
    """Whether the stream ends with no more news. One that stayed open would send heartbeats for ever."""
    return [event.name for event in islice(events, 3)] in ([], ["heartbeat"], ["heartbeat"] * 2)
