"""`cardhall manage`: Django's own commands, against this server's data."""

from argparse import REMAINDER, ArgumentParser, Namespace, _SubParsersAction

from cardhall.cli.setup import is_deployed, set_up


def register(commands: "_SubParsersAction[ArgumentParser]") -> None:
    manage = commands.add_parser("manage", help="run a Django command, such as createsuperuser or changepassword NAME")
    manage.add_argument("--data", metavar="DIR", help="a self-contained server's data folder")
    manage.add_argument("command", nargs=REMAINDER, help="the command and its arguments")
    manage.set_defaults(run=run)


def run(arguments: Namespace) -> None:
    from django.core.management import execute_from_command_line

    from cardhall.cli.upgrade import migrate, refuse_later_release_if_reachable

    set_up(arguments.data)
    if is_deployed():
        refuse_later_release_if_reachable()
    else:
        migrate()
    execute_from_command_line(["cardhall manage", *arguments.command])
