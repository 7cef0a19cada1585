"""The admin asks for the password again, since a player's cookie lasts a year and may be on a shared device."""

from datetime import timedelta
from typing import Any

from django.apps import apps
from django.contrib import admin
from django.contrib.admin.apps import AdminConfig
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone

ACCESS_LASTS = timedelta(hours=1)


class Config(AdminConfig):
    default_site = "cardhall.accounts.site.Site"


def accesses() -> Any:
    """Looks the model up lazily, because Django imports this module before models can be loaded."""
    return apps.get_model("accounts", "AdminAccess").objects


class Site(admin.AdminSite):
    def has_permission(self, request: HttpRequest) -> bool:
        now = timezone.now()
        recent = accesses().filter(session=request.session.session_key, granted_at__range=(now - ACCESS_LASTS, now))
        return super().has_permission(request) and recent.filter(account=request.user).exists()

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        # Django's page would tell an operator who is signed in that they are not authorized.
        again = {"user": None, "title": "Enter your password again"} if request.user.is_staff else {}
        response = super().login(request, again | (extra_context or {}))
        if request.method == "POST" and isinstance(response, HttpResponseRedirect):
            request.session.cycle_key()  # A copy of the old cookie must not gain admin access.
            access = {"account": request.user, "granted_at": timezone.now()}
            accesses().update_or_create(session_id=request.session.session_key, defaults=access)
        return response
