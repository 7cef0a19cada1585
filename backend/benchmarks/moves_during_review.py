"""How quickly a self-contained server answers amid reviews: `python -m benchmarks.moves_during_review`."""

import json
import sys
import time
from collections.abc import Callable
from statistics import median, quantiles
from typing import Any

from tests.stack import running

REVIEWS, QUIET_SECONDS = 3, 8
MOST_P95_MS = 100


def time_turns(player: Any, going_on: Callable[[], bool]) -> tuple[list[float], list[float]]:
    """Returns the milliseconds until each move was answered, and until the three bots had replied."""
    answers, replies, match = [], [], player.turn(player.start(replace=True))
    while going_on():
        started = time.perf_counter()
        player.move(match)
        answers.append(1000 * (time.perf_counter() - started))
        match = player.turn(match)
        replies.append(1000 * (time.perf_counter() - started))
        if match["status"] != "playing":
            match = player.turn(player.start())
        time.sleep(0.1)
    return answers, replies


def report(name: str, times: list[float]) -> float:
    p95 = quantiles(times, n=20)[-1]
    print(f"{name}: median {median(times):.0f} ms, p95 {p95:.0f} ms, of {len(times)}")
    return p95


def main() -> int:
    with running() as stack:
        player, learner = stack.guest(), stack.guest()
        scene = {"game": "sevens", "seats": [learner.id, *["medium"] * 3], "play_until": {"deal": 99}}
        matches = [stack.run(sys.executable, "-m", "tests.rig", stdin=json.dumps(scene)) for _ in range(REVIEWS)]
        reviews = [f"/matches/{match.strip()}/review" for match in matches]

        until = time.monotonic() + QUIET_SECONDS
        quiet = time_turns(player, lambda: time.monotonic() < until)
        for review in reviews:
            learner.get(review)
        busy = time_turns(player, lambda: learner.get(reviews[-1]).status_code == 202)
    report("A move, with no review", quiet[0])
    report("The bots' reply, with no review", quiet[1])
    report("The bots' reply, during reviews", busy[1])
    return report(f"A move, during reviews (target: p95 at most {MOST_P95_MS} ms)", busy[0]) > MOST_P95_MS


if __name__ == "__main__":
    raise SystemExit(main())
