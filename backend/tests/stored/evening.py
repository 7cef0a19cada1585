"""Fills the environment's database with an evening's play, and prints what a later release must find there."""

import json
import os
import secrets
from datetime import UTC, datetime, timedelta
from random import Random
from unittest.mock import patch

import httpx
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application

from tests.people import Person, ok
from tests.stored.clock import set_clock
from tests.stored.summary import accuracies_of, marks_of, summary_of

EVENING = datetime(2026, 1, 1, 20, tzinfo=UTC)
MESSAGE = "轮到你了 🙂"
ACCOUNT = {"username": "Ada", "password": "seven of diamonds"}
RATED = {"game": "sevens", "rated": True}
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
    from cardhall.ratings import seeking
    from cardhall.ratings.results import count_due
    from cardhall.reviews.pricing import price_due
    from cardhall.reviews.tasks import work_on_next
    from tests.factories import play_on
    from tests.games.solo import Device
    from tests.tables.scenes import gather, start

    def visitor():
        return Person(transport=httpx.WSGITransport(application))

    def finish(match):
        return summary_of(json.loads(record_of(play_on(match))))

    def leave_in_last_deal(match):
        play_on(match, is_in_last_deal)

    def leave_with_orders(match, **orders):
        """Ada has a choice that no order makes, so her orders are still waiting when the data is opened."""
        play_on(match, lambda position: is_in_last_deal(position) and has_choice(position, seat=0))
        ok(ada.put(f"/matches/{match['id']}/orders", json=orders))
        return f"/matches/{match['id']}/orders"

    def rematch(table):
        return {"id": ok(ada.post(f"{table}/rematch", json={}))["match_id"]}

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
    orders = [leave_with_orders(ada.start("liverpool", ["easy", "medium", "medium"]), buy=["7H", "9S"])]

    by_day = gather(ada, guest, name="Sunday cards", options={"deals": 1}, turn_seconds=3 * 24 * 60 * 60)
    play_on(start(ada, by_day))
    ok(ada.post(f"{by_day}/seasons", json={"name": "Winter", "ending": 1}), 201)
    play_on(rematch(by_day))
    orders.append(leave_with_orders(rematch(by_day), forced=True))

    rated = ok(ada.post("/matches", json=RATED), 201)
    finished[rated["id"]] = finish(rated)
    program = ok(ada.post("/me/programs", json={"name": "Robot"}), 201)
    robot = visitor().use_token(program["token"], program["id"])
    ok(robot.post("/ladders/sevens/seek"), 204)
    with patch.object(seeking, "BOTS_AFTER", timedelta()):
        seeking.pair_due()
    ladder_match = ok(robot.post("/ladders/sevens/seek"))
    program["finished"] = {ladder_match["id"]: finish(ladder_match)}
    count_due()
    leave_in_last_deal(ok(ada.post("/matches", json=RATED), 201))

    device = Device("liverpool", ["easy", "medium"])
    device.play(hinted=True)
    imported = ok(ada.post("/matches/imported", json=device.finish() | {"take_backs": 2}), 201)
    finished[imported["id"]] = summary_of(device.last["ending"]["record"])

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
    price_due()

    paths = ["/me/ratings", f"/matches/{rated['id']}/rating", "/me/programs", f"/programs/{program['id']}/matches"]
    paths += [*orders, f"{by_day}/seasons", f"/matches/{imported['id']}"]
    return {
        "made_at": EVENING.isoformat(),
        "account": ACCOUNT,
        "token": token,
        "guest_cookies": dict(guest.cookies),
        "finished": finished,
        "unfinished": 5 + len(VARIANTS),
        "messages": [MESSAGE],
        "circles": {circle["id"]: ["Ada", "Zoë"]},
        "table": table,
        "review": review,
        "daily": daily,
        "daily_score": finished[match["id"]]["totals"][0],
        "daily_stars": {key: ok(ada.get(daily))[key] for key in ("stars", "accuracy_percent")},
        "accuracies": accuracies_of(ada),
        "marks": marks_of(ok(ada.get(review))),
        "program": program,
        "orders": orders,
        "by_day": by_day,
        "answers": {path: ok(ada.get(path)) for path in paths},
    }


def is_in_last_deal(position):
    return position.number == position.rules.deals and len(position.log) > 12


def has_choice(position, seat):
    return position.to_act == (seat,) and not position.in_window and len(position.legal_moves(seat)) > 1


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
