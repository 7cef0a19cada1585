"""What is written of each request, and what never is."""

import io
import json
import logging

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.db import connection, transaction

from cardhall.matches.models import Match
from cardhall.matches.state import MatchState
from cardhall.players.models import Player, issue_token
from cardhall.server import logs
from tests.factories import AccountFactory
from tests.people import ok, refusal


@pytest.fixture
def written(application, caplog):
    """Everything logged from now on, in each format."""
    caplog.set_level(logging.INFO, "cardhall")
    handlers = {name: logging.StreamHandler(io.StringIO()) for name in ("Json", "Plain")}
    for name, handler in handlers.items():
        handler.setFormatter(getattr(logs, name)())
        logging.root.addHandler(handler)
    yield lambda name: handlers[name].stream.getvalue()
    for handler in handlers.values():
        logging.root.removeHandler(handler)


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


@pytest.mark.once
def test_a_request_is_one_line_with_the_id_that_its_answer_carries(me, written):
    match = me.start()
    response = me.get(f"/matches/{match['id']}/log?after=0")
    line = lines(written("Json"))[-1]
    assert line["request_id"] == response.headers["X-Request-ID"]
    assert (line["level"], line["method"], line["status"], line["id"]) == ("info", "GET", 200, match["id"])
    assert line["route"] == "/api/v1/matches/<uuid:id>/log"


@pytest.mark.once
def test_a_proxys_request_id_is_kept_if_it_looks_like_one(me):
    def answered(offer):
        return me.get("/me", headers={"X-Request-ID": offer}).headers["X-Request-ID"]

    assert answered("ab" * 16) == "ab" * 16
    assert len(answered('"} anything {"')) == 16


@pytest.mark.once
def test_a_failure_is_logged_under_its_request_without_the_secrets_that_it_quotes(me, written, monkeypatch):
    match = me.start()
    key = default_token_generator.make_token(AccountFactory())
    _, programs_token = issue_token(Player.objects.get(id=me.id).programs.create(name="Robot"))
    secrets = [Match.objects.get().seed, me.headers["Authorization"].split()[1], programs_token, key, "p4ssw0rd"]

    def fail(*_, **__):
        raise RuntimeError("{} and {} and {} and 1-{} at redis://:{}@localhost".format(*secrets))

    monkeypatch.setattr(MatchState, "read", fail)
    response = me.get(f"/matches/{match['id']}")
    assert refusal(response) == (500, "server_error")
    (failure,) = (line for line in lines(written("Json")) if line["level"] == "error")
    assert failure["request_id"] == response.headers["X-Request-ID"]
    assert "RuntimeError: [hidden] and [hidden]" in failure["exception"]
    assert f"ERROR [{failure['request_id']}] A request failed\nTraceback" in written("Plain")
    assert not [secret for secret in secrets if secret in written("Json") + written("Plain")]


def test_a_row_that_the_database_refuses_is_not_quoted(me, written, monkeypatch):
    match = me.start()
    seed = Match.objects.get().seed

    def fail(*_, **__):
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("UPDATE matches_match SET game = NULL")

    monkeypatch.setattr(MatchState, "read", fail)
    assert me.post(f"/matches/{match['id']}/moves", json={}).status_code == 500
    assert "IntegrityError" in written("Plain")
    assert seed[:20] not in written("Plain") + written("Json")


@pytest.mark.once
def test_neither_paths_nor_queries_are_logged(visitor, written):
    browser = visitor()
    for path in ("/reset/PRIVATE", "/api/v1/tables/PRIVATE", "/api/v1/session?token=PRIVATE"):
        browser.get(browser.origin + path)
    ok(browser.get(browser.origin + "/healthz"))
    assert len(lines(written("Json"))) == 3
    assert "PRIVATE" not in written("Json") + written("Plain")


@pytest.mark.once
def test_no_password_is_logged_whether_right_or_wrong(visitor, written):
    for route, password, status in [("signup", "p4ssw0rd!", 200), ("login", "p4ssw0rd?", 400)]:
        browser = visitor().open_session()
        url = f"{browser.origin}/_allauth/browser/v1/auth/{route}"
        ok(browser.post(url, json={"username": "ada", "password": password}), status)
        assert lines(written("Json"))[-1]["route"].endswith(route)
    assert "p4ssw0rd" not in written("Json") + written("Plain")
