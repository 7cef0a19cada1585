"""Renders responses and exceptions for DRF."""

import logging
from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from django.core.exceptions import RequestDataTooBig
from django.http import Http404, HttpResponse
from pydantic_core import to_json
from rest_framework import exceptions
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param

from cardhall.games.core.shapes import Shape
from cardhall.lib import problems
from cardhall.lib.database import outage_in

logger = logging.getLogger(__name__)
T = TypeVar("T")


class Page(Shape, Generic[T]):
    results: list[T]
    next: str | None
    """The address of the next page, or null on the last."""


def next_page(request: Request, parameter: str, cursor: object | None) -> str | None:
    """Returns the address of the page that starts at the cursor, or None if there is no cursor."""
    return None if cursor is None else replace_query_param(request.build_absolute_uri(), parameter, str(cursor))


class ShapeRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(self, data: Any, accepted_media_type: Any = None, renderer_context: Any = None) -> bytes:
        return b"" if data is None else to_json(data)


class FirstRenderer(DefaultContentNegotiation):
    """Ignores the Accept header, since each route has only one response format."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


def as_problem(error: Exception) -> HttpResponse | None:
    """Returns None for an unexpected exception, which Django then logs and answers with a 500."""
    match error:
        case problems.Problem():
            return error.response()
        case exceptions.NotAuthenticated():
            return problems.NotAuthenticated().response()
        case exceptions.MethodNotAllowed():
            return problems.MethodNotAllowed().response()
        case Http404():
            return problems.NotFound().response()
        case RequestDataTooBig():
            return problems.TooLarge().response()
    return as_outage(error)


def as_outage(error: BaseException | None) -> HttpResponse | None:
    if message := outage_in(error):
        logger.warning("The database failed: %s", message)
        return problems.Unavailable(retry_after=1).response()
    return None
