"""What a browser's session holds: its guest, its sign-in ticket, and the day that it was last renewed."""

import secrets
from contextlib import suppress

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.base import SessionBase, UpdateError
from django.http import HttpRequest
from django.utils import timezone

from cardhall.lib.database import if_writable
from cardhall.lib.problems import Banned
from cardhall.players.models import ErasedBan, Player

# A guest lives in the session rather than as a user, because allauth will not sign up a signed-in user.
GUEST_KEY = "guest"
RENEWED_KEY = "renewed_on"
TICKET_KEY, TICKET_HEADER = "sign_in_ticket", "X-Sign-In-Ticket"


def guest_of(request: HttpRequest) -> Player | None:
    guest_id = request.session.get(GUEST_KEY)
    found = Player.objects.filter(id=guest_id) if guest_id else []
    return next((player for player in found if player.guest), None)


def become_guest(request: HttpRequest, guest: Player) -> None:
    request.session.cycle_key()
    request.session[GUEST_KEY] = str(guest.id)


def issue_sign_in_ticket(request: HttpRequest) -> str:
    """Rotates the session key now, so that signing in need not. The old key still identifies the guest.

    Signing in deletes the guest. If it also changed the key, a browser that missed the response would lose both.
    """
    request.session.create()
    request.session[TICKET_KEY] = ticket = secrets.token_urlsafe(16)
    return ticket


def honour_sign_in_ticket(request: HttpRequest) -> None:
    """Keeps the session key if the ticket matches. This browser asked for the key, which rules out fixation."""
    if (shown := request.headers.get(TICKET_HEADER)) and shown == request.session.pop(TICKET_KEY, None):
        request.session.keeps_key = True  # type: ignore[attr-defined]


def refuse_erased_ban(request: HttpRequest) -> None:
    """Raises `Banned` if the session belonged to a banned player who has since been erased."""
    identity = request.session.get(GUEST_KEY) or request.session.get(SESSION_KEY)
    if identity and ErasedBan.objects.filter(identity=identity).exists():
        raise Banned


def renew(session: SessionBase) -> None:
    """Changing the session renews it and its cookie for a year. Once a day is enough."""
    if session.get(RENEWED_KEY) != (today := timezone.localdate().isoformat()):
        session[RENEWED_KEY], session.modified = today, False
        # The save is tried here first, since a failure in the middleware would fail the request.
        with suppress(UpdateError), if_writable():
            session.save()
            session.modified = True
