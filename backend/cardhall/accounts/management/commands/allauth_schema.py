import json
import re
from importlib.resources import files
from typing import Any

import yaml
from allauth.headless.spec.internal import schema
from django.core.management import BaseCommand
from django.urls import resolve


class Command(BaseCommand):
    help = "Prints django-allauth's OpenAPI document for the routes served here, from which the SPA's types are made."

    def handle(self, *args: Any, **options: Any) -> None:
        # allauth's own pruning keeps every path that resolves, and the SPA's catch-all route resolves them all.
        document = yaml.safe_load(files("allauth.headless.spec").joinpath("doc/openapi.yaml").read_bytes())
        schema.pin_client(document)
        schema.drop_unused_client_parameter(document)
        schema.specify_signup_fields(document)
        del document["info"]["description"]
        paths = {path: item for path, item in document["paths"].items() if resolve(path).namespace}
        document |= {"paths": paths, "components": components_of(paths, document["components"], {})}
        self.stdout.write(json.dumps(document, default=str))


def components_of(part: object, components: Any, found: dict[str, dict[str, object]]) -> object:
    for kind, name in re.findall(r"#/components/(\w+)/([\w.-]+)", repr(part)):
        if name not in found.setdefault(kind, {}):
            found[kind][name] = components[kind][name]
            components_of(components[kind][name], components, found)
    return found
