import re
from unittest.mock import Mock

import pytest
from django.core.exceptions import ImproperlyConfigured

from cardhall.accounts.passwords import GUESSES_FROM_ANYWHERE, GUESSES_FROM_ONE_PLACE
from cardhall.accounts.tasks import send_due_mail
from cardhall.server.environment import mail_server
from tests.accounts.members import PASSWORD, admin, allauth, fault, sign_in, sign_up, with_token
from tests.people import ok, refusal

NEW = "quiet river stones"
RIGHT, WRONG = ({"username": "Ada", "password": password} for password in (PASSWORD, "guess"))


@pytest.fixture
def mail(settings, mailoutbox, monkeypatch):
    settings.PASSWORD_RESET = True
    settings.HEADLESS_FRONTEND_URLS = {"account_reset_password_from_key": "https://hall.test/reset-password#{key}"}
    monkeypatch.setattr("cardhall.accounts.adapter.queue", lambda task, *arguments: task(*arguments))
    return mailoutbox


def test_a_wrong_password_and_an_unknown_name_get_one_answer(ada, visitor):
    unknown = {**WRONG, "username": "Nobody"}
    assert fault(allauth(visitor(), "auth/login", **WRONG)) == (400, "username_password_mismatch", "password")
    assert allauth(visitor(), "auth/login", **WRONG).text == allauth(visitor(), "auth/login", **unknown).text
    assert refusal(visitor().post("/sign-in", json=WRONG)) == (403, "wrong_password")
    assert visitor().post("/sign-in", json=WRONG).text == visitor().post("/sign-in", json=unknown).text


def test_guesses_are_limited_on_every_route_together_whatever_the_headers_say(ada, visitor, limits):
    guesser = visitor(remote_addr="192.0.2.1")
    for number in range(GUESSES_FROM_ONE_PLACE.times):
        guesser.post("/sign-in", json={**WRONG, "username": "ADA"}, headers={"X-Forwarded-For": f"10.0.0.{number}"})
    response = allauth(guesser, "auth/login", **RIGHT)
    assert (fault(response), "Retry-After" in response.headers) == ((429, "too_often", None), True)
    assert refusal(guesser.post("/sign-in", json=RIGHT)) == (429, "too_often")
    assert "Too many requests" in admin(guesser, "login/", **RIGHT).text
    assert sign_in(visitor(remote_addr="192.0.2.2")).id == ada.id


def test_guesses_from_many_places_are_limited_too(ada, visitor, limits):
    for number in range(GUESSES_FROM_ANYWHERE.times):
        assert visitor(remote_addr=f"192.0.2.{number}").post("/sign-in", json=WRONG).status_code == 403
    assert refusal(visitor().post("/sign-in", json=RIGHT)) == (429, "too_often")


def test_a_classroom_behind_one_address_signs_up_and_fumbles_its_passwords(visitor, limits):
    for number in range(35):
        name, pupil = f"Pupil {number}", visitor()
        sign_up(visitor(), name)
        assert allauth(pupil, "auth/login", username=name, password="oops").status_code == 400
        sign_in(pupil, name)


def test_limits_can_be_switched_off(ada, visitor, settings):
    settings.RATE_LIMITS = False
    assert {visitor().post("/sign-in", json=WRONG).status_code for _ in range(25)} == {403}


def test_a_new_password_shuts_out_all_that_the_old_one_let_in_but_named_tokens(ada, visitor):
    laptop, bot = sign_in(visitor()), with_token(visitor(), ada)
    client = visitor().use_token(ok(visitor().post("/sign-in", json=RIGHT), 201)["token"], ada.id)
    wrong = allauth(ada, "account/password/change", current_password="guess", new_password=NEW)
    assert fault(wrong) == (400, "enter_current_password", "current_password")
    ok(allauth(ada, "account/password/change", current_password=PASSWORD, new_password=NEW))
    assert [each.get("/me").status_code for each in (ada, bot, laptop, client)] == [200, 200, 401, 401]
    assert sign_in(visitor(), password=NEW).id == ada.id


def test_without_mail_a_reset_says_so(ada):
    assert ok(ada.get("/account-policy")) == {"password_reset": False}
    assert fault(allauth(ada, "auth/password/request", email="ada@example.org")) == (409, "reset_unavailable", None)


@pytest.mark.parametrize(("language", "word"), [("en", "password"), ("zh-Hans", "密码"), ("fr", "password")])
def test_a_mailed_link_resets_the_password_once(ada, visitor, mail, language, word):
    browser = visitor()
    browser.headers.update({"Accept-Language": language, "Host": "elsewhere.test"})
    assert ok(browser.get("/account-policy")) == {"password_reset": True}
    ok(allauth(browser, "auth/password/request", email="ADA@example.org"))
    [letter] = mail
    assert (letter.to, word in letter.subject, word in letter.body) == (["ada@example.org"], True, True)
    key = re.search(r"^https://hall\.test/reset-password#(\S+)$", letter.body, re.MULTILINE)[1]
    assert fault(allauth(browser, "auth/password/reset", key=key, password="short"))[1] == "password_too_short"
    assert "errors" not in allauth(browser, "auth/password/reset", key=key, password=NEW).json()
    assert fault(allauth(browser, "auth/password/reset", key=key, password=NEW))[1] == "invalid_password_reset"
    assert sign_in(browser, password=NEW).id == ada.id


def test_a_reset_is_sent_once_though_redis_and_then_the_mail_server_are_away(ada, mail, monkeypatch, time_passes):
    monkeypatch.setattr("cardhall.accounts.adapter.queue", lambda *_: False)
    ok(allauth(ada, "auth/password/request", email="ada@example.org"))
    with monkeypatch.context() as away:
        away.setattr("cardhall.accounts.mail.send_mail", Mock(side_effect=ConnectionRefusedError))
        send_due_mail()
    for seconds, sent in [(1, 0), (30, 1), (3600, 1)]:
        time_passes(seconds=seconds)
        send_due_mail()
        assert len(mail) == sent


def test_a_reset_does_not_say_who_has_an_account(ada, visitor, mail):
    known, unknown = (allauth(visitor(), "auth/password/request", email=f"{who}@example.org") for who in ("ada", "bo"))
    assert (known.status_code, known.text) == (unknown.status_code, unknown.text)
    assert len(mail) == 1


def test_changing_the_address_takes_the_password_and_retires_the_old_one(ada, mail):
    new = {"email": "New@example.org", "password": PASSWORD}
    assert refusal(ada.put("/me/email", json={**new, "password": "guess"})) == (403, "wrong_password")
    assert ok(ada.put("/me/email", json=new))["email"] == "new@example.org"
    for who in ("ada", "new"):
        ok(allauth(ada, "auth/password/request", email=f"{who}@example.org"))
    assert [letter.to for letter in mail] == [["new@example.org"]]
    assert ok(ada.put("/me/email", json={**new, "email": None}))["email"] is None


def test_the_mail_server_is_read_from_one_url(monkeypatch):
    monkeypatch.setenv("MAIL", "smtp+starttls://me%40example.org:p%2Fw@mail.example.org")
    assert mail_server("MAIL") == ("mail.example.org", 587, "me@example.org", "p/w", False, True)
    monkeypatch.setenv("MAIL", "mail.example.org")
    with pytest.raises(ImproperlyConfigured, match="MAIL must be a URL"):
        mail_server("MAIL")
