"""Nine people at three tables do everything at once, against real servers.

The seed fixes each person's choices, though not how their requests interleave. For a longer walk, set WALK_STEPS
and WALK_SEED.
"""

import json
import os
import sys
from functools import partial
from random import Random

from tests.conftest import POSTGRES_URL
from tests.scenes import at_once
from tests.services import eventually
from tests.stack import BACKEND, running
from tests.tables.walk.walker import Hall, Walker

STEPS, SEED = int(os.environ.get("WALK_STEPS", 30)), int(os.environ.get("WALK_SEED", 1))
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


def can_all_be_played(seats, walkers):
    """Whether each person's seat in a match in play is open to one of the browsers."""
    browsers = {browser.id: browser for walker in walkers for browser in walker.browsers}
    shown = [(browsers[player].post(f"/matches/{match}/return"), number) for match, number, player in seats]
    return all(answer.is_success and answer.json()["seat"] == number for answer, number in shown)


def test_a_crowd_that_does_everything_at_once_breaks_nothing():
    def audit():
        return json.loads(stack.run(sys.executable, "-m", "tests.tables.walk.audit"))

    def walk(steps):
        at_once(*(partial(walker.walk, steps) for walker in walkers))
        return hall.hands and hall.heard

    with running(POSTGRES_URL, webs=2, program=PROGRAM, PYTHONPATH=str(BACKEND)) as stack:
        hall = Hall()
        walkers = [Walker(number, stack, hall, Random(f"{SEED} {number}")) for number in range(9)]
        # A walk in which nobody was sent a hand or a message would prove nothing.
        assert walk(STEPS) or any(walk(10) for _ in range(20))
        # A clock may end a match between the audit and the look.
        found = eventually(lambda: can_all_be_played((found := audit())["seats"], walkers) and found)
        for match in found["in_play"]:
            stack.rig(match=match, play_until={})
        tables, seats, in_play = audit().values()
        assert seats == in_play == []
        assert "Traceback" not in stack.log.read_text(), stack.log.read_text()

    print(f"Done: {dict(hall.done)}. Hands: {len(hall.hands)}. Messages read: {len(hall.heard)}.")
    assert hall.faults == []
    assert {hand: seen_by for hand, seen_by in hall.hands.items() if len(seen_by) > 1} == {}
    assert [heard for heard in hall.heard if not may_have_read(hall, tables, *heard)] == []
