"""One of everything, and every kind of caller, for the tests that go over all routes."""

from contextlib import contextmanager
from datetime import timedelta
from types import SimpleNamespace
from unittest.mock import patch

import httpx
from django.db import transaction
from django.test import override_settings
from django.utils import timezone

from cardhall.accounts.addresses import confirmation_key
from cardhall.accounts.models import Account
from cardhall.daily import days
from cardhall.matches import actions, seats
from cardhall.matches.models import Match
from cardhall.matches.writer import locked_match
from cardhall.players.models import Player, Token, issue_token
from cardhall.ratings import seeking
from cardhall.ratings.results import count_due
from cardhall.reviews.pricing import price_due
from cardhall.reviews.tasks import work_on_next
from tests.clock import stopped_clock
from tests.factories import play_on
from tests.people import Person, ok
from tests.positions import seed_of

PASSWORD = "seven of diamonds"


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@contextmanager
def without_chance():
    """Known deals, a hall that sends mail, and a clock that stays at noon, since midnight would bring another Daily."""
    with (
        patch.object(actions, "new_seed", lambda: seed_of(0)),
        patch.object(days, "new_seed", lambda: seed_of(1)),
        override_settings(SENDS_MAIL=True),
        stopped_clock(timezone.now().replace(hour=12)),
    ):
        yield


def build(application):
    def person(like=None):
        credentials = {"headers": like.headers, "cookies": dict(like.cookies)} if like else {}
        return Person(transport=httpx.WSGITransport(application), **credentials)

    def account(name):
        made = ok(person().post("/sign-up", json={"username": name, "password": PASSWORD}), 201)
        return person().use_token(made["token"], made["player"]["id"])

    nobody, host = person(), person()
    seated, outsider, banned, absent = account("Bo"), account("Eve"), account("Mal"), person().become_guest("Cleo")
    for browser in (nobody, host):
        ok(browser.get("/session"))
    ok(host.post(host.origin + "/_allauth/browser/v1/auth/signup", json={"username": "Ada", "password": PASSWORD}))
    token, secret = issue_token(Player.objects.get(id=seated.id))
    Token.objects.filter(id=token.id).delete()
    revoked = person().use_token(secret, seated.id)

    things = set_scenes(host, seated, banned, absent)
    watcher = account("Gran")
    for table in ("waiting", "playing", "played"):
        ok(watcher.post(f"/tables/{things[table]}/watch"))
    ok(seated.post(f"/tables/{things['playing']}/messages", json={"text": "Whose turn is it?"}), 201)
    ok(seated.post("/tables", json={"game": "durak", "listed": True}), 201)
    circle = ok(host.post("/circles", json={"name": "Family"}), 201)
    things["circle"] = ok(seated.post(f"/circle-links/{circle['code']}/join"))
    things |= rate_some(host, person)
    things["confirmation_key"] = confirmation_key(Account.objects.get(username="Ada"))
    things["watcher_id"] = watcher.id
    things["transfer_code"] = ok(person().open_session().post("/me/transfer-code"), 201)["code"]
    Player.objects.filter(id=banned.id).update(banned=True)
    callers = {"nobody": nobody, "guest": person().open_session(), "outsider": outsider, "seated": seated}
    callers |= {"host": host, "revoked": revoked, "banned": banned, "watcher": watcher, "program": things["robot"]}
    # A copy each time, since a call may change a browser's cookies.
    return SimpleNamespace(**things, roles=list(callers)[:-1], caller=lambda role: person(like=callers[role]))


def rate_some(host, person):
    made = ok(host.post("/me/programs", json={"name": "Robot"}), 201)
    robot = person().use_token(made["token"], made["id"])
    ok(robot.post("/ladders/macao/seek"), 204)
    with patch("random.shuffle"), patch.object(seeking, "BOTS_AFTER", timedelta()):
        seeking.pair_due()
    play_on(ok(robot.post("/ladders/macao/seek")))
    play_on(rated := ok(host.post("/matches", json={"game": "macao", "rated": True}), 201))
    count_due()
    return {"robot": robot, "rated": rated}


def set_scenes(host, *friends):
    def table(game, people, start=True):
        code = ok(host.post("/tables", json={"game": game}), 201)["code"]
        for friend in people:
            ok(friend.post(f"/tables/{code}/join"))
        return code, {"id": start and ok(host.post(f"/tables/{code}/start"))["match_id"]}

    (waiting, _), (playing, match), (played, finished) = (
        table("liverpool", friends[:2], start=False),
        table("sevens", friends),
        table("sevens", friends),
    )
    play_on(match, until=lambda position: position.to_act == (0,) and len(position.deal.table) > 8)
    with locked_match(match["id"]) as writer:
        seats.go_away(writer, writer.state.seats[3])
    Match.objects.filter(id=match["id"]).update(hints_allowed=True, waiting_since=timezone.now() - timedelta(minutes=2))

    play_on(finished, level="easy")
    ok(host.get(f"/matches/{finished['id']}/review"), 202)
    price_due()
    with patch("cardhall.games.sevens.coach.SevensCoach.work_a_match", 1_000):
        while work_on_next():
            pass

    deals = ok(host.get(f"/matches/{finished['id']}/review"))["deals"]

    date = ok(host.get("/daily/sevens"))["date"]
    play_on(ok(host.post(f"/daily/sevens/{date}/attempt"), 201))
    price_due()
    return {
        "match": host.look(match),
        "finished": finished,
        "mistake": next(note for deal in deals for note in deal["notes"] if note["mistake"]),
        "waiting": waiting,
        "playing": playing,
        "played": played,
        "date": date,
        "token_id": ok(host.post("/me/tokens", json={"name": "Laptop"}), 201)["id"],
        "seat_secret": ok(host.post(f"/tables/{playing}/seat-links", json={"seat": 3}), 201)["secret"],
    }
