import pytest
from django.contrib.sessions.models import Session

from cardhall.players.models import Player, Token
from tests.people import ok, refusal

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def test_a_guest_gets_a_token_and_no_cookie(visitor):
    client = visitor()
    response = client.post("/guests", json={"name": "Ada"})
    token, player = ok(response, 201).values()
    assert "set-cookie" not in response.headers
    assert ok(client.use_token(token, player["id"]).get("/me")) == {**player, "name": "Ada", "guest": True}


def test_only_a_hash_of_the_token_is_stored(me):
    assert me.headers["Authorization"].split()[1] not in str(list(Token.objects.values()))


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer nonsense", "Basic YTpi"])
def test_without_valid_credentials_the_answer_is_401(visitor, header):
    response = visitor().get("/me", headers={"Authorization": header})
    assert refusal(response) == (401, "not_authenticated")
    assert response.headers["WWW-Authenticate"] == "Bearer"


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("  Ada   Lovelace ", "Ada Lovelace"),
        ("Zoe\u0308", "Zoë"),
        ("小明", "小明"),
        ("می\u200cخواهم", "می\u200cخواهم"),
        (f"Rab {SCOTLAND}", f"Rab {SCOTLAND}"),
        ("👩\u200d👩\u200d👧 ❤\ufe0f", "👩\u200d👩\u200d👧 ❤\ufe0f"),
        ("\u200fדנה\u200f", "דנה"),
        ("\u2068An\u00adna\u200b\u2069 ", "Anna"),
        ("<b>=1+1</b>'; --", "<b>=1+1</b>'; --"),
    ],
)
def test_names_are_trimmed_and_normalised_and_stay_text(me, given, kept):
    assert ok(me.patch("/me", json={"name": given}))["name"] == kept == ok(me.get("/me"))["name"]


@pytest.mark.parametrize(
    "name", ["", " ", "a\x00b", "a\nb", "a\u202eb", "a\u2066b", "a\U000e0067", "\u3164", "\u200d", "x" * 31, 7]
)
def test_bad_names_are_refused(me, name):
    assert refusal(me.patch("/me", json={"name": name})) == (400, "malformed")
    assert refusal(me.post("/guests", json={"name": name})) == (400, "malformed")


def test_a_browser_becomes_one_guest_however_often_it_asks(visitor):
    browser = visitor()
    assert ok(browser.get("/session")) == {"player": None}
    first = browser.open_session().id
    assert browser.open_session().id == first == ok(browser.get("/me"))["id"]
    assert Player.objects.count() == 1


def test_a_guests_cookie_lasts_a_rolling_year(visitor, time_passes):
    browser = visitor().open_session()
    for _ in range(3):
        time_passes(days=300)
        response = browser.get("/me")
        assert ok(response)["id"] == browser.id
        assert "Max-Age=31622400" in response.headers["set-cookie"]
        assert "HttpOnly" in response.headers["set-cookie"]
    assert Session.objects.count() == 1
    time_passes(days=367)
    assert refusal(browser.get("/me")) == (401, "not_authenticated")


def test_a_cookie_without_the_csrf_token_is_refused_for_guests_too(visitor):
    forged = {"X-CSRFToken": ""}
    assert refusal(visitor().post("/session", headers=forged)) == (403, "csrf_failed")
    browser = visitor().open_session()
    new = {"game": "sevens", "bots": ["easy"] * 3}
    assert refusal(browser.post("/matches", json=new, headers=forged)) == (403, "csrf_failed")
    assert refusal(browser.post("/matches", json=new, headers={"Origin": "http://other.test"})) == (403, "csrf_failed")
    assert browser.all_of("/matches") == []


@pytest.mark.once
def test_a_long_run_of_accents_is_refused_unread(visitor, monkeypatch):
    monkeypatch.setattr("cardhall.players.names.unicodedata", None)
    body = '{"name": "a' + "\u0301" * 16000 + "\u0316" * 16000 + '"}'
    assert refusal(visitor().post("/guests", content=body)) == (400, "malformed")
