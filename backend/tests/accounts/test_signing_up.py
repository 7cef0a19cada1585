from importlib import import_module
from unittest.mock import ANY

import pytest
from django.apps import apps
from django.db import IntegrityError

from cardhall.accounts.adapter import Adapter
from cardhall.accounts.models import Account
from cardhall.players.models import Player, issue_token
from cardhall.players.names import told_apart
from tests.accounts.members import PASSWORD, allauth, fault, sign_in, sign_up
from tests.people import ok, refusal


def test_signing_up_keeps_the_guests_player_and_a_second_browser_continues_the_match(visitor):
    browser = visitor().open_session("Nobody")
    guest_id, match = browser.id, browser.start()
    sign_up(browser)
    assert ok(browser.get("/me")) == {"id": guest_id, "name": "Ada", "guest": False, "face": ANY}
    assert sign_in(visitor()).look(match) == browser.look(match)
    assert Player.objects.count() == 1


def test_the_guests_other_credentials_do_not_open_the_account(visitor):
    browser = visitor().open_session()
    holder = visitor().use_token(issue_token(Player.objects.get())[1], browser.id)
    old_cookie = visitor()
    old_cookie.cookies.update(browser.cookies)
    sign_up(browser)
    assert refusal(holder.get("/me")) == refusal(old_cookie.get("/me")) == (401, "not_authenticated")


def test_signing_out_leaves_nobody(ada):
    assert allauth(ada, "auth/session", "DELETE").status_code == 401
    assert ok(ada.get("/session")) == {"player": None}


@pytest.mark.parametrize(
    ("first", "second"),
    [("Ada", " aDA "), ("Éva", "e\u0301VA"), ("Straße", "STRASSE"), ("Οδός", "ΟΔΌΣ"), ("ada", "ａ\u200dｄａ")],
)
def test_a_username_is_one_whatever_its_case(visitor, first, second):
    owner, late = sign_up(visitor(), first), visitor()
    again = {"username": second, "password": PASSWORD}
    assert fault(allauth(late, "auth/signup", **again)) == (400, "username_taken", "username")
    assert refusal(late.post("/sign-up", json=again)) == (409, "username_taken")
    assert sign_in(late, second).id == owner.id
    with pytest.raises(IntegrityError):
        Account.objects.create(username=second)


@pytest.mark.parametrize(
    ("first", "second"),
    [("Ada", "Аdа"), ("Bob", "Воb"), ("alice", "Аlice"), ("Bill", "BiII"), ("coco", "сосо"), ("ロロ", "口口")],
)
def test_a_username_cannot_pass_for_another(visitor, first, second):
    sign_up(visitor(), first)
    again = {"username": second, "password": PASSWORD}
    assert fault(allauth(visitor(), "auth/signup", **again)) == (400, "username_taken", "username")
    assert refusal(visitor().post("/sign-up", json=again)) == (409, "username_taken")


def test_names_that_only_resemble_each_other_are_free(visitor):
    names = ["Ian", "Lan", "Anna", "Анна", "Zoe", "Zoë", "小明", "小朋", "Amie", "Arnie", "Bem", "Bern"]
    assert told_apart(tuple(names)) == tuple(names)
    assert [ok(sign_up(visitor(), name).get("/me"))["name"] for name in names] == names


def test_look_alikes_from_before_the_rule_keep_their_accounts(visitor):
    sign_up(visitor(), "Ada")
    older = sign_up(visitor(), "Other")
    Account.objects.filter(username="Other").update(username="Аda", folded="аda", skeleton=None, folded_skeleton=None)
    fill_skeletons = import_module("cardhall.accounts.migrations.0003_fill_skeletons").fill_skeletons
    fill_skeletons(apps, None)
    assert sign_in(visitor(), "Аda").id == older.id
    ok(allauth(older, "account/password/change", current_password=PASSWORD, new_password="a new long phrase"))


def test_the_loser_of_a_race_for_a_name_is_told_so_and_stays_a_guest(ada, visitor, monkeypatch):
    monkeypatch.setattr(Adapter, "clean_username", lambda self, name: name)
    late = visitor().open_session()
    assert fault(allauth(late, "auth/signup", username="ADA", password=PASSWORD)) == (400, "username_taken", "username")
    assert ok(late.get("/me"))["guest"]


@pytest.mark.parametrize(("given", "kept"), [("  小  明 ", "小 明"), ("Zoe\u0308", "Zoë"), ("<b>'; --", "<b>'; --")])
def test_a_username_may_be_in_any_script_and_stays_text(visitor, given, kept):
    assert ok(sign_up(visitor(), given).get("/me"))["name"] == kept == Account.objects.get().username


@pytest.mark.parametrize("name", [" ", "a\x00b", "a\nb", "a\u202eb", "\u3164", "x" * 31])
def test_bad_usernames_are_refused(visitor, name):
    new = {"username": name, "password": PASSWORD}
    assert fault(allauth(visitor(), "auth/signup", **new))[::2] == (400, "username")
    assert refusal(visitor().post("/sign-up", json=new)) == (400, "malformed")


@pytest.mark.parametrize(
    ("password", "rule"),
    [
        ("k3#x", "too_short"),
        ("password1", "too_common"),
        ("830571946", "entirely_numeric"),
        ("lovelace1", "too_similar"),
    ],
)
def test_both_routes_have_the_same_password_rules(visitor, password, rule):
    new = {"username": "Lovelace", "password": password}
    assert fault(allauth(visitor(), "auth/signup", **new)) == (400, f"password_{rule}", "password")
    response = visitor().post("/sign-up", json=new)
    assert (refusal(response), response.json()["params"]["rule"]) == ((422, "weak_password"), f"password_{rule}")
    assert not Account.objects.exists()


def test_a_client_signs_up_with_its_guests_token_and_keeps_its_history(me, visitor):
    match = me.start()
    response = me.post("/sign-up", json={"username": "Ada", "password": f" {PASSWORD} "})
    made = ok(response, 201)
    assert made["player"] == {"id": me.id, "name": "Ada", "guest": False, "face": ANY}
    assert "set-cookie" not in response.headers
    assert refusal(me.get("/me")) == (401, "not_authenticated")
    assert me.use_token(made["token"], me.id).look(match) == sign_in(visitor()).look(match)
    assert refusal(me.post("/sign-up", json={"username": "Bo", "password": PASSWORD})) == (409, "already_signed_up")


def test_an_address_that_is_in_use_is_not_given_away(ada, visitor):
    assert ok(sign_up(visitor(), "Bo", email="ADA@example.org").get("/me/account"))["email"] == "ada@example.org"


def test_allauths_routes_need_the_csrf_token(ada):
    url = f"{ada.origin}/_allauth/browser/v1/auth/session"
    assert refusal(ada.delete(url, headers={"X-CSRFToken": ""})) == (403, "csrf_failed")
