"""How soon a move reaches the players on an idle server: `python -m benchmarks.latency`."""

import time
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any

from benchmarks.load import following, gather, milliseconds_since, percentile
from tests.services import Postgres
from tests.stack import running

MATCHES = 3
MY_TURN_MS, OTHER_SEATS_MS = 100, 50


def until_my_next_turn(stack: Any) -> list[float]:
    """Returns the milliseconds from sending each move until the stream shows that three Mediums have moved."""
    me, waits, sent = stack.guest(), list[float](), None
    with following(me, me.start()) as pictures:
        for match in pictures:
            if match["legal_moves"]:
                waits += [milliseconds_since(sent)] if sent else []
                sent = time.perf_counter()
                me.move(match)
    return waits


def until_the_others_hear(stack: Any) -> list[float]:
    """Returns the milliseconds from sending each move until all four seats, two a web process, have its frame."""
    people, waits = [stack.guest(web=seat % 2) for seat in range(4)], []
    match = gather(people)
    with ExitStack() as exits:
        streams = [exits.enter_context(following(person, match)) for person in people]
        seen = [next(stream) for stream in streams]
        while seen[0]["status"] == "playing":
            sent, moved = time.perf_counter(), [people[seat].move(seen[seat]) for seat in seen[0]["to_act"]]
            seen = [next(stream) for stream in streams]
            waits += [milliseconds_since(sent)] if moved else []  # Between deals there is no move to time.
    return waits


def report(name: str, waits: Sequence[float], target: int) -> bool:
    p95 = percentile(waits, 95)
    print(f"{name}: median {percentile(waits, 50):.1f} ms, p95 {p95:.1f} ms, of {len(waits)} (target: {target})")
    return p95 <= target


def main() -> int:
    def repeated(measure: Any, stack: Any) -> list[float]:
        return [wait for _ in range(MATCHES) for wait in measure(stack)]

    with running() as stack:
        met = [report("My next turn, self-contained", repeated(until_my_next_turn, stack), MY_TURN_MS)]
    with Postgres(fsync=True) as postgres, running(postgres.url, webs=2) as stack:
        met += [report("My next turn, deployed", repeated(until_my_next_turn, stack), MY_TURN_MS)]
        met += [report("The other seats, across two processes", repeated(until_the_others_hear, stack), OTHER_SEATS_MS)]
    return not all(met)


if __name__ == "__main__":
    raise SystemExit(main())
