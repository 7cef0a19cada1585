"""The base class of everything that the API reads or writes."""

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

    def __init_subclass__(cls, generated: bool = False, **options: Any) -> None:
        # Fields are described by their docstrings. Searching for the source of a class that has none, such as a
        # generic's instance, would double the time that a server takes to start.
        cls.model_config["use_attribute_docstrings"] = not generated and bool(inspect.get_annotations(cls))
        super().__init_subclass__(**options)


class Reason(Shape):
    """Why something is so, as a code for each client to word in its player's language."""

    code: str
    params: dict[str, int | str | list[str]] = {}


def because(code: str, **params: int | str | list[str]) -> Reason:
    return Reason(code=code, params=params)


def first_fault(error: ValidationError) -> tuple[str, str]:
    """Returns where the input first went wrong, and how, without repeating much of it."""
    fault = error.errors(include_url=False, include_input=False)[0]
    return ".".join(map(str, fault["loc"]))[:100], fault["msg"].removeprefix("Value error, ")[:200]
