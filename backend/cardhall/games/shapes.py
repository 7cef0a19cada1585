"""The base of everything that crosses the wire."""

from pydantic import BaseModel, ConfigDict, ValidationError


class Shape(BaseModel):
    """Defined once, a shape validates input, writes output and describes itself in the OpenAPI document."""

    model_config = ConfigDict(
        frozen=True,
        serialize_by_alias=True,
        use_attribute_docstrings=True,
        json_schema_serialization_defaults_required=True,
    )


class Reason(Shape):
    """Why something is so, as a code for each client to word in its player's language."""

    code: str
    params: dict[str, int | str | list[str]] = {}


def first_fault(error: ValidationError) -> tuple[str, str]:
    """Where the input first went wrong, and how, without repeating much of it."""
    fault = error.errors(include_url=False, include_input=False)[0]
    return ".".join(map(str, fault["loc"]))[:100], fault["msg"].removeprefix("Value error, ")[:200]
