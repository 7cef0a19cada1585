"""A guest is one person in a phone's browser and in the app on its Home Screen."""

import pytest

from cardhall.accounts import transfers
from tests.accounts.members import sign_up
from tests.people import ok, refusal

UNKNOWN = (404, "unknown_transfer_code")


@pytest.fixture
def browser(visitor):
    return visitor().open_session("Ann")


def code_of(browser):
    return ok(browser.post("/me/transfer-code"), 201)["code"]


def enter(app, code):
    app.get("/session")
    return app.post("/session/transfer", json={"code": code})


def test_both_become_one_guest_with_all_their_matches(browser, visitor):
    app = visitor().open_session()
    matches = {browser.start()["id"], app.start("liverpool")["id"]}
    code = code_of(browser)
    assert ok(enter(browser, code))["player"]["id"] == browser.id
    assert ok(enter(app, f" {code[:4]}-{code[4:]}. ".lower()))["player"]["name"] == "Ann"
    for each in (browser, app):
        assert {match["id"] for match in each.all_of("/matches")} == matches
    assert refusal(enter(visitor(), code)) == UNKNOWN


def test_a_code_is_replaced_lapses_and_opens_no_account(browser, visitor, time_passes):
    replaced, lapsed = code_of(browser), code_of(browser)
    assert refusal(enter(visitor(), replaced)) == UNKNOWN
    time_passes(minutes=10)
    assert refusal(enter(visitor(), lapsed)) == UNKNOWN
    code = code_of(browser)
    sign_up(browser)
    assert refusal(enter(visitor(), code)) == UNKNOWN


def test_guessing_is_limited(browser, visitor, monkeypatch):
    monkeypatch.setattr(transfers, "GUESSES", transfers.GUESSES._replace(times=1, seconds=10**9))
    assert refusal(enter(visitor(), "CDFH")) == UNKNOWN
    assert refusal(enter(visitor(), code_of(browser))) == (429, "too_often")
