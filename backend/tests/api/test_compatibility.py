import copy
import json
from pathlib import Path

import pytest

from tests.api.compatibility import Comparison
from tests.api.document import DOCUMENT

pytestmark = pytest.mark.once

# The document of the last release, which is never rewritten.
BASELINE = json.loads(next(Path(__file__).parent.glob("baseline/*.json")).read_bytes())
GONE = object()


def test_nothing_that_was_released_is_broken():
    assert list(Comparison(BASELINE, DOCUMENT).breaks()) == []


def breaks_after(path, value):
    changed = place = copy.deepcopy(BASELINE)
    *steps, last = [int(step) if step.isdigit() and len(step) < 3 else step for step in path.split()]
    for step in steps:
        place = place[step]
    if value is GONE:
        del place[last]
    elif last == "+":
        place.append(value)
    else:
        place[last] = value
    return list(Comparison(BASELINE, changed).breaks())


@pytest.mark.parametrize(
    ("path", "value", "found"),
    [
        ("paths /api/v1/guests", GONE, "POST /api/v1/guests: is gone"),
        ("paths /api/v1/guests post operationId", "make_guest", "its id or tag"),
        ("paths /api/v1/guests post security", [{"token": []}], "takes fewer credentials"),
        ("paths /api/v1/guests post responses 201", GONE, "201: is gone"),
        ("paths /api/v1/matches post responses 409 description", "", "the code match_in_progress is gone"),
        ("paths /api/v1/matches get parameters 0", GONE, "parameters.query.cursor: is gone"),
        ("paths /api/v1/matches get parameters 0 required", True, "is now required"),
        ("components schemas SevensView properties pot", GONE, "SevensView.pot: is gone"),
        ("components schemas SevensView properties pot type", "string", "can no longer be integer"),
        ("components schemas SevensView required", [], "is no longer always there"),
        ("components schemas Me properties name", {"anyOf": [{"type": "string"}, {"type": "null"}]}, "may now be null"),
        ("components schemas NewMatch required +", "replace", "NewMatch.replace: is now required"),
        ("components schemas NewMatch properties bots maxItems", 2, "takes less than it did"),
        ("components schemas NewMatch properties bots items enum 0", GONE, "has lost values"),
        ("components schemas SevensMove oneOf 1", GONE, "can no longer be Knock"),
    ],
)
def test_a_break_is_found(path, value, found):
    assert any(found in each for each in breaks_after(path, value))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("paths /api/v1/new", {"get": {}}),
        ("paths /api/v1/matches get parameters +", {"in": "query", "name": "kind", "schema": {"type": "string"}}),
        ("components schemas SevensView properties luck", {"type": "integer"}),
        ("components schemas SevensView required +", "luck"),
        ("components schemas NewMatch properties game enum +", "snap"),
        ("components schemas NewMatch properties bots maxItems", 99),
        ("components schemas SevensMove oneOf +", {"$ref": "#/components/schemas/BuyDiscard"}),
    ],
)
def test_an_addition_is_no_break(path, value):
    assert breaks_after(path, value) == []
