"""Run as a script, this is `cardhall` without two costs that no test of a shared server needs."""

import sys

from celery.beat import Service
from django.contrib.auth.hashers import PBKDF2PasswordHasher

from cardhall.cli import main

PROGRAM = [sys.executable, "-P", __file__]


def run(arguments):
    PBKDF2PasswordHasher.iterations = 1000  # At full strength, each password takes half a second.
    # After five minutes, and so during an arbitrary test, the scheduler would have Hard play a dozen Dailies.
    Service.start = lambda _: None
    sys.exit(main(arguments))


if __name__ == "__main__":
    run(sys.argv[1:])
