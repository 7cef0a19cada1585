"""A match that was played on a device joins its player's history."""

import json
from copy import deepcopy
from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from cardhall.matches import imports
from cardhall.matches.models import Match
from cardhall.matches.views import imports as view
from cardhall.reviews.pricing import price_due
from cardhall.reviews.tasks import work_on_next
from tests.games.solo import Device, ask, short_record
from tests.people import ok, refusal
from tests.positions import vectors

ROUTE = "/matches/imported"


def send(person, record=None, **more):
    return person.post(ROUTE, json={"record": record or short_record(), "seat": 0, **more})


def test_the_server_stores_the_log_and_gives_the_review_that_the_device_had(me):
    device = Device(seed=3)
    device.play(hinted=True)
    ending = device.finish()
    match = ok(me.post(ROUTE, json=ending | {"take_backs": 2}), 201)
    assert (match["id"], match["kind"], match["take_backs"]) == (device.match["id"], "device", 2)
    assert (match["status"], match["rated"], match["totals"]) == ("finished", False, device.match["totals"])

    path = f"/matches/{match['id']}"
    log = [entry | {"at": None} for entry in me.all_of(f"{path}/log")]
    assert log == [frame["entry"] for frame in device.frames]
    assert ok(me.get(f"{path}/record"))["deals"] == ending["record"]["deals"]
    assert me.all_of(f"{path}/frames", reveal=True)[0]["hands"]

    me.get(f"{path}/review")
    price_due()
    work_on_next()
    review = ask("price", save=device.save) | {"deals": [ask("review", save=device.save, deal=1)]}
    assert ok(me.get(f"{path}/review")) == review
    mistakes = [note["seq"] for note in review["deals"][0]["notes"] if note["mistake"]]
    assert sorted(each["seq"] for each in me.all_of(f"{path}/mistakes")) == mistakes != []
    (row,) = me.all_of("/matches")
    assert (row["kind"], row["hints"], row["take_backs"], row["accuracy"]) == ("device", 1, 2, review["accuracy"])
    assert me.all_of("/me/ratings") == []


def test_a_match_is_stored_once_for_each_player_and_shown_to_no_other(me, guest):
    first, other = ok(send(me), 201), guest()
    assert ok(send(me))["id"] == first["id"]
    assert other.get(f"/matches/{first['id']}").status_code == 404
    assert ok(send(other), 201)["id"] != first["id"]
    assert [len(each.all_of("/matches")) for each in (me, other)] == [1, 1]


def test_a_browser_sends_a_match_by_its_cookie(visitor):
    ok(send(visitor().open_session()), 201)


def test_other_play_of_the_same_seed_is_another_match(me):
    ok(send(me), 201)
    other = Device("durak", ["easy"]).finish(hinted=True)["record"]
    match = ok(send(me, other), 201)
    spelt_out = other | {"options": other["options"] | {"first_bout": 6}}
    assert ok(send(me, spelt_out))["id"] == match["id"]


def test_a_match_goes_only_to_whoever_played_it(me, guest):
    assert refusal(send(guest(), player=me.id)) == (409, "wrong_player")
    assert not Match.objects.exists()
    ok(send(me, player=me.id), 201)


def test_an_unfinished_match_on_the_server_is_left_alone(me):
    playing = me.start("durak")
    ok(send(me), 201)
    assert me.look(playing)["status"] == "playing"


def wrong_total(record):
    record["totals"][0] += 1


def lost_move(record):
    del record["deals"][0]["moves"][0]


def unknown_move(record):
    record["deals"][0]["moves"][1]["move"] = {"type": "\x00"}


def abandoned(record):
    record["status"] = "abandoned"


def another_person(record):
    record["seats"][1]["bot"] = None


def other_seed(record):
    record["seed"] = "0" * 64


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (wrong_total, "totals: the record has"),
        (lost_move, "deal 1, move 1: it is not the turn"),
        (unknown_move, "deal 1, move 2"),
        (abandoned, "was not finished"),
        (another_person, "seats.1.bot"),
        (other_seed, "the commitment"),
    ],
)
def test_a_wrong_record_is_refused_with_its_cause_even_after_the_right_one(me, spoil, cause):
    ok(send(me), 201)
    spoil(record := deepcopy(short_record()))
    response = send(me, record)
    assert refusal(response) == (422, "invalid_record")
    assert cause in response.json()["detail"]
    assert Match.objects.count() == 1


@pytest.mark.parametrize("more", [{"seat": 2}, {"seat": -1}, {"hints": [10**6]}, {"take_backs": -1}])
def test_a_wrong_field_is_named(me, more):
    response = send(me, **more)
    assert (refusal(response), response.json()["params"]["field"]) == ((400, "malformed"), *more)


def test_a_devices_clock_dates_the_match_within_reason(me):
    def age(seed, started_at):
        match = ok(send(me, Device("durak", ["easy"], seed).finish()["record"], started_at=started_at), 201)
        return round((timezone.now() - datetime.fromisoformat(match["created_at"])) / timedelta(days=1))

    two_days_ago = (timezone.now() - timedelta(days=2)).isoformat()
    assert [age(1, two_days_ago), age(2, "9999-12-31T23:59:59-23:00"), age(3, "1970-01-01T00:00:00Z")] == [2, 0, 365]


def test_a_long_record_fits_and_the_limits_come_before_any_work(me, monkeypatch):
    def is_solo(record):
        return record["game"] == "liverpool" and record["status"] == "finished"

    record = max(filter(is_solo, vectors("records")), key=lambda record: len(json.dumps(record)))
    record = record | {"seats": [{"name": "", "bot": "easy"}] * len(record["seats"])}
    assert len(json.dumps(record)) > 64 * 1024
    ok(send(me, record, seat=2), 201)

    monkeypatch.setattr(imports, "replay_record", None)
    too_long = send(me, record, padding="x" * 500_000)
    assert (refusal(too_long), too_long.json()["params"]) == ((413, "too_large"), {"limit": 500_000})
    monkeypatch.setattr(view, "IMPORTS", view.IMPORTS._replace(times=0))
    assert refusal(send(me, record)) == (429, "too_often")
