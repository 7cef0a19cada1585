"""Scenes on a real server, set by `rig`."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier


def table_on(stack, *sitters, game="sevens", **more):
    seats = [getattr(sitter, "id", sitter) for sitter in sitters]
    scene = json.dumps({"game": game, "seats": seats, **more})
    return {"id": stack.run(sys.executable, "-m", "tests.rig", stdin=scene).strip()}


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
