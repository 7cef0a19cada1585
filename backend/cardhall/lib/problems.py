"""Errors as RFC 9457 problem responses."""

import json
from http import HTTPStatus
from typing import Any, ClassVar

from django.http import HttpResponse
from pydantic_core import to_jsonable_python

MEDIA_TYPE = "application/problem+json"


class Problem(Exception):
    """An error to send to the client. Raising it inside a transaction also rolls that back."""

    status: ClassVar[int]
    code: str
    detail: str

    def __init__(self, detail: str | None = None, **params: Any) -> None:
        self.detail = detail or self.detail
        self.params: dict[str, Any] = to_jsonable_python(params)
        super().__init__(self.detail)

    def body(self) -> dict[str, Any]:
        return {
            "title": HTTPStatus(self.status).phrase,
            "status": self.status,
            "code": self.code,
            "detail": self.detail,
            "params": self.params,
        }

    def response(self) -> HttpResponse:
        response = HttpResponse(json.dumps(self.body()), status=self.status, content_type=MEDIA_TYPE)
        if "retry_after" in self.params:
            response["Retry-After"] = self.params["retry_after"]
        if self.status == HTTPStatus.UNAUTHORIZED:
            response["WWW-Authenticate"] = "Bearer"
        return response


def problem(status: int, code: str, detail: str) -> type[Problem]:
    """Declares a kind of error. Clients rely on its code, which must never change."""
    return type(code.title().replace("_", ""), (Problem,), {"status": status, "code": code, "detail": detail})


Malformed = problem(400, "malformed", "The request is not in the form that this route takes.")
NotAuthenticated = problem(401, "not_authenticated", "Send a valid token as `Authorization: Bearer <token>`.")
CsrfFailed = problem(403, "csrf_failed", "A request made with a cookie must carry the CSRF token.")
Banned = problem(403, "banned", "This player has been banned.")
AccountsOnly = problem(403, "account_required", "This hall is for people with an account. Sign in, or sign up.")
InvitationRequired = problem(403, "invitation_required", "This hall is for people who have been invited.")
NotForPrograms = problem(403, "not_for_programs", "A program may only read, and play on the ladder.")
NotAllowed = problem(403, "not_allowed", "You may not do that.")
NotFound = problem(404, "not_found", "There is no such thing, or it is not yours to see.")
MethodNotAllowed = problem(405, "method_not_allowed", "This route does not take that method.")
TooLarge = problem(413, "too_large", "The request's body is too large.")
TooOften = problem(429, "too_often", "Too many requests. Wait a little and try again.")
ServerError = problem(500, "server_error", "Something went wrong on the server.")
Unavailable = problem(503, "unavailable", "The server cannot do that just now. Try again shortly.")
