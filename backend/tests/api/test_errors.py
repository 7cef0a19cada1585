"""What every answer has in common, Django's own included."""

import json
import socket
from http.client import HTTPResponse
from urllib.parse import urlsplit

import pytest
from django.db import OperationalError

from cardhall.matches.state import MatchState
from tests.people import ok, refusal


@pytest.mark.parametrize("path", ["/api", "/api/", "/api/v2/me", "/api/v1/me/", "/api/v1/matches/7", "/api/v1/%00"])
@pytest.mark.parametrize("method", ["GET", "POST"])
def test_an_unknown_route_is_a_problem(me, method, path):
    assert refusal(me.request(method, me.origin + path)) == (404, "not_found")


@pytest.mark.parametrize("method", ["DELETE", "PUT", "OPTIONS", "TRACE"])
def test_a_wrong_method_is_a_problem_that_names_the_right_ones(me, method):
    response = me.request(method, "/matches")
    assert refusal(response) == (405, "method_not_allowed")
    assert "POST" in response.headers["Allow"]


@pytest.mark.parametrize(
    ("fault", "answer"), [(KeyError("a secret"), (500, "server_error")), (OperationalError(), (503, "unavailable"))]
)
def test_a_fault_of_ours_is_a_problem_that_gives_nothing_away(me, monkeypatch, fault, answer):
    match = me.start()

    def fail(*_, **__):
        raise fault

    monkeypatch.setattr(MatchState, "read", fail)
    response = me.get(f"/matches/{match['id']}")
    assert refusal(response) == answer
    assert "secret" not in response.text


def test_a_bad_host_is_a_problem(me):
    assert refusal(me.get("/me", headers={"Host": "not a host"})) == (400, "malformed")


def test_json_is_read_and_written_whatever_the_headers_say(visitor):
    headers = {"Content-Type": "application/x-www-form-urlencoded", "Accept": "text/html"}
    answer = ok(visitor().post("/guests", content=b'\xef\xbb\xbf{"name": "Ada"}', headers=headers), 201)
    assert answer["player"]["name"] == "Ada"


@pytest.mark.parametrize("path", ["/", "/api/v1/me", "/api/v1/nowhere", "/api/docs", "/admin/login/"])
def test_every_answer_has_the_security_headers(me, path):
    headers = me.get(me.origin + path).headers
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert (headers["X-Content-Type-Options"], headers["X-Frame-Options"]) == ("nosniff", "DENY")
    assert headers["Referrer-Policy"] == "same-origin"
    assert "no-store" in headers["Cache-Control"] or path == "/"


def test_other_origins_may_use_tokens_and_never_cookies(me):
    origin = {"Origin": "https://client.example"}
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization"}
    allowed = me.options("/matches", headers=origin | asking)
    assert "authorization" in allowed.headers["Access-Control-Allow-Headers"]
    for response in (allowed, me.get("/me", headers=origin), me.get("/nowhere", headers=origin)):
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        assert "Access-Control-Allow-Credentials" not in response.headers
    assert (
        "Access-Control-Allow-Origin" not in me.get(me.origin + "/_allauth/browser/v1/config", headers=origin).headers
    )


@pytest.mark.once
@pytest.mark.parametrize(
    ("sent", "code"),
    [
        ("GET /api/v1/me?name=é HTTP/1.1\r\n\r\n", "malformed"),
        ("GET /api/v1/me HTTP/1.1\r\nX-Endless: " + "x" * 65_510, "too_large"),
        ("POST /api/v1/guests HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9000000000\r\n\r\n", "too_large"),
    ],
    ids=["not HTTP", "endless headers", "a body that is only announced"],
)
def test_what_never_becomes_a_whole_request_is_refused_at_once(stack, sent, code):
    with socket.create_connection(("127.0.0.1", urlsplit(stack.url).port), timeout=25) as connection:
        connection.sendall(sent.encode())
        response = HTTPResponse(connection)
        response.begin()
        assert response.headers["Content-Type"] == "application/problem+json"
        assert json.load(response)["code"] == code
