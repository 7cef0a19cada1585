"""Shapes as components of the OpenAPI document."""

import re
from typing import Any

from drf_spectacular.contrib.pydantic import PydanticExtension
from drf_spectacular.drainage import warn
from drf_spectacular.plumbing import ResolvedComponent
from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema


class PlainNames(GenerateJsonSchema):
    """Omits titles and type arguments, because client generators name their classes after them."""

    def normalize_name(self, name: str) -> str:
        return super().normalize_name(re.sub(r"\[.*\]", "", name))

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: Any) -> dict[str, Any]:
        described = super().model_schema(schema)
        described.pop("title", None)
        return described


def json_schema(shape: type[BaseModel]) -> dict[str, Any]:
    return shape.model_json_schema(
        ref_template="#/components/schemas/{model}", schema_generator=PlainNames, mode="serialization"
    )


class ShapeExtension(PydanticExtension):  # type: ignore[no-untyped-call]
    priority = 1

    def map_serializer(self, auto_schema: Any, direction: str) -> dict[str, Any]:
        schema = json_schema(self.target)
        for name, part in schema.pop("$defs", {}).items():
            component = ResolvedComponent(name, ResolvedComponent.SCHEMA, part, name)  # type: ignore[no-untyped-call]
            auto_schema.registry.register_on_missing(component)
            if auto_schema.registry[component].schema not in (part, None):
                warn(f"Two different shapes are named {name}.")
        return schema
