"""`cardhall worker`, `beat` and `migrate`: the other processes of a deployment."""

import signal
from argparse import ArgumentParser, Namespace, _SubParsersAction

from cardhall.cli.failure import Failure
from cardhall.cli.setup import is_deployed, set_up, start_background_threads


def register(commands: "_SubParsersAction[ArgumentParser]") -> None:
    worker = commands.add_parser("worker", help="play the bots, run the clocks and work out reviews")
    worker.add_argument("--queue", choices=["play", "reviews"], help="serve only this queue (default: both)")
    worker.set_defaults(run=run_worker)

    commands.add_parser("beat", help="send the scheduled tasks").set_defaults(run=run_beat)

    migration = commands.add_parser("migrate", help="bring the database up to date")
    migration.add_argument("--data", metavar="DIR", help="a self-contained server's data folder")
    migration.set_defaults(run=run_migrate)


def set_up_deployed() -> None:
    if not is_deployed():
        raise Failure("DATABASE_URL and REDIS_URL are not set. Without them, `cardhall serve` does this itself")
    set_up()
    start_background_threads()


def run_worker(arguments: Namespace) -> None:
    set_up_deployed()
    from cardhall.server import background

    background.run_worker([arguments.queue] if arguments.queue else background.QUEUES)


def run_beat(arguments: Namespace) -> None:
    set_up_deployed()
    from cardhall.server import background

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    background.run_beat()


def run_migrate(arguments: Namespace) -> None:
    from cardhall.cli.upgrade import migrate

    set_up(arguments.data)
    migrate(verbosity=1)
