"""Finds the player behind a request, by token or by cookie."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any, Self

from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.base import SessionBase, UpdateError
from django.contrib.sessions.models import Session
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication, CSRFCheck
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request

from cardhall.api.limits import Rate
from cardhall.api.requests import raw_body
from cardhall.games.core.log import By
from cardhall.lib import sql
from cardhall.lib.database import if_writable
from cardhall.lib.problems import Banned, CsrfFailed, NotAuthenticated, NotForPrograms
from cardhall.players.models import ErasedBan, Player, Token, digest_of

owners_of = sql.prepared(
    lambda *ids: Token.objects.filter(id__in=ids, player__banned=False).values_list("id", "player")
)
sessions_of = sql.prepared(lambda *keys: Session.objects.filter(pk__in=keys).values_list("pk", "session_data"))
passwords_of = sql.prepared(
    lambda *ids: Player.objects.filter(id__in=ids, banned=False).values_list("id", "user__password")
)

# A guest lives in the session rather than as a user, because allauth will not sign up a signed-in user.
GUEST_KEY = "guest"
RENEWED_KEY = "renewed_on"
TICKET_KEY, TICKET_HEADER = "sign_in_ticket", "X-Sign-In-Ticket"


@dataclass(frozen=True)
class Caller:
    player: Player
    token: Token | None = None
    session_key: str | None = None
    password_hash: str | None = None

    @property
    def by(self) -> By:
        return "token" if self.token else "player"

    @property
    def channel(self) -> str:
        return self.player.channel

    @classmethod
    def valid_among(cls, callers: Sequence[Self]) -> list[Self]:
        by_cookie = [caller for caller in callers if not caller.token]
        owners = dict(owners_of(*{caller.token.id for caller in callers if caller.token}))
        sessions = {key: identity_in(data) for key, data in sessions_of(*{each.session_key for each in by_cookie})}
        passwords = dict(passwords_of(*{caller.player.id for caller in by_cookie}))

        def holds(caller: Caller) -> bool:
            if caller.token:
                return owners.get(caller.token.id) == caller.player.id
            # A session becomes invalid when the password changes, or when its guest signs up elsewhere.
            is_theirs = sessions.get(caller.session_key) == str(caller.player.user_id or caller.player.id)
            return is_theirs and passwords.get(caller.player.id, "") == caller.password_hash

        return list(filter(holds, callers))


@lru_cache(4096)
def identity_in(session_data: str) -> str | None:
    """Returns the id of a stored session's account, or else of its guest."""
    session = Session(session_data=session_data).get_decoded()
    return session.get(SESSION_KEY) or session.get(GUEST_KEY)


def caller_if_any(request: Request) -> Caller | None:
    return request.auth if isinstance(request.auth, Caller) else None


def player_if_any(request: Request) -> Player | None:
    caller = caller_if_any(request)
    return caller.player if caller else None


def caller_of(request: Request) -> Caller:
    if caller := caller_if_any(request):
        return caller
    raise NotAuthenticated


def rate_limited_player(request: Request, rate: Rate) -> Player:
    """Returns the caller's player, after counting this request against their limit."""
    player = caller_of(request).player
    rate.spend(player.id)
    return player


def player_of(account: Any) -> Player:
    """An account that the operator made has no player until it needs one."""
    try:
        return Player.objects.get_or_create(user=account, defaults={"name": account.username})[0]
    except IntegrityError:
        raise NotAuthenticated("This account has just been deleted.") from None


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


def check_csrf(request: Request) -> None:
    """DRF checks only signed-in users, and a guest is not one."""
    if request.method not in SAFE_METHODS:
        raw_body(request)  # The check parses forms, after which the body could no longer be read.
        check = CSRFCheck(lambda _: HttpResponse())
        check.process_request(request._request)
        if check.process_view(request._request, lambda _: HttpResponse(), (), {}):
            raise CsrfFailed


def refuse_erased_ban(request: HttpRequest) -> None:
    """Raises `Banned` if the session belonged to a banned player who has since been erased."""
    identity = request.session.get(GUEST_KEY) or request.session.get(SESSION_KEY)
    if identity and ErasedBan.objects.filter(identity=identity).exists():
        raise Banned


def admit(request: Request, caller: Caller, user: Any) -> tuple[Any, Caller]:
    player, today = caller.player, timezone.localdate()
    view = (request.parser_context or {}).get("view")
    if player.banned and not getattr(view, "admits_banned", False):
        raise Banned(player="guest" if player.guest else "account")
    if player.is_program and request.method not in SAFE_METHODS and not getattr(view, "admits_programs", False):
        raise NotForPrograms
    if player.seen_on != today:
        with if_writable():
            Player.objects.filter(id=player.id).update(seen_on=today)
    return user, caller


def renew(session: SessionBase) -> None:
    """Changing the session renews it and its cookie for a year. Once a day is enough."""
    if session.get(RENEWED_KEY) != (today := timezone.localdate().isoformat()):
        session[RENEWED_KEY], session.modified = today, False
        # The save is tried here first, since a failure in the middleware would fail the request.
        with suppress(UpdateError), if_writable():
            session.save()
            session.modified = True


def quarter_hour(at: datetime) -> float:
    """Every time zone's day starts on a quarter hour, so this precision gives the right local date."""
    return at.timestamp() // (15 * 60)


class TokenAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Any, Caller] | None:
        scheme, _, secret = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
        # Another scheme may be meant for a proxy in front of us.
        if scheme.lower() != "bearer":
            return None
        if not (found := Token.objects.select_related("player").filter(digest=digest_of(secret.strip()))):
            raise NotAuthenticated("That token is unknown, or has been revoked.")
        (token,) = found
        if token.used_at is None or quarter_hour(token.used_at) != quarter_hour(timezone.now()):
            with if_writable():
                Token.objects.filter(id=token.id).update(used_at=timezone.now())
        return admit(request, Caller(token.player, token), AnonymousUser())

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class CookieAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Any, Caller] | None:
        user, session = request._request.user, request._request.session
        player: Player | None
        if user.is_authenticated:
            player = getattr(user, "player", None) or player_of(user)
        elif not (player := guest_of(request._request)):
            refuse_erased_ban(request._request)
            return None
        check_csrf(request)
        renew(session)
        return admit(request, Caller(player, None, session.session_key, getattr(user, "password", None)), user)


class IsPlayer(BasePermission):
    """Allows any player. Where accounts are now required, a guest may still see, export and erase their data."""

    def has_permission(self, request: Request, view: Any) -> bool:
        return caller_if_any(request) is not None


class TokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = TokenAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "A guest's token, or an account's."}


class CookieScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = CookieAuthentication
    name = "cookie"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        description = (
            "For pages on this origin. The server sets it under a name of its own, `cardhall_session_…`, and takes"
            " the same value as `sessionid`. Send the `csrftoken` cookie's value as `X-CSRFToken`."
        )
        return {"type": "apiKey", "in": "cookie", "name": "sessionid", "description": description}
