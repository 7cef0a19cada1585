"""Post-processes the OpenAPI document that drf-spectacular generates from the views."""

import fnmatch
import json
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
# Real calls, written by `make examples` and checked against the server by the tests.
EXAMPLES = HERE / "examples.json"

TAGS = {
    "players": "Guests, and who the caller is.",
    "accounts": "Signing up and in, tokens, and an account's data.",
    "matches": "Starting matches, and reading their logs and records.",
    "play": "Waiting for a turn and making a move.",
    "tables": "Gathering people to play together.",
    "company": "Clocks, slow and absent players, and reactions, in a match among people.",
    "daily": "The same deals for everyone, each day, and the standings of each week and month.",
    "ratings": "Ratings, profiles, the ladders, and the programs that play on one.",
    "circles": "Private groups, to which a leaderboard or the standings can be narrowed.",
    "coaching": "Hints, reviews and practice.",
    "history": "Statistics, and sharing a finished match.",
    "reference": "This document.",
}

GROWING = {
    "*Match": ["kind", "role"],
    "Benchmark": ["level"],
    "ExportedTotal": ["period"],
    "MatchSummary": ["kind"],
    "MoveEntry": ["by"],
    "Reaction": ["reaction"],
    "Standing": ["why_unranked"],
    "Standings": ["period"],
    "Table": ["game", "role", "may"],
}


def introduce(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    result["info"]["description"] = (HERE / "introduction.md").read_text(encoding="utf-8")
    result["tags"] = [{"name": name, "description": text} for name, text in TAGS.items()]
    return result


def open_enums(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """A generated client refuses a value that is not in an `enum`, so those that may grow are only advisory."""
    for name, fields in GROWING.items():
        for component in fnmatch.filter(result["components"]["schemas"], name):
            for field in fields:
                described = result["components"]["schemas"][component].get("properties", {}).get(field, {})
                for form in described.get("anyOf", [described.get("items", described)]):
                    if "enum" in form:
                        form["x-extensible-enum"] = form.pop("enum")
    return result


def add_examples(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    examples = json.loads(EXAMPLES.read_text(encoding="utf-8"))
    for operation in (operation for path in result["paths"].values() for operation in path.values()):
        if not (example := examples.get(operation["operationId"])):
            continue
        for parameter in operation.get("parameters", ()):
            if parameter["name"] in example["parameters"]:
                parameter["example"] = example["parameters"][parameter["name"]]
        answer = operation["responses"][str(example["status"])]
        for part, value in (operation.get("requestBody", {}), example["body"]), (answer, example["answer"]):
            for content in part.get("content", {}).values():
                content["example"] = value
    return result
