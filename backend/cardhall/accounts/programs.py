"""An account's programs. Each is a player of its own, with one token, which plays only on the programs' ladder."""

from django.db import transaction

from cardhall.accounts.refusals import ProgramNameTaken, TooManyPrograms
from cardhall.accounts.revocation import recheck_streams
from cardhall.lib.problems import Banned
from cardhall.players.models import Player, issue_token, lock_players
from cardhall.players.names import disambiguate
from cardhall.ratings.schemas import Program

PROGRAMS_AN_ACCOUNT = 5


def programs_of(owner: Player) -> list[Program]:
    return [Program.of(program) for program in owner.programs.order_by("created_at")]


@transaction.atomic
def create(owner: Player, name: str) -> tuple[Player, str]:
    """Returns the program and its token."""
    if lock_players(owner).banned:
        raise Banned
    names = list(owner.programs.values_list("name", flat=True))
    if len(names) >= PROGRAMS_AN_ACCOUNT:
        raise TooManyPrograms(limit=PROGRAMS_AN_ACCOUNT)
    if disambiguate(names, name) != name:
        raise ProgramNameTaken(field="name")
    program = owner.programs.create(name=name)
    return program, issue_token(program)[1]


@transaction.atomic
def replace_token(program: Player) -> str:
    lock_players(program)
    program.tokens.all().delete()
    recheck_streams(program)
    return issue_token(program)[1]
