import json

import pytest

from cardhall.accounts.models import Account
from cardhall.accounts.moderation import ban
from cardhall.accounts.tasks import purge_idle_guests
from cardhall.cli import main
from cardhall.matches.models import Deal, Match, Move
from cardhall.matches.state import MatchState
from cardhall.matches.turns import advance
from cardhall.players.models import ErasedBan, Player, Token
from tests.accounts.members import PASSWORD, allauth, fault, sign_in, sign_up, with_token
from tests.daily import field
from tests.factories import at_table, play_on, seat
from tests.people import ok, refusal


def erase(person):
    ok(person.post("/me/erase", json={"password": PASSWORD}), 204)


def test_the_export_holds_the_account_and_records_that_verify(ada, visitor, tmp_path):
    bot = with_token(visitor(), ada)
    code = ok(ada.post("/tables", json={"game": "sevens"}), 201)["code"]
    older, newer = ada.start(), ada.start(replace=True)
    play_on(newer)
    first = ok(ada.get("/me/export", params={"limit": 1}))
    second = ok(ada.get(first["next"]))
    assert (first["player"]["name"], first["player"]["email"]) == ("Ada", "ada@example.org")
    assert (first["tokens"][0]["id"], first["tables"][0]["code"], second["next"]) == (bot.token_id, code, None)
    matches = first["matches"] + second["matches"]
    assert [match["id"] for match in matches] == [newer["id"], older["id"]]
    assert matches[0]["record"] == ok(ada.get(f"/matches/{newer['id']}/record"))
    assert Token.objects.get().digest not in json.dumps(first)
    (file := tmp_path / "records").write_text("\n".join(json.dumps(match["record"]) for match in matches))
    assert main(["verify", str(file)]) == 0


def test_the_export_holds_no_secret_seed_and_no_card(time_passes, visitor):
    time_passes(to=field.NOON)
    ada = sign_up(visitor())
    daily = field.play(ada)
    ada.start("liverpool")
    response = ada.get("/me/export")
    assert [match["record"] for match in ok(response)["matches"]] == [None, None]
    assert ok(response)["dailies"][0]["score"] == daily["totals"][0]
    assert not any(secret in response.text for secret in ['"7D"', *Match.objects.values_list("seed", flat=True)])
    time_passes(to=field.CLOSE)
    assert ok(ada.get("/me/export"))["matches"][1]["record"]["seed"] == Match.objects.get(id=daily["id"]).seed


def test_deleting_takes_the_password_and_then_everything(time_passes, visitor):
    time_passes(to=field.NOON)
    ada = sign_up(visitor())
    bot = with_token(visitor(), ada)
    field.play(ada)
    ada.start()
    play_on(seat(ada, "easy", "easy", "easy"))
    table = f"/tables/{ok(ada.post('/tables', json={'game': 'liverpool'}), 201)['code']}"
    for step in ("bots", "bots", "start"):
        ok(ada.post(f"{table}/{step}", json={"level": "easy"}))
    assert refusal(ada.post("/me/erase", json={})) == (403, "wrong_password")
    erase(ada)
    assert (ok(ada.get("/session")), bot.get("/me").status_code) == ({"player": None}, 401)
    assert [model for model in (Account, Player, Token, Match, Deal, Move) if model.objects.exists()] == []
    assert field.ranking(visitor()) == []
    assert sign_up(visitor()).id != ada.id


@pytest.mark.parametrize("arrive", ["open_session", "become_guest"])
def test_a_guest_can_export_and_delete_their_data_too(visitor, arrive):
    guest = getattr(visitor(), arrive)()
    match = guest.start()
    assert [each["id"] for each in ok(guest.get("/me/export"))["matches"]] == [match["id"]]
    ok(guest.post("/me/erase", json={}), 204)
    assert (Player.objects.count(), Match.objects.count()) == (0, 0)


@pytest.mark.parametrize("is_guest", [True, False])
def test_a_banned_player_can_export_and_erase_and_their_browser_stays_banned(visitor, time_passes, is_guest):
    browser = visitor().open_session() if is_guest else sign_up(visitor())
    browser.start()
    ban(Player.objects.get())
    if not is_guest:
        ok(allauth(browser := visitor(), "auth/login", username="Ada", password=PASSWORD))
    assert browser.get("/me").json()["params"] == {"player": "guest" if is_guest else "account"}
    assert len(ok(browser.get("/me/export"))["matches"]) == 1
    erase(browser)
    assert (Player.objects.count(), Account.objects.count(), Match.objects.count()) == (0, 0, 0)
    assert refusal(browser.post("/session", json={})) == (403, "banned")
    assert fault(allauth(browser, "auth/signup", username="Again", password=PASSWORD))[:2] == (403, "banned")
    assert sign_up(visitor(), "Sister").id == sign_in(browser, "Sister").id
    time_passes(days=368)
    purge_idle_guests()
    assert not ErasedBan.objects.exists()


def test_others_finished_matches_stay_whole_with_the_seat_anonymous(ada, me, visitor):
    play_on(match := at_table(ada, me, "easy", "easy"))
    ok(ada.put(f"/matches/{match['id']}/sharing"))
    before = ok(me.get(f"/matches/{match['id']}/record"))
    erase(ada)
    before["seats"][0]["name"] = ""
    assert ok(me.get(f"/matches/{match['id']}/record")) == before
    assert visitor().get(f"/matches/{match['id']}").status_code == 401


def test_others_matches_in_play_go_on(ada, me):
    code = ok(ada.post("/tables", json={"game": "liverpool"}), 201)["code"]
    ok(me.post(f"/tables/{code}/join", json={}))
    ok(ada.post(f"/tables/{code}/bots", json={"level": "easy"}))
    match = {"id": ok(ada.post(f"/tables/{code}/start", json={}))["match_id"]}
    erase(ada)
    for _ in range(6):
        advance(match["id"])
        me.move(seen := me.look(match))
    assert (seen["host"], seen["seats"][0]["bot"]) == (1, "medium")
    assert MatchState.read(match["id"]).seats[0].player is None
