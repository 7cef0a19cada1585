"""Fills the environment's database with an evening's play, and prints what a later release must find there."""

import json
import os
import secrets
from datetime import UTC, datetime
from random import Random

import httpx
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application

from tests.people import Person, ok
from tests.stored.clock import set_clock
from tests.stored.summary import summary_of

EVENING = datetime(2026, 1, 1, 20, tzinfo=UTC)
MESSAGE = "轮到你了 🙂"
ACCOUNT = {"username": "Ada", "password": "seven of diamonds"}
# Each with a number of bots, and options that are not the defaults.
VARIANTS = {
    "sevens": (5, {"deals": 2}),
    "liverpool": (2, {"deals": 2}),
    "durak": (1, {"deals": 2, "transfer": True}),
    "president": (4, {"deals": 2}),
    "cheat": (2, {"deals": 2}),
    "macao": (3, {"deals": 2}),
}


def play(application):
    from cardhall.daily.tasks import set_par
    from cardhall.players.models import Player, issue_token
    from cardhall.reviews.tasks import work_on_next
    from tests.factories import play_on

    def visitor():
        return Person(transport=httpx.WSGITransport(application))

    def finish(match):
        return summary_of(json.loads(record_of(play_on(match))))

    def leave_in_last_deal(match):
        play_on(match, lambda position: position.number == position.rules.deals and len(position.log) > 12)

    ada, guest, other = visitor().open_session(), visitor().open_session("小明"), visitor().open_session()
    ok(ada.post(ada.origin + "/_allauth/browser/v1/auth/signup", json=ACCOUNT | {"email": "ada@example.org"}))
    ok(other.post(other.origin + "/_allauth/browser/v1/auth/signup", json=ACCOUNT | {"username": "Zoë"}))
    token, finished = issue_token(Player.objects.get(id=ada.id), "My bot")[1], {}

    for game, (bots, options) in VARIANTS.items():
        match = ada.start(game, ["medium"] * bots, options=options)
        finished[match["id"]] = finish(match)
        leave_in_last_deal(guest.start(game, ["easy"] * bots, options=options))

    for game in ("liverpool", "sevens"):
        match = ada.start(game, ["easy", "medium", "hard"])
        finished[match["id"]] = finish(match)
    ok(ada.get(review := f"/matches/{match['id']}/review"), 202)
    while work_on_next():
        pass
    leave_in_last_deal(ada.start("liverpool", ["easy", "medium", "medium"]))

    table = "/tables/" + ok(ada.post("/tables", json={"game": "sevens"}), 201)["code"]
    ok(guest.post(f"{table}/join", json={}))
    for level in ("easy", "hard"):
        ok(ada.post(f"{table}/bots", json={"level": level}))
    leave_in_last_deal({"id": ok(ada.post(f"{table}/start", json={}))["match_id"]})

    ok(guest.post(f"{table}/messages", json={"text": MESSAGE}), 201)
    circle = ok(ada.post("/circles", json={"name": "Family"}), 201)
    ok(other.post(f"/circle-links/{circle['code']}/join"))

    daily = f"/daily/sevens/{EVENING.date()}"
    match = ok(ada.post(f"{daily}/attempt", json={}), 201)
    finished[match["id"]] = finish(match)
    leave_in_last_deal(ok(guest.post(f"{daily}/attempt", json={}), 201))
    set_par()

    return {
        "made_at": EVENING.isoformat(),
        "account": ACCOUNT,
        "token": token,
        "guest_cookies": dict(guest.cookies),
        "finished": finished,
        "unfinished": 3 + len(VARIANTS),
        "messages": [MESSAGE],
        "circles": {circle["id"]: ["Ada", "Zoë"]},
        "table": table,
        "review": review,
        "daily": daily,
        "daily_score": finished[match["id"]]["totals"][0],
    }


def record_of(state):
    state.match.reveal_at = None  # In memory only: the Daily has not closed.
    return state.record().model_dump_json()


if __name__ == "__main__":
    set_clock(EVENING)
    secrets.token_bytes = Random(0).randbytes
    os.environ["DJANGO_SETTINGS_MODULE"] = "cardhall.server.settings"
    wsgi = get_wsgi_application()
    call_command("migrate", verbosity=0)
    print(json.dumps(play(wsgi), indent=2, ensure_ascii=False))
