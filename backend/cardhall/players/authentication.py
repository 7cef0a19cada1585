"""Finds a request's caller, by token or by cookie."""

from datetime import datetime
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.http import HttpResponse
from django.utils import timezone
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication, CSRFCheck
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request

from cardhall.api.requests import raw_body
from cardhall.lib.database import if_writable
from cardhall.lib.problems import Banned, CsrfFailed, NotAuthenticated, NotForPrograms
from cardhall.players.callers import Caller, player_of
from cardhall.players.models import Player, Token, digest_of
from cardhall.players.sessions import guest_of, refuse_erased_ban, renew


def check_csrf(request: Request) -> None:
    """DRF checks only signed-in users, and a guest is not one."""
    if request.method not in SAFE_METHODS:
        raw_body(request)  # The check parses forms, after which the body could no longer be read.
        check = CSRFCheck(lambda _: HttpResponse())
        check.process_request(request._request)
        if check.process_view(request._request, lambda _: HttpResponse(), (), {}):
            raise CsrfFailed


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
