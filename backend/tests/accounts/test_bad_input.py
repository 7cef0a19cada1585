import json

import pytest

from tests.accounts.members import PASSWORD, allauth, fault

GOOD = {"username": "Bo", "password": PASSWORD, "email": "bo@example.org", "key": "1-a-b", "name": "bot"}
GOOD |= {"current_password": PASSWORD, "new_password": PASSWORD}
BAD = ["\x00", "a\ud800", "x" * 5000, "f" * 40 + "-a-b", 10**30, ["a"], {"a": 1}, True]

ALLAUTH = "/_allauth/browser/v1/"
ROUTES = [
    ("POST", ALLAUTH + "auth/signup", ["username", "password", "email"]),
    ("POST", ALLAUTH + "auth/login", ["username", "password"]),
    ("POST", ALLAUTH + "auth/password/request", ["email"]),
    ("POST", ALLAUTH + "auth/password/reset", ["key", "password"]),
    ("POST", ALLAUTH + "account/password/change", ["current_password"]),
    ("POST", "/api/v1/sign-up", ["username", "password", "email"]),
    ("POST", "/api/v1/sign-in", ["username", "password"]),
    ("PUT", "/api/v1/me/email", ["email"]),
    ("POST", "/api/v1/me/erase", ["password"]),
    ("POST", "/api/v1/me/tokens", ["name"]),
]


@pytest.mark.parametrize(("method", "path", "fields"), ROUTES)
def test_bad_input_is_refused_and_never_a_fault(ada, settings, method, path, fields):
    settings.SENDS_MAIL, settings.RATE_LIMITS, settings.ACCOUNT_RATE_LIMITS = True, False, False
    # Hexadecimal digits make a poor key, but a good enough password.
    bodies = [{**GOOD, field: bad} for field in fields for bad in BAD if (field, bad) != ("password", BAD[3])]
    for body in [*map(json.dumps, bodies), "[]", "{", "[" * 5000, b"\xff", '{"username": ' + "9" * 5000 + "}"]:
        assert 400 <= ada.request(method, ada.origin + path, content=body).status_code < 500, body[:200]


@pytest.mark.parametrize("path", ["account/phone", "account/email", "auth/code/confirm", "../../app/v1/config"])
def test_the_parts_of_allauth_that_we_do_not_use_are_not_served(ada, path):
    assert allauth(ada, path, "GET").status_code == 404


@pytest.mark.parametrize("field", ["username", "password", "email"])
def test_allauth_is_given_no_long_text(visitor, field):
    assert fault(allauth(visitor(), "auth/signup", **{**GOOD, field: "a\u0301" * 513})) == (400, "malformed", field)
