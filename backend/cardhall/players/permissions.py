"""Who may call a route. The operator can make a hall private, by requiring an account or an invitation."""

from typing import Any

from django.conf import settings
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from cardhall.lib.problems import AccountsOnly, InvitationRequired
from cardhall.players.callers import caller_if_any


def is_private() -> bool:
    return bool(settings.REQUIRE_ACCOUNT or settings.INVITATION)


def require_admitted(request: Request) -> None:
    caller = caller_if_any(request)
    if settings.REQUIRE_ACCOUNT and (caller is None or caller.player.guest):
        raise AccountsOnly
    if settings.INVITATION and caller is None:
        raise InvitationRequired


class IsPlayer(BasePermission):
    """Allows any player. Where accounts are now required, a guest may still see, export and erase their data."""

    def has_permission(self, request: Request, view: Any) -> bool:
        return caller_if_any(request) is not None


class IsAdmittedPlayer(BasePermission):
    def has_permission(self, request: Request, view: Any) -> bool:
        if caller_if_any(request):
            require_admitted(request)
        return caller_if_any(request) is not None


class AllowAnyUnlessPrivate(BasePermission):
    """Allows anyone, even without credentials, unless the hall is private."""

    def has_permission(self, request: Request, view: Any) -> bool:
        require_admitted(request)
        return True
