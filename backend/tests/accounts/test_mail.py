import re
import time
from contextlib import suppress
from unittest.mock import Mock

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.utils import timezone

from cardhall.accounts.mail import MOST_ATTEMPTS, send_due
from cardhall.accounts.models import Account, Mail
from cardhall.server.environment import mail_server
from tests.accounts.members import PASSWORD, allauth, fault, sign_in, sign_up
from tests.people import ok, refusal

NEW = "quiet river stones"


@pytest.fixture
def mail(settings, mailoutbox):
    """Returns the mails that have been sent since it was last called."""
    settings.SENDS_MAIL, settings.PUBLIC_URL = True, "https://hall.test"

    def collect():
        mailoutbox.clear()
        send_due()
        return list(mailoutbox)

    return collect


def keys_in(letter, page):
    return re.findall(rf"^https://hall\.test/{page}#(\S+)$", letter.body, re.MULTILINE)


def ask_for_reset(browser, email="ada@example.org"):
    return allauth(browser, "auth/password/request", email=email)


def confirm(browser, letter):
    return browser.post("/confirm-email", json={"key": keys_in(letter, "confirm-email")[0]})


def is_confirmed(browser):
    return ok(browser.get("/me/account"))["email_confirmed"]


def test_without_mail_a_reset_says_so(ada):
    assert ok(ada.get("/account-policy")) == {"password_reset": False}
    assert fault(ask_for_reset(ada)) == (409, "reset_unavailable", None)
    assert refusal(ada.post("/me/email/confirmation")) == (409, "reset_unavailable")


@pytest.mark.parametrize(("language", "word"), [("en", "password"), ("zh-Hans", "密码"), ("fr", "password")])
def test_a_mailed_link_resets_the_password_once_and_confirms_the_address(ada, visitor, mail, language, word):
    browser = visitor()
    browser.headers.update({"Accept-Language": language, "Host": "elsewhere.test"})
    assert ok(browser.get("/account-policy")) == {"password_reset": True}
    ok(ask_for_reset(browser, "ADA@example.org"))
    [letter] = mail()
    assert (letter.to, word in letter.subject, word in letter.body) == (["ada@example.org"], True, True)
    [key] = keys_in(letter, "reset-password")
    assert fault(allauth(browser, "auth/password/reset", key=key, password="short"))[1] == "password_too_short"
    assert "errors" not in allauth(browser, "auth/password/reset", key=key, password=NEW).json()
    assert fault(allauth(browser, "auth/password/reset", key=key, password=NEW))[1] == "invalid_password_reset"
    assert (sign_in(browser, password=NEW).id, is_confirmed(browser)) == (ada.id, True)


def test_a_reset_is_sent_once_though_the_mail_server_is_away(ada, mail, monkeypatch, time_passes):
    ok(ask_for_reset(ada))
    with monkeypatch.context() as away:
        away.setattr("django.core.mail.EmailMessage.send", Mock(side_effect=ConnectionRefusedError))
        send_due()
    for seconds, sent in [(1, 0), (30, 1), (3600, 0)]:
        time_passes(seconds=seconds)
        assert len(mail()) == sent


def test_a_reset_does_not_say_who_has_an_account(ada, visitor, mail):
    known, unknown = (ask_for_reset(visitor(), f"{who}@example.org") for who in ("ada", "bo"))
    assert (known.status_code, known.text) == (unknown.status_code, unknown.text)
    assert len(mail()) == 1


def test_accounts_that_share_an_address_share_one_mail_which_names_only_the_confirmed(visitor, mail, limits):
    owner = sign_up(visitor(), "Owner", email="ada@example.org")
    ok(confirm(owner, *mail()))
    for number in range(5):
        sign_up(visitor(), f"Visit spam.example {number}", email="ada@example.org")
    confirmations = mail()
    resets = []
    for _ in range(8):
        ask_for_reset(visitor())
        resets += mail()
    assert (len(confirmations), len(resets)) == (4, 5)
    assert not any("spam" in letter.subject + letter.body for letter in confirmations + resets)
    assert ('"Owner"' in resets[0].body, len(set(keys_in(resets[0], "reset-password")))) == (True, 6)


def test_tags_and_dots_do_not_multiply_the_mail_to_one_person(visitor, mail, limits):
    addresses = ["a.da@example.org", *(f"ada+{number}@example.org" for number in range(6))]
    for number, address in enumerate(addresses):
        sign_up(visitor(), f"Sender {number}", email=address)
    assert len(mail()) == 5
    for address in addresses:
        ok(ask_for_reset(visitor(), address))
    assert len(mail()) == 5


@pytest.mark.parametrize(("language", "word"), [("en", "Confirm"), ("zh-Hans", "确认")])
def test_an_address_is_confirmed_by_its_link_in_any_browser(visitor, mail, language, word):
    body = {"username": "Ada", "password": PASSWORD, "email": "ada@example.org"}
    ok(visitor().post("/sign-up", json=body, headers={"Accept-Language": language}), 201)
    [letter], ada = mail(), sign_in(visitor())
    assert (letter.to, word in letter.subject, is_confirmed(ada)) == (["ada@example.org"], True, False)
    assert ok(confirm(visitor(), letter)) == ok(confirm(visitor(), letter)) == {"username": "Ada"}
    ok(ada.post("/me/email/confirmation"), 204)
    assert (is_confirmed(ada), mail()) == (True, [])


def test_a_link_confirms_only_the_address_that_it_was_sent_to_and_only_for_a_week(ada, mail, monkeypatch):
    ok(ada.post("/me/email/confirmation"), 204)
    [first] = mail()
    ok(confirm(ada, first))
    assert not ok(ada.put("/me/email", json={"email": "bo@example.org", "password": PASSWORD}))["email_confirmed"]
    [second] = mail()
    assert refusal(confirm(ada, first)) == (404, "unknown_confirmation")
    for key in ("", "1", "1.2.3", "²", "9" * 200, "1.\x00"):
        assert refusal(ada.post("/confirm-email", json={"key": key})) == (404, "unknown_confirmation")
    monkeypatch.setattr("django.core.signing.time", Mock(time=Mock(return_value=time.time() + 8 * 24 * 3600)))
    assert refusal(confirm(ada, second)) == (404, "unknown_confirmation")
    assert Account.objects.get().confirmed_email == ""


def test_one_account_cannot_mail_many_people(ada, mail, limits):
    for number in range(7):
        ok(ada.put("/me/email", json={"email": f"{number}@example.org", "password": PASSWORD}))
        assert len(mail()) == (number < 5)
    assert refusal(ada.post("/me/email/confirmation")) == (429, "too_often")


def test_changing_the_address_takes_the_password_and_retires_the_old_one(ada, mail):
    new = {"email": "New@example.org", "password": PASSWORD}
    assert refusal(ada.put("/me/email", json={**new, "password": "guess"})) == (403, "wrong_password")
    ok(ask_for_reset(ada))
    assert ok(ada.put("/me/email", json=new))["email"] == "new@example.org"
    ok(ask_for_reset(ada))
    assert [(letter.to, keys_in(letter, "reset-password")) for letter in mail()] == [(["new@example.org"], [])]
    assert ok(ada.put("/me/email", json={**new, "email": None}))["email"] is None


def test_the_mail_server_is_read_from_one_url(monkeypatch):
    monkeypatch.setenv("MAIL", "smtp+starttls://me%40example.org:p%2Fw@mail.example.org")
    assert mail_server("MAIL") == ("mail.example.org", 587, "me@example.org", "p/w", False, True)
    monkeypatch.setenv("MAIL", "mail.example.org")
    with pytest.raises(ImproperlyConfigured, match="MAIL must be a URL"):
        mail_server("MAIL")


def test_a_mail_that_fails_in_an_unforeseen_way_is_given_up_too(ada, mail, monkeypatch):
    monkeypatch.setattr("cardhall.accounts.mail.send", Mock(side_effect=KeyError))
    ask_for_reset(ada)
    for _ in range(2 * MOST_ATTEMPTS + 1):
        Mail.objects.update(due_at=timezone.now())
        with suppress(KeyError):
            mail()
    assert not Mail.objects.exists()
