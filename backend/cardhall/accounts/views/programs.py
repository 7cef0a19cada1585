from uuid import UUID

from django.shortcuts import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cardhall.accounts import programs
from cardhall.accounts.erasure import erase_in_batches
from cardhall.accounts.refusals import ProgramNameTaken, TooManyPrograms
from cardhall.accounts.views.access import ONLY_ACCOUNTS, IsSignedIn, browser_account
from cardhall.api.limits import Rate
from cardhall.api.operations import operation
from cardhall.api.requests import Input
from cardhall.api.responses import Page
from cardhall.lib.problems import NotFound, TooOften
from cardhall.players.models import Player
from cardhall.players.names import Name
from cardhall.ratings.schemas import Program

# Each program has its own daily limit of matches, which deleting and remaking it would otherwise reset.
NEW_PROGRAMS = Rate("programs", 20, seconds=24 * 60 * 60)


class NewProgram(Input):
    name: Name


class ProgramPage(Page[Program]):
    pass


class IssuedProgram(Program):
    token: str
    """Shown only this once. `cardhall bot` reads it from `CARDHALL_TOKEN`."""


def own_program(request: Request, program_id: UUID) -> Player:
    return get_object_or_404(browser_account(request).player.programs, id=program_id)


class ProgramsView(APIView):
    permission_classes = (IsSignedIn,)

    @operation("list_programs", tag="ratings", answers={200: ProgramPage}, refusals=ONLY_ACCOUNTS)
    def get(self, request: Request) -> Response:
        """The account's programs, oldest first, without their tokens."""
        return Response(ProgramPage(results=programs.programs_of(browser_account(request).player), next=None))

    @operation(
        "create_program",
        tag="ratings",
        body=NewProgram,
        answers={201: IssuedProgram},
        refusals=[*ONLY_ACCOUNTS, TooManyPrograms, ProgramNameTaken, TooOften],
    )
    def post(self, request: Request, body: NewProgram) -> Response:
        """Makes a program, for an account signed in by cookie. Its token can read, and play on the ladder."""
        owner = browser_account(request).player
        NEW_PROGRAMS.check(owner.id)
        program, token = programs.create(owner, body.name)
        NEW_PROGRAMS.count(owner.id)
        return Response(IssuedProgram(**dict(Program.of(program)), token=token), status=201)


class ProgramView(APIView):
    @operation("delete_program", tag="ratings", answers={204: None}, refusals=[*ONLY_ACCOUNTS, NotFound])
    def delete(self, request: Request, id: UUID) -> Response:
        """Deletes a program for good, with its ratings, and those of its matches that had no other program."""
        erase_in_batches(own_program(request, id))
        return Response(status=204)


class ProgramTokenView(APIView):
    @operation(
        "replace_program_token", tag="ratings", answers={200: IssuedProgram}, refusals=[*ONLY_ACCOUNTS, NotFound]
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Gives a program a new token, and revokes its old one."""
        program = own_program(request, id)
        return Response(IssuedProgram(**dict(Program.of(program)), token=programs.replace_token(program)))
