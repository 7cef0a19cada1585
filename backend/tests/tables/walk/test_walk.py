"""Nine people at three tables do everything at once, against real servers.

The seed fixes each person's choices, though not how their requests interleave. For a longer walk, set WALK_STEPS
and WALK_SEED.
"""

import json
import os
import sys
import time
from functools import partial
from random import Random

from tests.conftest import POSTGRES_URL
from tests.scenes import at_once
from tests.stack import BACKEND, running
from tests.tables.walk.walker import Hall, Walker

STEPS, SEED = int(os.environ.get("WALK_STEPS", 50)), int(os.environ.get("WALK_SEED", 1))
PROGRAM = [sys.executable, "-m", "tests.tables.walk.impatient"]


def may_have_read(hall, tables, walker, text):
    """Whether the walker came before the message was stored, and was not known to have gone again by then."""
    code, began, ended = hall.written[text]

    def had_gone(member, came):
        return any(
            tables[at] == tables[code] and who == member and came < leaving and left < began
            for at, who, leaving, left in hall.departures
        )

    return any(
        tables[at] == tables[code] and who == walker and coming < ended and not had_gone(member, came)
        for at, member, who, coming, came in hall.arrivals
    )


def finish_matches(walker, by):
    while walker.finish_matches():
        assert time.monotonic() < by, "A match cannot end"
        time.sleep(0.05)


def test_a_crowd_that_does_everything_at_once_breaks_nothing():
    with running(POSTGRES_URL, webs=2, program=PROGRAM, PYTHONPATH=str(BACKEND)) as stack:
        hall, audit = Hall(), partial(stack.run, sys.executable, "-m", "tests.tables.walk.audit")
        walkers = [Walker(number, stack, hall, Random(f"{SEED} {number}")) for number in range(9)]
        at_once(*(partial(walker.walk, STEPS) for walker in walkers))
        tables = json.loads(audit())
        at_once(*(partial(finish_matches, walker, by=time.monotonic() + 300) for walker in walkers))
        audit()
        assert "Traceback" not in stack.log.read_text(), stack.log.read_text()

    print(f"Done: {dict(hall.done)}. Hands: {len(hall.hands)}. Messages read: {len(hall.heard)}.")
    assert hall.faults == []
    assert hall.hands
    assert hall.heard
    assert {hand: seen_by for hand, seen_by in hall.hands.items() if len(seen_by) > 1} == {}
    assert [heard for heard in hall.heard if not may_have_read(hall, tables, *heard)] == []
