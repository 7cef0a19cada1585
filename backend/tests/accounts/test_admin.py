import subprocess
from unittest.mock import ANY

import pytest
from django.contrib.admin import site
from django.contrib.admin.models import LogEntry

from cardhall.accounts.models import Account
from cardhall.daily.models import Attempt
from cardhall.matches.models import Match
from cardhall.matches.state import MatchState
from cardhall.matches.turns import advance
from cardhall.players.models import Player
from tests.accounts.members import PASSWORD, admin, allauth, enter_admin, fault, operator, sign_in, sign_up
from tests.daily import field
from tests.factories import at_table, play_on
from tests.people import ok, refusal
from tests.scenes import ends_in_silence, next_named


@pytest.fixture
def boss(visitor):
    return operator(visitor())


def change(boss, person, **form):
    return admin(boss, f"players/player/{person.id}/change/", **form)


def log_page(boss, match):
    response = admin(boss, f"matches/match/{match['id']}/change/")
    assert response.status_code == 200
    return response.text


def test_only_staff_get_in_and_every_list_opens(ada, boss):
    assert admin(ada, "players/player/").status_code == 302
    ada.start()
    for model in site._registry:
        assert admin(boss, f"{model._meta.app_label}/{model._meta.model_name}/?q=a").status_code == 200


def test_a_rename_changes_the_username_and_cannot_take_anothers(ada, boss, visitor):
    assert "Somebody has that username" in change(boss, ada, name="OPERATOR").text
    assert "direction-changing" in change(boss, ada, name="a\u202eb").text
    assert change(boss, ada, name=" <i>Éva ").status_code == 302
    assert ok(sign_in(visitor(), "<i>éva").get("/me")) == {"id": ada.id, "name": "<i>Éva", "guest": False, "face": ANY}
    assert "<i>" not in admin(boss, "players/player/").text


def test_a_ban_shuts_the_player_out_and_strands_no_table(time_passes, visitor, guest):
    time_passes(to=field.NOON)
    ada, boss, friend = sign_up(visitor()), operator(visitor()), guest()
    field.play(ada)
    match = at_table(ada, friend, "easy", "easy")
    change(boss, ada, name="Ada", banned="on")
    credentials = {"username": "Ada", "password": PASSWORD}
    assert refusal(ada.get("/me")) == (403, "banned")
    assert refusal(visitor().post("/sign-in", json=credentials)) == (403, "banned")
    assert fault(allauth(visitor().open_session(), "auth/login", **credentials))[:2] == (403, "banned")
    advance(match["id"])
    assert (friend.look(match)["to_act"], friend.look(match)["host"], field.ranking(friend)) == ([1], 1, [])
    change(boss, ada, name="Ada")
    assert len(field.ranking(ada)) == 1


def test_the_list_says_how_many_were_banned(ada, boss):
    admin(boss, "players/player/", action="ban_players", _selected_action=ada.id)
    assert "Banned: 1." in admin(boss, "players/player/").text
    assert refusal(ada.get("/me")) == (403, "banned")


def test_a_ban_shuts_the_admin_too_so_nobody_can_ban_themselves(boss, visitor):
    change(boss, boss, name="Operator", banned="on")
    Account.objects.create_superuser("Deputy", password=PASSWORD)
    deputy = enter_admin(visitor(), "Deputy")
    admin(boss, "players/player/", action="ban_players", _selected_action=[boss.id, deputy.id])
    assert "Banned: 1." in admin(boss, "players/player/").text
    assert admin(deputy, "players/player/").status_code == 302
    assert "has been banned" in admin(deputy, "login/", username="Deputy", password=PASSWORD).text


def test_erasure_takes_the_name_out_of_the_admins_log(time_passes, visitor):
    time_passes(to=field.NOON)
    ada, guest, boss = sign_up(visitor()), visitor().open_session(), operator(visitor())
    field.play(ada)
    change(boss, guest, name="Ada as a guest")
    change(boss, ada, name="Ada")
    admin(boss, f"accounts/account/{Account.objects.get(username='Ada').id}/change/", email="")
    admin(boss, "daily/attempt/", action="strike", _selected_action=Attempt.objects.get().id)
    assert LogEntry.objects.filter(object_repr__contains="Ada").count() == 4
    sign_in(guest)
    admin(boss, f"players/player/{ada.id}/delete/", post="yes")
    assert list(LogEntry.objects.values_list("object_repr", flat=True)) == ["(deleted)"] * 5


def test_the_operator_sets_a_password_and_deletes_a_player(ada, boss, visitor):
    new, page = "quiet river stones", f"accounts/account/{Account.objects.get(username='Ada').id}"
    assert admin(boss, f"{page}/change/").status_code == 200
    admin(boss, f"{page}/password/", password1=new, password2=new, usable_password="true")
    sign_in(visitor(), password=new).start()
    assert admin(boss, f"players/player/{ada.id}/delete/", post="yes").status_code == 302
    assert (Player.objects.count(), Account.objects.count(), Match.objects.count()) == (1, 1, 0)


def test_the_log_is_read_only_and_keeps_its_secrets(me, boss):
    match = at_table(me, "medium", "medium", "medium", game="liverpool")
    state = play_on(match, until=lambda position: position.seq > 40)
    seed, page = state.match.seed, log_page(boss, match)
    assert "answered" in page
    assert not any(secret in page for secret in (seed, "&quot;pass&quot;", state.match.deals.get().deck[:11]))
    assert admin(boss, f"matches/match/?seed__startswith={seed[0]}").status_code == 400
    for action in ("change", "delete"):
        assert admin(boss, f"matches/match/{match['id']}/{action}/", post="yes").status_code == 403
    ok(me.post(f"/matches/{match['id']}/leave"))
    assert all(public in log_page(boss, match) for public in (seed, "&quot;pass&quot;"))


def test_a_dailys_log_is_secret_until_the_close(time_passes, visitor, me):
    time_passes(to=field.NOON)
    match, boss = field.play(me), operator(visitor())
    secrets = [MatchState.read(match["id"]).match.seed, "&quot;7D&quot;"]
    assert not any(secret in log_page(boss, match) for secret in secrets)
    time_passes(to=field.CLOSE)
    enter_admin(boss)
    assert all(secret in log_page(boss, match) for secret in secrets)


def test_an_admin_made_on_the_command_line_ends_a_players_stream_with_a_ban(stack):
    command = [*stack.program, "manage", "createsuperuser", "--no-input", "--username", "掌柜"]
    environment = {**stack.environment, "DJANGO_SUPERUSER_PASSWORD": PASSWORD}
    subprocess.run(command, env=environment, check=True, capture_output=True)
    boss, player = enter_admin(stack.visitor(-1), "掌柜"), stack.guest()
    with player.events(f"/matches/{player.turn(player.start())['id']}/events") as events:
        next_named(events, "match")
        admin(boss, "players/player/", action="ban_players", _selected_action=player.id)
        assert ends_in_silence(events)
    assert refusal(player.get("/me")) == (403, "banned")
