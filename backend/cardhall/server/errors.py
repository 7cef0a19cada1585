"""Django's own failures, as problem responses."""

import sys

from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt

from cardhall import problems


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return (problems.TooLarge if isinstance(exception, RequestDataTooBig) else problems.Malformed)().response()


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problems.NotAllowed().response()


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return problems.CsrfFailed().response()


@csrf_exempt
def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    return problems.NotFound().response()


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        return problems.Unavailable(retry_after=1).response()
    return problems.ServerError().response()
