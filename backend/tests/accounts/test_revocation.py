"""Each event against each credential, as the table in docs/players/accounts.md has them."""

import pytest
from django.conf import settings

from cardhall.accounts.mail import reset_key
from cardhall.accounts.models import Account
from cardhall.accounts.moderation import ban, lift_ban
from cardhall.players.models import Player
from cardhall.push.models import Subscription
from tests.accounts.members import PASSWORD, admin, allauth, enter_admin, operator, sign_in, sign_up, with_token
from tests.people import ok
from tests.push.service import ENDPOINT, Browser

NEW = "quiet river stones"


class Holder:
    """One player, with one of every credential that they can have. `here` is the browser in which things happen."""

    def __init__(self, visitor, guest):
        self.visitor = visitor
        self.checks = self.as_guest() if guest else self.as_account()
        table = f"/tables/{ok(self.here.post('/tables', json={'game': 'sevens'}), 201)['code']}"
        ok(visitor().become_guest().post(f"{table}/join", json={}))
        secret = ok(self.here.post(f"{table}/seat-links", json={}), 201)["secret"]
        self.checks |= {
            "this session": self.opens(self.here),
            "other session": self.opens(self.there),
            "this push": self.subscribe(self.here, "here"),
            "other push": self.subscribe(self.there, "there"),
            "seat link": lambda: visitor().become_guest().post(f"{table}/claim", json={"secret": secret}).is_success,
        }

    def as_guest(self):
        self.here, self.there = self.visitor().open_session(), self.visitor()
        assert self.transfer(self.there, ok(self.here.post("/me/transfer-code"), 201)["code"])
        code = ok(self.here.post("/me/transfer-code"), 201)["code"]
        return {"transfer code": lambda: self.transfer(self.visitor(), code)}

    def as_account(self):
        self.here, self.there = operator(self.visitor()), enter_admin(self.visitor())
        token = ok(self.visitor().post("/sign-in", json={"username": "Operator", "password": PASSWORD}), 201)["token"]
        return {
            "this admin": lambda: admin(self.here, "").is_success,
            "other admin": lambda: admin(self.there, "").is_success,
            "sign-in token": self.opens(self.visitor().use_token(token, None)),
            "named token": self.opens(with_token(self.visitor(), self.here)),
        }

    def opens(self, client):
        """By a copy of its credentials, as a thief would keep."""
        copy = self.visitor()
        copy.headers, copy.cookies = client.headers, client.cookies
        return lambda: (client if client is self.here else copy).get("/me").is_success

    def subscribe(self, browser, name):
        ok(browser.put("/me/push", json=Browser(ENDPOINT + name).subscription), 204)
        return Subscription.objects.filter(endpoint=ENDPOINT + name).exists

    def transfer(self, browser, code):
        browser.get("/session")
        return browser.post("/session/transfer", json={"code": code}).is_success

    @property
    def player(self):
        return Player.objects.get(id=self.here.id)

    def still_working(self):
        return {name for name, works in self.checks.items() if works()}


def sign_out(holder):
    allauth(holder.here, "auth/session", "DELETE")


def change_password(holder):
    ok(allauth(holder.here, "account/password/change", current_password=PASSWORD, new_password=NEW))


def reset_by_link(holder):
    allauth(holder.visitor(), "auth/password/reset", key=reset_key(holder.player.user), password=NEW)


def reset_by_operator(holder):
    account = holder.player.user
    account.set_password(NEW)
    account.save()


def be_banned(holder):
    ban(holder.player)


def be_banned_and_let_back(holder):
    ban(holder.player)
    lift_ban(holder.player)


def erase(holder):
    ok(holder.here.post("/me/erase", json={"password": PASSWORD}), 204)


def become_an_account(holder):
    sign_up(holder.here)


def join_an_account(holder):
    sign_up(holder.visitor())
    holder.here.headers["X-Sign-In-Ticket"] = ok(holder.here.post("/session/sign-in-ticket"))["ticket"]
    sign_in(holder.here)


ELSEWHERE = {"other session", "other push", "seat link"}


@pytest.mark.parametrize(
    ("event", "survivors"),
    [
        (
            lambda holder: None,
            {*ELSEWHERE, "this session", "this push", "this admin", "other admin", "sign-in token", "named token"},
        ),
        (sign_out, {*ELSEWHERE, "other admin", "sign-in token", "named token"}),
        (change_password, {"this session", "named token"}),
        (reset_by_link, set()),
        (reset_by_operator, set()),
        (be_banned, set()),
        (be_banned_and_let_back, {"this session", "other session", "sign-in token", "named token"}),
        (erase, set()),
    ],
)
def test_what_an_account_keeps(visitor, settings, event, survivors):
    settings.SENDS_MAIL = True
    event(holder := Holder(visitor, guest=False))
    assert holder.still_working() == survivors


@pytest.mark.parametrize(
    ("event", "survivors"),
    [
        (lambda holder: None, {*ELSEWHERE, "this session", "this push", "transfer code"}),
        (sign_out, {*ELSEWHERE, "transfer code"}),
        (become_an_account, {"this session", "this push"}),
        (join_an_account, {"this session", "this push"}),
        (be_banned, set()),
        (be_banned_and_let_back, {"this session", "other session"}),
        (erase, set()),
    ],
)
def test_what_a_guest_keeps(visitor, event, survivors):
    event(holder := Holder(visitor, guest=True))
    assert holder.still_working() == survivors


def test_a_subscription_ends_with_the_session_that_it_followed_into_an_account(visitor):
    join_an_account(holder := Holder(visitor, guest=True))
    sign_out(holder)
    assert not Subscription.objects.exists()


def test_a_subscription_ends_with_its_token_and_one_of_release_1_1_with_any_sign_out(ada, visitor):
    bot = with_token(visitor(), ada)
    ok(bot.put("/me/push", json=Browser(ENDPOINT).subscription), 204)
    Subscription.objects.create(player_id=ada.id, endpoint="of 1.1")
    ok(ada.delete(f"/me/tokens/{bot.token_id}"), 204)
    assert Subscription.objects.get().endpoint == "of 1.1"
    allauth(ada, "auth/session", "DELETE")
    assert not Subscription.objects.exists()


def test_the_admin_asks_for_the_password_again_and_keeps_it_for_an_hour(visitor, time_passes):
    Account.objects.create_superuser("Operator", password=PASSWORD)
    browser, thief = sign_in(visitor(), "Operator"), visitor()
    thief.cookies[settings.SESSION_COOKIE_NAME] = browser.cookies[settings.SESSION_COOKIE_NAME]
    assert admin(browser, "players/player/").status_code == 302
    page = admin(browser, "login/").text
    assert ("Enter your password again" in page, "not authorized" in page) == (True, False)
    assert admin(browser, "login/", username="Operator", password="guess").status_code == 200
    assert admin(browser, "").status_code == 302

    enter_admin(browser)
    for minutes, status in [(59, 200), (2, 302)]:
        time_passes(minutes=minutes)
        assert (admin(browser, "").status_code, admin(thief, "").status_code) == (status, 302)
    ok(browser.get("/me"))
