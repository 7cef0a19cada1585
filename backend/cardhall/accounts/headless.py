"""The django-allauth routes that we serve, each wrapped in a check of its input."""

from collections.abc import Callable, Iterator
from functools import wraps
from typing import Any

import allauth.headless.urls as urls
from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import URLPattern, URLResolver
from pydantic import TypeAdapter, ValidationError

from cardhall.accounts.admission import admit_account
from cardhall.accounts.passwords import LONGEST_PASSWORD
from cardhall.accounts.refusals import ResetUnavailable
from cardhall.lib.problems import Malformed, Problem
from cardhall.players.sessions import guest_of, honour_sign_in_ticket, refuse_erased_ban

View = Callable[..., HttpResponse]

RESETS = {"request_password_reset", "reset_password"}
SERVED = {"config", "current_session", "signup", "login", "change_password", *RESETS}

# Django's forms would turn any JSON value into text, and let a lone surrogate reach the database.
FIELDS = TypeAdapter(dict[str, str | None])
# A stored password may be longer than a new one is allowed to be.
PASSWORDS_IN_USE = {("login", "password"), ("change_password", "current_password")}


def served(patterns: list[URLPattern | URLResolver]) -> Iterator[URLPattern | URLResolver]:
    for each in patterns:
        if isinstance(each, URLResolver):
            inner = list(served(each.url_patterns))
            yield URLResolver(each.pattern, inner, each.default_kwargs, each.app_name, each.namespace)
        elif each.name in SERVED:
            yield URLPattern(each.pattern, guarded(each.callback, each.name), each.default_args, each.name)


def guarded(view: View, name: str) -> View:
    @wraps(view)
    def guard(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        try:
            if name in RESETS and not settings.SENDS_MAIL:
                raise ResetUnavailable
            fields = text_fields(request, name)
            if name in ("signup", "login"):
                honour_sign_in_ticket(request)
            if name == "signup":
                refuse_erased_ban(request)
                admit_account(request, fields.get("invitation"), guest_of(request))
            return view(request, **kwargs)
        except Problem as problem:
            return in_allauths_form(problem)

    return guard


def text_fields(request: HttpRequest, route: str) -> dict[str, str | None]:
    try:
        fields = FIELDS.validate_json(request.body or b"{}", strict=True)
    except ValidationError:
        raise Malformed("The body must be a JSON object of strings.") from None
    for field, text in fields.items():
        if len(text or "") > LONGEST_PASSWORD and (route, field) not in PASSWORDS_IN_USE:
            raise Malformed(f"Give at most {LONGEST_PASSWORD:,} characters.", field=field[:100])
    return fields


def in_allauths_form(problem: Problem) -> HttpResponse:
    """Returns the problem in allauth's error format, with allauth's own code where it has one for the fault."""
    error = {"code": problem.params.get("rule", problem.code), "message": problem.detail}
    status = problem.status
    if field := problem.params.get("field"):
        error["param"], status = field, 400
    response = JsonResponse({"status": status, "errors": [error]}, status=status)
    if "retry_after" in problem.params:
        response["Retry-After"] = problem.params["retry_after"]
    return response


app_name = urls.app_name
urlpatterns = list(served(urls.urlpatterns))
