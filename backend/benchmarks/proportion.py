"""Whether cost grows linearly: `python -m benchmarks.proportion`. Each task is timed at one size and ten times it."""

import json
import os
import tempfile
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

from cardhall.cli.setup import set_up
from cardhall.cli.upgrade import migrate
from cardhall.cli.verify import verdicts
from tests.positions import vectors

MOST_TIMES = 15
REPEATS = 5

Work = Callable[[], object]


def checking(line: str, lines: int) -> Work:
    data = f"{line}\n".encode() * lines
    return lambda: sum(1 for _ in verdicts(data))


def asking(route: str, rows: int) -> Work:
    """Prepares a request about an abandoned match with that many rows in one deal, new to this process."""
    import httpx
    from django.core.wsgi import get_wsgi_application

    from cardhall.matches.writer import locked_match
    from tests.people import Person, ok

    me: Any = Person(transport=httpx.WSGITransport(get_wsgi_application())).become_guest()
    match = me.start()
    with locked_match(match["id"]) as writer:
        for number in range(rows):
            writer.note("seat_back" if number % 2 else "seat_away", 0)
        writer.note("abandoned")
    return lambda: ok(me.get(f"/matches/{match['id']}/{route.format(rows=rows)}"))


def cpu_seconds(work: Work, times: int) -> float:
    started = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - started) / times


def compare(name: str, make: Callable[[int], Work], size: int) -> bool:
    """Times the two sizes alternately, for about equally long, and compares their medians."""
    smaller, larger = make(size), make(10 * size)
    spells = [(cpu_seconds(smaller, 10), cpu_seconds(larger, 1)) for _ in range(REPEATS)]
    small, large = median(each for each, _ in spells), median(each for _, each in spells)
    print(
        f"{name}, {size:,} and {10 * size:,}: {1000 * small:.0f} ms, {1000 * large:.0f} ms, {large / small:.1f} times"
    )
    return large / small <= MOST_TIMES


def main() -> int:
    print(f"CPU time (target: at most {MOST_TIMES} times)")
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DATABASE_URL="", REDIS_URL="")
        set_up(folder)
        migrate()
        met = [
            compare("The last frame, by rows in its deal", partial(asking, "frames?after={rows}"), 4000),
            compare("A record, by rows in its deal", partial(asking, "record"), 4000),
            compare(
                "verify, by broken lines", partial(checking, '{"format": 1, "game": oops, "rules": "house"}'), 3000
            ),
            compare("verify, by lines cut short", partial(checking, '{"format": 1, "game": "sevens",'), 3000),
            compare("verify, by records", partial(checking, json.dumps(vectors("records")[0])), 5),
        ]
    return not all(met)


if __name__ == "__main__":
    raise SystemExit(main())
