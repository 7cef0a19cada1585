"""Browsers that sign up and in, as the SPA does."""

from cardhall.accounts.models import Account
from tests.people import ok

PASSWORD = "plum tree lantern"


def allauth(browser, path, method="POST", **fields):
    if "csrftoken" not in browser.cookies:
        browser.get("/session")
    return browser.request(method, f"{browser.origin}/_allauth/browser/v1/{path}", json=fields or None)


def fault(response):
    """An allauth error's status, code and field."""
    error = response.json()["errors"][0]
    return response.status_code, error["code"], error.get("param")


def enter(browser, path, username, **more):
    ok(allauth(browser, path, **{"username": username, "password": PASSWORD, **more}))
    browser.id = ok(browser.get("/me"))["id"]
    return browser


def sign_up(browser, username="Ada", **more):
    return enter(browser, "auth/signup", username, **more)


def sign_in(browser, username="Ada", **more):
    return enter(browser, "auth/login", username, **more)


def with_token(client, owner, name="bot"):
    made = ok(owner.post("/me/tokens", json={"name": name}), 201)
    client.token_id = made["id"]
    return client.use_token(made["token"], owner.id)


def operator(browser):
    Account.objects.create_superuser("Operator", password=PASSWORD)
    return enter_admin(browser)


def enter_admin(browser, username="Operator"):
    browser.get("/session")
    assert admin(browser, "login/", username=username, password=PASSWORD).status_code == 302
    browser.id = ok(browser.get("/me"))["id"]
    return browser


def admin(browser, path, **form):
    url = f"{browser.origin}/admin/{path}"
    return browser.post(url, data=form) if form else browser.get(url)
