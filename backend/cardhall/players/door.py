"""Who may come in, where the operator has closed the door. Whoever is a player already has been invited."""

import hmac
import unicodedata
from typing import Annotated, Any
from urllib.parse import unquote

from django.conf import settings
from django.dispatch import Signal
from django.http import HttpRequest
from pydantic import Field
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from cardhall.api.limits import Rate, address, guessing
from cardhall.players.callers import caller_if_any
from cardhall.players.models import Player
from cardhall.problems import AccountsOnly, InvitationRequired, problem

LONGEST_INVITATION = 500
GUESSES = Rate("invitation-guesses", 100, seconds=600)

SignUpsClosed = problem(403, "sign_ups_closed", "This hall takes no new accounts. Its operator can make one.")
WrongInvitation = problem(403, "wrong_invitation", "That invitation is mistyped, or no longer good.")

Invitation = Annotated[str, Field(max_length=LONGEST_INVITATION)]

invitation_offered = Signal()
"""Sent with `text` that is not the hall's own code. A receiver that knows it for an invitation returns True."""


def is_private() -> bool:
    return bool(settings.REQUIRE_ACCOUNT or settings.INVITATION)


def admit_guest(request: HttpRequest, invitation: str | None) -> None:
    if settings.REQUIRE_ACCOUNT:
        raise AccountsOnly
    require_invitation(request, invitation)


def admit_account(request: HttpRequest, invitation: str | None, guest: Player | None) -> None:
    if not settings.SIGN_UPS:
        raise SignUpsClosed
    if not guest:
        require_invitation(request, invitation)


def require_invitation(request: HttpRequest, text: str | None) -> None:
    if not settings.INVITATION:
        return
    if not text:
        raise InvitationRequired
    with guessing((GUESSES, address(request))):
        if hmac.compare_digest(as_typed(text), as_typed(settings.INVITATION)):
            return
        if not (settings.TABLES_INVITE and any(known for _, known in invitation_offered.send(Player, text=text))):
            raise WrongInvitation


def as_typed(code: str) -> bytes:
    """Equal whatever the case, width, spaces and punctuation, and for a pasted link that ends in the code."""
    bare = unquote(code[:LONGEST_INVITATION]).rpartition("#invitation=")[2]
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", bare).casefold())).encode()


def require_admitted(request: Request) -> None:
    caller = caller_if_any(request)
    if settings.REQUIRE_ACCOUNT and (caller is None or caller.player.guest):
        raise AccountsOnly
    if settings.INVITATION and caller is None:
        raise InvitationRequired


class IsAdmittedPlayer(BasePermission):
    def has_permission(self, request: Request, view: Any) -> bool:
        if caller_if_any(request):
            require_admitted(request)
        return caller_if_any(request) is not None


class MayLookIn(BasePermission):
    """For what an open hall shows to anyone."""

    def has_permission(self, request: Request, view: Any) -> bool:
        require_admitted(request)
        return True
