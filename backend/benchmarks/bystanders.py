"""What a web process pays for matches that it has no stream for: `python -m benchmarks.bystanders`."""

import time
from statistics import median

from benchmarks.against_peer import MATCHES, ours
from benchmarks.load import cpu_ms
from tests.services import Postgres
from tests.stack import running

ROUNDS, QUIET_SECONDS = 3, 10
MOST_RATIO = 1.1


def main() -> int:
    costs: dict[int, list[float]] = {2: [], 6: []}
    quiet, loaded = [], []
    with (
        Postgres(fsync=True) as postgres,
        running(postgres.url, webs=2, CARDHALL_RATE_LIMITS="on") as few,
        running(postgres.url, webs=6, CARDHALL_RATE_LIMITS="on") as many,
    ):
        others = many.webs[1:]
        for _ in range(ROUNDS):
            costs[2].append(ours(postgres, few, [few.guest() for _ in range(4 * MATCHES)], 4)["cpu_ms_per_move"])
            started, before = time.perf_counter(), cpu_ms(others)
            costs[6].append(ours(postgres, many, [many.guest() for _ in range(4 * MATCHES)], 4)["cpu_ms_per_move"])
            loaded.append((cpu_ms(others) - before) / (time.perf_counter() - started) / len(others))
        before = cpu_ms(others)
        time.sleep(QUIET_SECONDS)
        quiet.append((cpu_ms(others) - before) / QUIET_SECONDS / len(others))

    print(f"{MATCHES} tables on one web process. Each other process takes", end=" ")
    print(f"{median(loaded):.1f} ms of CPU a second while they play, and {median(quiet):.1f} ms while nobody does")
    two, six = median(costs[2]), median(costs[6])
    print(f"CPU a move, summed over all: {two:.2f} ms with 2 web processes, and {six:.2f} ms with 6")
    print(f"Ratio: {six / two:.2f} (target: flat, at most {MOST_RATIO})")
    return six / two > MOST_RATIO


if __name__ == "__main__":
    raise SystemExit(main())
