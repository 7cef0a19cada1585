import hashlib
from datetime import date

import pytest
from django.conf import settings
from django.utils import timezone

from cardhall.daily import days, tasks
from cardhall.daily.models import Daily
from cardhall.games.registry import games, load_game
from cardhall.server.celery import app
from tests.daily.field import CLOSE, DAILY, DATE, MIDNIGHT, start, the_daily
from tests.people import ok, refusal
from tests.stack import BACKEND

ROUTES = ["", "/leaderboard", "/result"]


@pytest.mark.parametrize("game", games())
def test_the_first_request_makes_the_daily_and_needs_no_credentials(visitor, noon, game):
    daily = ok(visitor().get(f"/daily/{game}"))
    assert (daily["date"], daily["closes_at"], daily["match_id"]) == (DATE, "2031-03-15T01:00:00Z", None)
    assert daily["commitment"] == hashlib.sha256(bytes.fromhex(Daily.objects.get().seed)).hexdigest()
    assert ok(visitor().get(f"/daily/{game}/{DATE}")) == daily


def test_beat_makes_today_and_tomorrow_once(db, noon):
    assert tasks.make_dailies.name in [entry["task"] for entry in settings.CELERY_BEAT_SCHEDULE.values()]
    tasks.make_dailies()
    made = set(Daily.objects.values_list("game", "date", "seed"))
    assert {(game, str(day)) for game, day, _ in made} == {(g, day) for g in games() for day in (DATE, "2031-03-15")}
    tasks.make_dailies()
    assert set(Daily.objects.values_list("game", "date", "seed")) == made


def test_par_is_worked_out_on_the_reviews_queue():
    assert app.amqp.router.route({}, tasks.set_par.name)["queue"].name == "reviews"


def test_a_seed_does_not_follow_from_its_date(db):
    first = days.make(load_game("sevens"), date(2031, 1, 1))
    first.delete()
    assert days.make(load_game("sevens"), date(2031, 1, 1)).seed != first.seed


def test_tomorrows_daily_is_not_found_though_it_is_made(me, noon):
    tasks.make_dailies()
    for route in ROUTES:
        assert refusal(me.get(f"/daily/sevens/2031-03-15{route}")) == (404, "not_found")
    assert refusal(me.post("/daily/sevens/2031-03-15/attempt")) == (404, "not_found")
    assert ok(me.get(DAILY))["next_date"] is None


@pytest.mark.parametrize("day", ["today", "2031-02-30", "20310314", "2031-W11-5", "0000-01-01", "2031-3-14", "%00"])
def test_a_bad_date_is_malformed(me, day):
    for route in ROUTES:
        assert refusal(me.get(f"/daily/sevens/{day}{route}")) == (400, "malformed")
    assert refusal(me.post(f"/daily/sevens/{day}/attempt")) == (400, "malformed")


@pytest.mark.parametrize(
    "path", ["poker", f"%00/{DATE}", "sevens/9999-12-31", "sevens/0001-01-01", "sevens/2031-03-06"]
)
def test_an_unknown_game_or_day_is_not_found_and_makes_nothing(me, noon, path):
    assert refusal(me.get(f"/daily/{path}")) == (404, "not_found")
    assert not Daily.objects.exists()


def test_the_date_turns_at_midnight_utc(me, noon, time_passes):
    time_passes(to=MIDNIGHT, microseconds=-1)
    before = ok(me.get("/daily/sevens"))
    time_passes(to=MIDNIGHT)
    after = ok(me.get("/daily/sevens"))
    assert (before["date"], after["date"]) == (DATE, "2031-03-15")
    assert before["commitment"] != after["commitment"]


def test_every_time_zone_has_the_same_date_and_deals(guest, noon, time_passes):
    time_passes(minutes=-90)  # Already tomorrow at UTC+14, and still yesterday at UTC-11.
    seen = []
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        with timezone.override(zone):
            person = guest()
            seen.append((ok(person.get("/daily/sevens"))["date"], start(person)["view"]["hand"]))
    assert seen[0] == seen[1]
    assert seen[0][0] == DATE


def test_past_days_link_to_each_other_across_a_gap(visitor, noon, time_passes):
    the_daily()
    time_passes(days=30)
    old, oldest_made_late = (ok(visitor().get(f"/daily/sevens/{day}")) for day in (DATE, "2031-04-06"))
    assert (old["previous_date"], old["next_date"]) == (None, "2031-04-06")
    assert (oldest_made_late["previous_date"], oldest_made_late["next_date"]) == (DATE, "2031-04-07")


def test_the_close_publishes_the_seed_and_the_decks_that_were_dealt(me, noon, time_passes):
    match = start(me)
    time_passes(to=CLOSE, microseconds=-1)
    secret = ok(me.get(DAILY))
    assert (secret["closed"], secret["seed"], secret["decks"]) == (False, None, None)
    time_passes(to=CLOSE)
    public = ok(me.get(DAILY))
    assert hashlib.sha256(bytes.fromhex(public["seed"])).hexdigest() == match["commitment"]
    assert (len(public["decks"]), set(public["decks"][0][::4])) == (8, set(match["view"]["hand"]))


def test_the_check_in_the_docs_finds_the_hand_that_was_dealt(me, noon):
    page, names, match = (BACKEND.parent / "docs/players/daily.md").read_text("utf-8"), {}, start(me)
    exec(page.split("```python")[1].split("```")[0], names)
    assert set(names["check"](the_daily().seed, match["commitment"])) == set(match["view"]["hand"])
