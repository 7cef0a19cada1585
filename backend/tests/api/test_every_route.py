"""Goes over every operation: who may call it, whether its example is true, and whether it can be broken."""

import json
import os
import re

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.specs.openapi import checks

from cardhall.server import urls
from cardhall.server.reference.hooks import EXAMPLES, TAGS
from tests.api.calls import calls
from tests.api.document import DOCUMENT, OPERATIONS, validate
from tests.api.world import undone
from tests.people import parse_events

pytestmark = pytest.mark.django_db

CASES = int(os.environ.get("SCHEMATHESIS_CASES", 10))
SECRET = re.compile(r"(?<=^ch_).+|(?<=#given=).+|^(?=.*[A-Z])(?=.*[a-z])[\w-]{20,}$")
CHECKS = [
    schemathesis.checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]

# The routes outside the API's prefix, with the status for each kind of caller in turn.
OTHER_ROUTES = {
    "api/docs": ("/api/docs", [200] * 8),
    "healthz": ("/healthz", [200] * 8),
    "readyz": ("/readyz", [200] * 8),
    "_allauth/": ("/_allauth/browser/v1/auth/session", [401, 401, 401, 401, 200, 401, 401, 401]),
    "admin/": ("/admin/matches/match/", [302] * 8),
    "admin": ("/admin", [302] * 8),
    "t/<path:code>": ("/t/ABCDEF", [200] * 8),
    "stop-mail/<path:key>": ("/stop-mail/1/key", [200] * 8),
    "^(?:api|_allauth|static|assets)(?:/|$)": ("/assets/absent.js", [404] * 8),
    "": ("/history", [200] * 8),
}


def test_no_route_is_missing_from_the_table(world):
    assert calls(world).keys() == OPERATIONS.keys()
    api = [route for app in urls.api for route in getattr(app, "url_patterns", [app])]
    assert len(api) == len(DOCUMENT["paths"])
    assert {str(route.pattern) for route in urls.urlpatterns} == {"api/v1/", *OTHER_ROUTES}


@pytest.mark.parametrize("name", OPERATIONS)
def test_who_may_do_what(world, name):
    call, statuses = calls(world)[name], {}
    for role in world.roles:
        with undone():
            response = call.send(name, world.caller(role))
        statuses[role] = response.status_code
        assert_documented(name, response)
    assert statuses == call.expected(world.roles)


DOOR = {
    "get_schema",
    "list_games",
    "get_hall",
    "get_session",
    "get_account_policy",
    "confirm_email",
    "sign_in",
    "transfer_session",
    "create_sign_in_ticket",
}
OWN_DATA = {"open_session", "get_me", "rename_me", "export_my_data", "erase_me", "sign_up"}


@pytest.mark.once
@pytest.mark.parametrize(
    ("closed_by", "role", "left_open"),
    [
        ({"INVITATION": "plum tree"}, "nobody", DOOR | {"get_table"}),
        ({"INVITATION": "plum tree", "TABLES_INVITE": False}, "nobody", DOOR),
        ({"REQUIRE_ACCOUNT": True, "SIGN_UPS": False}, "nobody", DOOR | {"get_table"}),
        ({"REQUIRE_ACCOUNT": True, "TABLES_INVITE": False}, "guest", DOOR | OWN_DATA),
    ],
)
def test_what_a_closed_hall_leaves_open(world, settings, closed_by, role, left_open):
    for name, value in closed_by.items():
        setattr(settings, name, value)
    doors = {"not_authenticated", "invitation_required", "account_required", "sign_ups_closed"}
    for name, call in calls(world).items():
        with undone():
            response = call.send(name, world.caller(role))
        assert response.is_success if name in left_open else response.json()["code"] in doors, name
        if not response.is_success:
            assert_documented(name, response)


@pytest.mark.parametrize(("path", "statuses"), OTHER_ROUTES.values())
def test_who_may_do_what_outside_the_api(world, settings, tmp_path, path, statuses):
    settings.SPA = tmp_path
    (tmp_path / "index.html").write_text("<head></head>")
    assert [(person := world.caller(role)).get(person.origin + path).status_code for role in world.roles] == statuses


def answers(response):
    if response.headers.get("content-type") == "text/event-stream":
        events = parse_events(response.text.splitlines())
        return [{"event": name, "data": json.dumps(data), **({"id": id} if id else {})} for name, id, data in events]
    return [response.json()] if "json" in response.headers.get("content-type", "") else []


def assert_documented(name, response):
    described = OPERATIONS[name]["responses"][str(response.status_code)]
    for answer in answers(response):
        validate(answer, described["content"][response.headers["content-type"]]["schema"])
        assert response.is_success or f"`{answer['code']}`" in described["description"]


def abridged(value, key=None):
    """An example shows the first few of a long list of objects, and no real secret."""
    if isinstance(value, dict):
        return {
            key: abridged(part, key)
            for key, part in value.items()
            if key not in ("paths", "components", "tags", "info")
        }
    if isinstance(value, list):
        is_long = key not in ("seats", "legal_moves") and any(isinstance(item, dict) for item in value)
        return [abridged(item) for item in (value[:2] if is_long else value)]
    if key in ("p256dh", "auth"):
        return value
    if key == "rules" and "\n" in value:
        return value[:120] + "…"
    if isinstance(value, str):
        return SECRET.sub("SECRET", value).replace("http://testserver", "https://cards.example.org")
    return value


def outline(value):
    """Ids, times and cards differ from run to run. Keys and types must not."""
    if isinstance(value, dict):
        return {key: outline(part) for key, part in value.items() if key not in ("params", "notes")}
    return [outline(item) for item in value[:1]] if isinstance(value, list) else type(value).__name__


@pytest.mark.once
@pytest.mark.parametrize("name", OPERATIONS)
def test_each_example_is_what_the_server_does(world, name):
    call = calls(world)[name]
    with undone():
        response = call.send(name, world.caller(call.example_by))
    assert response.is_success
    answer = abridged(next(iter(answers(response)), None))
    real = {
        "parameters": call.parameters,
        "body": abridged(call.body),
        "status": response.status_code,
        "answer": answer,
    }
    examples = json.loads(EXAMPLES.read_text())
    if os.environ.get("WRITE_EXAMPLES"):
        EXAMPLES.write_text(json.dumps(examples := {**examples, name: real}, indent=1, ensure_ascii=False) + "\n")

    assert (examples[name]["status"], outline(examples[name])) == (real["status"], outline(real))
    if body := OPERATIONS[name].get("requestBody"):
        validate(examples[name]["body"], body["content"]["application/json"]["schema"])
    for content in OPERATIONS[name]["responses"][str(real["status"])].get("content", {}).values():
        validate(examples[name]["answer"], content["schema"])


@pytest.mark.once
def test_every_operation_is_described_and_no_object_is_free_form():
    for name, operation in OPERATIONS.items():
        assert operation["description"], name
        assert operation["tags"][0] in TAGS, name
    # Each game's options are described by `GET /games`, as a JSON Schema.
    schemas = DOCUMENT["components"]["schemas"]
    text = json.dumps([schema for name, schema in schemas.items() if name not in ("Options", "GameDescription")])
    assert '"additionalProperties": true' not in text
    assert '"items": {}' not in text


@pytest.mark.once
@pytest.mark.parametrize("name", ["stream_match", "stream_table"])
def test_the_document_is_true_for_a_client_that_yields_only_each_events_data(world, name):
    response = calls(world)[name].send(name, world.caller("host"))
    (event,) = parse_events(response.text.splitlines())
    validate(event.data, OPERATIONS[name]["responses"]["200"]["content"]["text/event-stream"]["schema"])


@pytest.fixture(scope="module")
def schema():
    config = schemathesis.Config.from_dict({"generation": {"with-security-parameters": False}})
    return schemathesis.openapi.from_dict(DOCUMENT, config=config)


@pytest.mark.slow
@pytest.mark.parametrize("name", OPERATIONS)
def test_schemathesis_finds_no_server_error_and_no_departure_from_the_document(world, schema, application, name):
    operation, call = schema.find_operation_by_id(name), calls(world)[name]
    person = world.caller(call.example_by)
    headers = {"X-CSRFToken": person.cookies.get("csrftoken", ""), **person.headers}
    takes_input = "requestBody" in OPERATIONS[name] or "parameters" in OPERATIONS[name]
    modes = list(schemathesis.GenerationMode) if takes_input else [schemathesis.GenerationMode.POSITIVE]

    @settings(max_examples=CASES, phases=[Phase.generate], suppress_health_check=list(HealthCheck), database=None)
    @given(st.one_of(operation.as_strategy(mode) for mode in modes), st.integers(0, 3))
    def probe(case, chance):
        if chance < 3:
            case.path_parameters = {key: call.parameters[key] for key in case.path_parameters}
        if chance < 2 and isinstance(case.body, dict) and "step" in case.body:
            case.body["step"] = call.body["step"]
        with undone():
            response = case.call(app=application, headers=headers, cookies=dict(person.cookies))
        case.validate_response(response, checks=CHECKS)
        assert b'"not_authenticated"' not in response.content
        assert b'"csrf_failed"' not in response.content

    probe()
