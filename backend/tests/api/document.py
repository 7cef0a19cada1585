"""The committed OpenAPI document, which `make current` keeps equal to the server's."""

import json
from pathlib import Path

from jsonschema import Draft202012Validator

ROOT = Path(__file__).parents[3]
DOCUMENT = json.loads((ROOT / "openapi.json").read_text())
OPERATIONS = {
    operation["operationId"]: {**operation, "method": method.upper(), "path": path.removeprefix("/api/v1")}
    for path, methods in DOCUMENT["paths"].items()
    for method, operation in methods.items()
}


def validate(value, schema):
    Draft202012Validator({**schema, "components": DOCUMENT["components"]}).validate(value)
