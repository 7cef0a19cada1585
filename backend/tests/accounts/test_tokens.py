from datetime import datetime

import pytest
from django.utils import timezone

from cardhall.accounts import tokens
from cardhall.players.models import Token
from tests.accounts.members import PASSWORD, allauth, sign_in, sign_up, with_token
from tests.people import ok, refusal
from tests.scenes import ends_in_silence, next_named

MANAGING = ["GET /me/tokens", "POST /me/tokens", "GET /me/account", "PUT /me/email"]


def test_a_token_is_shown_once_listed_and_revoked(ada, visitor):
    bot = with_token(visitor(), ada, "My bot")
    assert ada.look(bot.start())["seat"] == 0
    [listed] = ada.all_of("/me/tokens")
    assert (listed["id"], listed["name"], bool(listed["used_on"])) == (bot.token_id, "My bot", True)
    assert bot.headers["Authorization"].split()[1] not in str([listed, *Token.objects.values()])
    assert refusal(sign_up(visitor(), "Bo").delete(f"/me/tokens/{bot.token_id}")) == (404, "not_found")
    ok(ada.delete(f"/me/tokens/{bot.token_id}"), 204)
    assert refusal(bot.get("/me")) == (401, "not_authenticated")


def test_a_token_cannot_manage_the_account(ada, visitor):
    bot = with_token(visitor(), ada)
    body = {"name": "more", "email": None, "password": PASSWORD}
    for route in [*MANAGING, "GET /me/export", "POST /me/erase", f"DELETE /me/tokens/{bot.token_id}"]:
        assert refusal(bot.request(*route.split(), json=body)) == (403, "cookie_required"), route
    changed = allauth(bot, "account/password/change", current_password=PASSWORD, new_password="quiet river stones")
    assert changed.status_code == 401


def test_a_guest_has_no_account_to_manage(visitor):
    browser = visitor().open_session()
    for route in MANAGING:
        assert refusal(browser.request(*route.split(), json={"name": "bot"})) == (403, "account_required"), route


def test_named_tokens_are_capped_and_those_from_signing_in_make_room(ada, visitor, monkeypatch):
    monkeypatch.setattr(tokens, "MOST_OF_EACH_KIND", 2)
    named = [with_token(visitor(), ada) for _ in range(2)]
    assert refusal(ada.post("/me/tokens", json={"name": "third"})) == (409, "too_many_tokens")
    made = [ok(visitor().post("/sign-in", json={"username": "Ada", "password": PASSWORD}), 201) for _ in range(3)]
    clients = [visitor().use_token(each["token"], ada.id) for each in made]
    assert [client.get("/me").status_code for client in named + clients] == [200, 200, 401, 200, 200]


ENDINGS = {
    "revoked": lambda owner, client: owner.delete(f"/me/tokens/{client.token_id}"),
    "erased": lambda owner, client: owner.post("/me/erase", json={"password": PASSWORD}),
    "signed out": lambda owner, client: allauth(client, "auth/session", "DELETE"),
    "new password": lambda owner, client: allauth(
        owner, "account/password/change", current_password=PASSWORD, new_password="quiet river stones"
    ),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_stream_ends_with_its_credentials(stack, ending):
    owner = sign_up(stack.visitor(-1), ending)
    client = with_token(stack.visitor(), owner) if ending == "revoked" else sign_in(stack.visitor(), ending)
    match = owner.turn(owner.start())
    with client.events(f"/matches/{match['id']}/events") as events:
        next_named(events, "match")
        ENDINGS[ending](owner, client)
        assert ends_in_silence(events)
    assert client.get("/me").status_code == 401


def test_a_tokens_last_use_has_the_right_date_in_every_time_zone(ada, visitor, time_passes):
    time_passes(to=timezone.now().replace(hour=9, minute=55), days=1)
    bot = with_token(visitor(), ada)
    ok(bot.get("/me"))
    time_passes(minutes=10)  # Past midnight at UTC+14.
    ok(bot.get("/me"))
    assert datetime.fromisoformat(ada.all_of("/me/tokens")[0]["used_at"]) == timezone.now()
