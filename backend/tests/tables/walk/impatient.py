"""`python -m tests.tables.walk.impatient COMMAND…` is `cardhall COMMAND…`, with a minute's wait cut short."""

import sys
from datetime import timedelta

import django

from cardhall.cli import main

set_up = django.setup


def set_up_impatiently(*arguments, **options):
    set_up(*arguments, **options)
    from cardhall.matches import clock, time_control

    time_control.LIVE_WAIT = timedelta(seconds=1.5)
    clock.ALLOWANCE_AN_ENTRY = clock.ALLOWANCE_A_DEAL = timedelta()


if __name__ == "__main__":
    django.setup = set_up_impatiently
    sys.exit(main(sys.argv[1:]))
