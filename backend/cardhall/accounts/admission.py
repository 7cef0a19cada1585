"""Checks who may become a guest or create an account. An existing player needs no invitation."""

import hmac
import unicodedata
from typing import Annotated
from urllib.parse import unquote

from django.conf import settings
from django.http import HttpRequest
from pydantic import Field

from cardhall.api.limits import Rate, address, guessing
from cardhall.lib.problems import AccountsOnly, InvitationRequired, problem
from cardhall.players.models import Player
from cardhall.tables.invitations import is_invitation

LONGEST_INVITATION = 500
GUESSES = Rate("invitation-guesses", 100, seconds=600)

SignUpsClosed = problem(403, "sign_ups_closed", "This hall takes no new accounts. Its operator can make one.")
WrongInvitation = problem(403, "wrong_invitation", "That invitation is mistyped, or no longer good.")

Invitation = Annotated[str, Field(max_length=LONGEST_INVITATION)]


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
        if hmac.compare_digest(normalised(text), normalised(settings.INVITATION)):
            return
        if not (settings.TABLES_INVITE and is_invitation(text)):
            raise WrongInvitation


def normalised(code: str) -> bytes:
    """Ignores case, character width, spaces and punctuation, and accepts a link that ends in the code."""
    bare = unquote(code[:LONGEST_INVITATION]).rpartition("#invitation=")[2]
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", bare).casefold())).encode()
