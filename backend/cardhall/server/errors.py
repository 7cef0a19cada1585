"""Failures, as problem responses."""

import sys
from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django.contrib.sessions.exceptions import SessionInterrupted
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt

from cardhall.api.responses import as_outage, as_problem
from cardhall.lib import problems
from cardhall.matches.damage import set_aside
from cardhall.matches.log import Rewound
from cardhall.matches.refusals import MatchDamaged


def api_failure(error: Exception, context: Mapping[str, Any]) -> HttpResponse | None:
    """Handles exceptions for DRF. It runs after the view's rollback, so marking a match as damaged persists."""
    damaged = isinstance(error, MatchDamaged) and set_aside(UUID(error.params["match_id"]))
    if isinstance(error, MatchDamaged | Rewound) and not damaged:
        error = problems.Unavailable(retry_after=1)
    return as_problem(error)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    # Django raises this for any failure to save a session.
    if isinstance(exception, SessionInterrupted):
        return as_outage(exception) or problems.NotAuthenticated("This session has just ended.").response()
    return (problems.TooLarge if isinstance(exception, RequestDataTooBig) else problems.Malformed)().response()


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problems.NotAllowed().response()


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return problems.CsrfFailed().response()


@csrf_exempt
def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    return problems.NotFound().response()


def server_error(request: HttpRequest) -> HttpResponse:
    return as_outage(sys.exception()) or problems.ServerError().response()
