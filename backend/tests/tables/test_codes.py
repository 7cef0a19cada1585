from urllib.parse import quote

import pytest

from cardhall.tables.codes import ALPHABET, new_code, read_code
from cardhall.tables.visits import GUESSES_A_PLAYER, GUESSES_AN_ADDRESS
from tests.people import ok, refusal


def test_codes_avoid_look_alikes():
    assert not set(ALPHABET) & set("0OQ1IL2Z5S6G8BUV")
    assert read_code(code := new_code()) == code


@pytest.mark.parametrize(
    "typed",
    [
        "kmnp34wx",
        " KMNP 34WX\n",
        "KMNP-34WX",
        "kmnp — 34wx",
        "ＫＭＮＰ－３４ｗｘ",
        "KMNP\u3000ー34WX\u200b",
        "https://cards.example.org/t/KMNP34WX",
        "192.168.1.5:8000/t/kmnp34wx/?from=chat#top",
        "Come and play: http://cards.example.org/t/KMNP34WX. See you!",
        "http://cards.example.org/t/KMNP%2034WX",
        *(f"KMNP34WX{glued}" for glued in (".", "),", "。快来", "、よろしく", "!🙂", "؟", "’s", "/", " see you")),
        "http://cards.example.org/t/KMNP34WXthen",
    ],
)
def test_a_code_is_read_however_it_was_typed(typed):
    assert read_code(typed) == "KMNP34WX"


@pytest.mark.parametrize("typed", ["", "KMNP34W", "KMNP34WXX", "KMNP34W0", "KMNP34W\x00", "http://example.org/t/"])
def test_anything_else_is_no_code(typed):
    assert read_code(typed) is None


def test_the_routes_forgive_too(me, table):
    shown = ok(me.get(table))
    for typed in (f"{shown['code'][:4]} - {shown['code'][4:]}".lower(), shown["invite_url"], f"{shown['code']}."):
        assert ok(me.post(f"/tables/{quote(typed, safe='')}/join"))["code"] == shown["code"]


@pytest.mark.parametrize("code", ["KMNP34WX", "nonsense", "%00"])
def test_an_unknown_table_says_so(me, code):
    assert refusal(me.get(f"/tables/{code}")) == (404, "unknown_table")
    assert refusal(me.post(f"/tables/{code}/join")) == (404, "unknown_table")


@pytest.fixture
def one_window(monkeypatch):
    monkeypatch.setattr("cardhall.api.limits.Rate.key", lambda rate, who: f"{rate.name}:{who}")


def test_one_guesser_is_stopped_and_the_classroom_is_not(one_window, table, stranger, guest):
    for _ in range(GUESSES_A_PLAYER.times):
        assert stranger.get("/tables/KMNP34WX").status_code == 404
    assert refusal(stranger.get("/tables/KMNP34WX")) == (429, "too_often")
    assert refusal(stranger.post(f"{table}/join")) == (429, "too_often")
    ok(guest().post(f"{table}/join"))


def test_an_address_runs_out_of_guesses_but_the_seated_play_on(one_window, table, friend, visitor):
    for _ in range(GUESSES_AN_ADDRESS.times - 1):
        GUESSES_AN_ADDRESS.spend("127.0.0.1")
    assert visitor().get("/tables/KMNP34WX").status_code == 404
    assert refusal(visitor().get(table)) == (429, "too_often")
    ok(friend.get(table))
    ok(visitor(remote_addr="192.0.2.7").get(table))
