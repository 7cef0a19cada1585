"""The `cardhall` program."""

import argparse
import gc
import sys
from collections.abc import Sequence
from importlib.metadata import version

from cardhall.cli import arena, backups, bot, manage, processes, serve, verify
from cardhall.cli.failure import Failure

# Each command imports Django only once it runs, so those that need no database start quickly.
COMMANDS = (serve, processes, backups, manage, verify, arena, bot)


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(3000)  # At the default of 700, garbage collection takes a fifth of the start-up time.
    parser = argparse.ArgumentParser(prog="cardhall", description="A room for the card games that families play.")
    parser.add_argument("--version", action="version", version=f"cardhall {version('cardhall')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in COMMANDS:
        command.register(commands)
    arguments = parser.parse_args(argv)
    try:
        return int(arguments.run(arguments) or 0)
    except Failure as failure:
        print(f"cardhall: {failure}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 141
