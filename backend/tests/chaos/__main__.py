"""`make chaos`, or from `backend/`: python -m tests.chaos [--seed N] [--rounds N]"""

import sys
from argparse import ArgumentParser

from tests import services
from tests.chaos.storm import Storm

LONGEST_STALL_SECONDS = 15
LONGEST_REFUSAL_SECONDS = 5

parser = ArgumentParser(description="Plays matches on two web processes and two workers, through faults.")
parser.add_argument("--seed", type=int, default=0, help="fixes the order and length of the faults")
parser.add_argument("--rounds", type=int, default=5, help="of seven faults each (default: %(default)s)")
arguments = parser.parse_args()
if not services.installed():
    sys.exit("This needs PostgreSQL and Redis to be installed.")

solo = ("sevens", "sevens", "sevens", "sevens", "liverpool", "liverpool")
storm = Storm(True, arguments.rounds, solo, longest_outage=6, longest_calm=5, seed=arguments.seed).run()
stall, refusal = max(storm.stall_seconds), max(storm.refusal_seconds)
print(f"""
{len(storm.outages)} faults, {len(storm.records)} matches finished and verified.
{storm.moves:,} acknowledged moves, each in the log exactly once.
Longest stall with services back: {stall:.1f} s (limit {LONGEST_STALL_SECONDS}).
Slowest 503 with the database away: {refusal:.1f} s (limit {LONGEST_REFUSAL_SECONDS}).""")
sys.exit(stall > LONGEST_STALL_SECONDS or refusal > LONGEST_REFUSAL_SECONDS)
