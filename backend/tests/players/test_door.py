"""A hall with its own name, and a closed door. `tests/api/test_every_route.py` has what that leaves open."""

import pytest

from cardhall.accounts import admission
from cardhall.tables.models import Table
from tests.accounts.members import PASSWORD, admin, allauth, fault, operator, sign_in, sign_up
from tests.people import ok, refusal
from tests.tables.scenes import gather, start

pytestmark = pytest.mark.once

ADA = {"username": "Ada", "password": PASSWORD}
WRONG = (403, "wrong_invitation")


def knock(person, invitation):
    return person.post("/guests", json={"invitation": invitation})


def test_the_hall_says_what_its_operator_has_set(visitor, settings, tmp_path):
    anyone = visitor()
    assert ok(anyone.get("/hall")) == {
        "name": "Cardhall",
        "privacy_url": None,
        "sign_ups_open": True,
        "account_required": False,
        "invitation_required": False,
        "tables_invite": True,
        "listing": True,
    }
    settings.HALL_NAME, settings.PRIVACY_URL, settings.INVITATION = "Ma & Pa's <b>", "https://a.example/", "plum tree"
    hall = anyone.get("/hall")
    assert list(ok(hall).values())[:5] == ["Ma & Pa's <b>", "https://a.example/", True, False, True]
    assert "plum" not in hall.text
    settings.SPA = tmp_path
    (tmp_path / "index.html").write_text("<head><title>Cardhall</title></head>")
    page = anyone.get(anyone.origin).text
    assert ("<title>Ma &amp; Pa&#x27;s &lt;b&gt;</title>" in page, "Cardhall" in page) == (True, False)


def test_an_invitation_is_read_as_people_type_and_paste_it(visitor, settings):
    settings.INVITATION = "plum-tree-42"
    for typed in (
        "plum-tree-42",
        " Plum Tree 42. ",
        "ｐｌｕｍｔｒｅｅ４２",
        "https://a.example/#invitation=plum%20tree-42",
    ):
        ok(knock(visitor(), typed), 201)
    assert refusal(knock(visitor(), None)) == (403, "invitation_required")
    assert refusal(knock(visitor(), "plum tree")) == refusal(knock(visitor(), "-")) == WRONG


def test_every_way_to_become_a_player_takes_an_invitation_once(visitor, settings):
    settings.INVITATION, invited = "plum tree", {"invitation": "plum tree"}
    browser = visitor()
    assert fault(allauth(browser, "auth/signup", **ADA)) == (403, "invitation_required", None)
    assert refusal(browser.post("/session")) == (403, "invitation_required")
    ok(browser.post("/session", json=invited))
    ok(browser.post("/session"))
    sign_up(browser).start()
    sign_in(visitor())
    sign_up(visitor(), "Bo", **invited)
    ok(visitor().post("/sign-up", json={**ADA, "username": "Cleo", **invited}), 201)


def test_an_open_tables_link_lets_relatives_in_unless_the_operator_says_not(me, visitor, settings):
    settings.INVITATION = "plum tree"
    table, deserted = ok(me.get(gather(me))), gather(me)
    ok(me.post(f"{deserted}/leave"))
    for invitation in (table["invite_url"], table["code"].lower()):
        ok(knock(visitor(), invitation), 201)
    assert refusal(knock(visitor(), deserted.removeprefix("/tables/"))) == WRONG
    settings.TABLES_INVITE = False
    assert refusal(knock(visitor(), table["code"])) == WRONG
    assert "invites you" not in visitor().get(table["invite_url"]).text


def test_guessing_an_invitation_is_limited(visitor, settings, monkeypatch):
    settings.INVITATION = "plum tree"
    monkeypatch.setattr(admission, "GUESSES", admission.GUESSES._replace(times=1, seconds=10**9))
    assert refusal(knock(visitor(), "guess")) == WRONG
    assert refusal(knock(visitor(), "plum tree")) == (429, "too_often")


def test_a_guest_of_a_hall_that_now_needs_an_account_signs_up_and_keeps_their_match(visitor, settings):
    browser = visitor().open_session()
    match, settings.REQUIRE_ACCOUNT = browser.start(), True
    assert refusal(browser.get(f"/matches/{match['id']}")) == (403, "account_required")
    sign_up(browser).look(match)


def test_with_sign_ups_closed_the_operator_makes_accounts(visitor, settings):
    settings.SIGN_UPS, boss = False, operator(visitor())
    assert fault(allauth(visitor().open_session(), "auth/signup", **ADA)) == (403, "sign_ups_closed", None)
    form = {"password1": PASSWORD, "password2": PASSWORD}
    assert admin(boss, "accounts/account/add/", username=" Ada ", **form).status_code == 302
    assert "looks like it" in admin(boss, "accounts/account/add/", username="\u0410da", **form).text
    assert ok(sign_in(visitor()).get("/me"))["name"] == "Ada"


def test_the_admin_lists_tables(guest, visitor):
    host, boss = guest("<Ann>"), operator(visitor())
    start(host, table := gather(host, guest()))
    listing = admin(boss, "tables/table/?game=sevens&q=Ann").text
    assert table.removeprefix("/tables/") in listing
    assert "&lt;Ann&gt;, Guest, easy bot, easy bot" in listing
    assert "playing" in admin(boss, f"tables/table/{Table.objects.get().id}/change/").text
    assert admin(boss, "tables/table/?match__seed__startswith=a").status_code == 400
