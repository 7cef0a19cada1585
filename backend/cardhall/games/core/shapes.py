"""The base class of everything that the API sends or receives."""

import inspect
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError


class Shape(BaseModel):
    """Defined once, a shape validates input, writes output and describes itself in the OpenAPI document."""

    model_config = ConfigDict(
        frozen=True,
        serialize_by_alias=True,
        json_schema_serialization_defaults_required=True,
    )

    def __init_subclass__(cls, **options: Any) -> None:
        # Fields are described by their docstrings. Parametrised generics have no fields of their own, and
        # looking for their source would double the time that a server takes to start.
        cls.model_config["use_attribute_docstrings"] = bool(inspect.get_annotations(cls))
        super().__init_subclass__(**options)


class Reason(Shape):
    """Why something is so, as a code for each client to word in its player's language."""

    code: str
    params: dict[str, int | str | list[str]] = {}


def because(code: str, **params: int | str | list[str]) -> Reason:
    return Reason(code=code, params=params)


def first_fault(error: ValidationError) -> tuple[str, str]:
    """Returns the path and message of the first error, truncated so that little of the input is echoed."""
    fault = error.errors(include_url=False, include_input=False)[0]
    return ".".join(map(str, fault["loc"]))[:100], fault["msg"].removeprefix("Value error, ")[:200]
