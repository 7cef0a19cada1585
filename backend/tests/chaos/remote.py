"""A deployment whose database a browser test can take away.

Prints its address, then answers each line that it reads: the name of a fault begins it, and `mend` ends it.
"""

import sys
from contextlib import ExitStack
from random import Random

from tests.chaos.faults import faults_of
from tests.services import Postgres
from tests.stack import running

with Postgres() as postgres, running(postgres.url) as stack, ExitStack() as suffering:
    faults = faults_of(stack, postgres, None, Random(0))
    print(stack.url, flush=True)
    for order in map(str.strip, sys.stdin):
        if order == "mend":
            suffering.close()
        else:
            suffering.enter_context(faults[order]())
        print("done", flush=True)
