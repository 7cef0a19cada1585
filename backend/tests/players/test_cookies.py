"""Every port of a host shares its cookies."""

import httpx
import pytest

from tests.accounts.members import allauth, sign_up
from tests.people import Person, ok, refusal

THEIRS = {"sessionid": "anothersitessessionkey1234567890", "csrftoken": "x" * 32}


def names_set(response):
    return {cookie.partition("=")[0].strip() for cookie in response.headers.get_list("set-cookie")}


def test_another_sites_cookies_are_left_alone_and_do_no_harm(visitor, settings):
    browser = visitor()
    browser.cookies = THEIRS
    touched = set()
    browser.event_hooks["response"] = [lambda response: touched.update(names_set(response))]
    guest = browser.open_session().id
    assert sign_up(browser).id == guest
    allauth(browser, "auth/session", "DELETE")
    assert touched == {settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME}


def test_a_guest_survives_another_site_deleting_the_usual_cookies(visitor, settings):
    browser = visitor().open_session()
    assert "sessionid" not in browser.cookies
    browser.cookies.delete("csrftoken")
    own = {"X-CSRFToken": browser.cookies[settings.CSRF_COOKIE_NAME]}
    assert ok(browser.patch("/me", json={"name": "Ada"}, headers=own))["id"] == browser.id


def test_the_first_releases_cookies_carry_over(visitor, settings):
    old = visitor().open_session()
    ok(old.get("/me"))
    released = {"sessionid": old.cookies[settings.SESSION_COOKIE_NAME], "csrftoken": old.cookies["csrftoken"]}
    browser = visitor()
    browser.cookies = released
    assert refusal(browser.patch("/me", json={"name": "Ada"}, headers={"X-CSRFToken": "y" * 32})) == (
        403,
        "csrf_failed",
    )
    assert ok(browser.patch("/me", json={"name": "Ada"}))["id"] == old.id
    browser.cookies.delete("sessionid")
    assert ok(browser.get("/me"))["id"] == old.id


@pytest.mark.parametrize(("scheme", "port"), [("https", 443), ("http", 80)])
def test_a_proxy_may_add_the_default_port_to_the_host(application, db, scheme, port):
    origin = f"{scheme}://cards.example.org"
    headers = {"Host": f"cards.example.org:{port}", "Origin": origin}
    browser = Person(origin, transport=httpx.WSGITransport(application), headers=headers).open_session()
    assert ok(browser.patch("/me", json={"name": "Ada"}))["name"] == "Ada"
