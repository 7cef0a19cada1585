"""Declares a route: its entry in the OpenAPI document, and the input that it reads."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from http import HTTPStatus
from itertools import groupby
from typing import Any, TypeVar, cast

from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from pydantic import ConfigDict
from rest_framework.request import Request
from rest_framework.views import APIView

from cardhall.api.components import json_schema
from cardhall.api.requests import Input, read_body, read_query
from cardhall.games.core.shapes import Reason
from cardhall.lib import problems

HandlerT = TypeVar("HandlerT", bound=Callable[..., Any])

CREDENTIALS_OPTIONAL: Any = [{}, {"token": []}, {"cookie": []}]


class Problem(Reason):
    """An RFC 9457 problem. Rely on `code`; `detail` is for people and may change."""

    model_config = ConfigDict(json_schema_extra={"examples": [problems.TooOften(retry_after=7).body()]})

    title: str
    status: int
    detail: str


def operation(
    name: str,
    *,
    tag: str,
    answers: Mapping[Any, Any],
    body: type[Input] | None = None,
    query: type[Input] | None = None,
    parameters: Sequence[OpenApiParameter] = (),
    refusals: Sequence[type[problems.Problem]] = (),
    public: bool = False,
) -> Callable[[HandlerT], HandlerT]:
    """The handler's docstring becomes the description. `public` means that no credentials are needed.

    A handler with a parameter named `body` or `query` receives it parsed. A handler whose body's shape depends on the
    match omits the parameter, and calls `read_body` itself.
    """

    def declare(handler: HandlerT) -> HandlerT:
        # Every route rejects invalid credentials, even a public one.
        possible = {*refusals, problems.NotAuthenticated, problems.Banned, problems.TooOften, problems.Unavailable}
        possible |= {problems.AccountsOnly, *([problems.InvitationRequired] if public else [])}
        if body or query:
            possible.add(problems.Malformed)
        if handler.__name__ != "get":
            possible |= {problems.CsrfFailed, problems.TooLarge, problems.NotForPrograms}
        return extend_schema(
            operation_id=name,
            summary=name.replace("_", " ").capitalize(),
            tags=[tag],
            request=body,
            parameters=[*parameters, *query_parameters(query)],
            responses={**{key: described(key, shape) for key, shape in answers.items()}, **problem_responses(possible)},
            auth=CREDENTIALS_OPTIONAL if public else None,
        )(parsing(handler, body, query))

    return declare


def parsing(handler: HandlerT, body: type[Input] | None, query: type[Input] | None) -> HandlerT:
    wanted = inspect.signature(handler).parameters

    @wraps(handler)
    def parse_and_handle(view: APIView, request: Request, **arguments: Any) -> Any:
        if body and "body" in wanted:
            arguments["body"] = read_body(request, body)
        if query and "query" in wanted:
            arguments["query"] = read_query(request, query)
        return handler(view, request, **arguments)

    return cast(HandlerT, parse_and_handle)


def described(key: int | tuple[int, str], shape: Any) -> OpenApiResponse:
    return OpenApiResponse(shape, description=HTTPStatus(key if isinstance(key, int) else key[0]).phrase)


def query_parameters(query: type[Input] | None) -> list[OpenApiParameter]:
    fields = json_schema(query)["properties"] if query else {}
    parameters = []
    for name, schema in fields.items():
        description = schema.pop("description", "")
        # A query cannot hold null: there, None means only that the parameter may be left out.
        kind = schema["anyOf"][0] if "anyOf" in schema else schema
        parameters.append(OpenApiParameter(name, kind, description=description))
    return parameters


def problem_responses(kinds: set[type[problems.Problem]]) -> dict[tuple[int, str], OpenApiResponse]:
    ordered = sorted(kinds, key=lambda kind: (kind.status, kind.code, kind.detail))
    return {
        (status, problems.MEDIA_TYPE): OpenApiResponse(
            Problem, description="\n".join(f"- `{kind.code}`: {kind.detail}" for kind in alike)
        )
        for status, alike in groupby(ordered, key=lambda kind: kind.status)
    }
