"""`make chaos`, or from `backend/`: python -m tests.chaos [--seed N] [--rounds N] [--only PART]"""

import sys
from argparse import ArgumentParser

from cardhall.games.registry import games
from tests import services
from tests.chaos.rewind import rewind
from tests.chaos.storm import Storm

LONGEST_STALL_SECONDS = 15
LONGEST_REFUSAL_SECONDS = 5
LONGEST_TURN_SECONDS = 5
PARTS = ["deployed", "pgbouncer", "self-contained", "rewind"]

parser = ArgumentParser(description="Plays matches on real processes, through faults.")
parser.add_argument("--seed", type=int, default=0, help="fixes the order and length of the faults")
parser.add_argument("--rounds", type=int, default=2, help="of every fault of each part (default: %(default)s)")
parser.add_argument(
    "--outage", type=float, default=6, help="the most seconds that a fault lasts (default: %(default)s)"
)
parser.add_argument("--calm", type=float, default=5, help="the most seconds between faults (default: %(default)s)")
parser.add_argument("--only", choices=PARTS, action="append", help="run this part and no other")
arguments = parser.parse_args()
parts = arguments.only or PARTS
if not services.installed() or ("pgbouncer" in parts and not services.program("pgbouncer")):
    sys.exit("This needs PostgreSQL, Redis and PgBouncer to be installed.")


def weathers(deployed, rounds, **options):
    storm = Storm(deployed, rounds, tuple(games()), arguments.outage, arguments.calm, arguments.seed, **options).run()
    print(f"{len(storm.outages)} faults, {len(storm.records)} matches finished and verified.")
    print(f"{storm.moves:,} acknowledged moves, each in the log exactly once.")
    if not deployed:
        print(
            f"{storm.side_writes:,} commits by a second process, all kept, through {storm.checkpoints:,} checkpoints."
        )
    measures = [
        ("Longest stall with services back", storm.stall_seconds, LONGEST_STALL_SECONDS),
        ("Slowest 503 with the database away", storm.refusal_seconds, LONGEST_REFUSAL_SECONDS),
        ("Slowest turn with Redis full", storm.full_redis_turn_seconds, LONGEST_TURN_SECONDS),
    ]
    for name, seconds, limit in measures:
        if seconds:
            print(f"{name}: {max(seconds):.1f} s (limit {limit}).")
    return all(max(seconds, default=0) <= limit for _, seconds, limit in measures)


passed = []
for part in parts:
    print(f"\n== {part}", flush=True)
    if part == "deployed":
        passed.append(weathers(True, arguments.rounds, filling=True))
    elif part == "pgbouncer":
        passed.append(weathers(True, arguments.rounds, pooled=True))
    elif part == "self-contained":
        passed.append(weathers(False, arguments.rounds, filling=True))
    else:
        print(f"All {rewind(times=3)} logs verify.")
sys.exit(not all(passed))
