"""Parses a request's input into a shape, or rejects it with the field and the reason."""

import codecs
from typing import TypeVar, get_origin

from django.conf import settings
from pydantic import ConfigDict, ValidationError
from rest_framework.request import Request

from cardhall.games.core.shapes import Shape, first_fault
from cardhall.lib.problems import Malformed, Problem, TooLarge


class Input(Shape):
    """A request's body or query, in which a field with a default may be left out."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=False)


InputT = TypeVar("InputT", bound=Input)


def raw_body(request: Request) -> bytes:
    larger = settings.LARGER_BODIES.get(request.path)
    limit = larger or settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    if int(request.META.get("CONTENT_LENGTH") or "0") > limit:
        raise TooLarge(limit=limit)
    if not larger:
        return request._request.body
    # Django's `body` would enforce the usual limit, and the stream can be read only once.
    body: bytes = request.META.setdefault("cardhall.body", request._request.read())
    return body


def read_body(request: Request, shape: type[InputT]) -> InputT:
    return parse_body(raw_body(request), shape)


def parse_body(body: bytes, shape: type[InputT]) -> InputT:
    """Parses the body as JSON whatever its Content-Type, since curl labels it as a form by default."""
    try:
        return shape.model_validate_json(body.removeprefix(codecs.BOM_UTF8) or b"{}", strict=True)
    except ValidationError as error:
        raise malformed(error) from None


def read_query(request: Request, shape: type[InputT]) -> InputT:
    """An empty value counts as left out. A parameter whose field is a list may be repeated."""
    lists = {name for name, field in shape.model_fields.items() if get_origin(field.annotation) is list}
    given = {name: [value for value in values if value] for name, values in request.query_params.lists()}
    try:
        return shape.model_validate({name: some if name in lists else some[-1] for name, some in given.items() if some})
    except ValidationError as error:
        raise malformed(error) from None


def malformed(error: ValidationError) -> Problem:
    field, fault = first_fault(error)
    return Malformed(f"{field or 'body'}: {fault}", field=field)
