from datetime import UTC, date, datetime, time, timedelta
from importlib import import_module
from random import Random

import pytest
from django.apps import apps

from cardhall.accounts.erasure import erase
from cardhall.accounts.moderation import ban
from cardhall.daily import leaderboard
from cardhall.daily.models import Attempt, StarTally, Total
from cardhall.daily.stars import SCALES, stars_for
from cardhall.games.registry import games, load_game
from tests.daily.field import DATE, enter, player_of, table
from tests.people import ok, refusal


def worth(stars, game="sevens"):
    """A score that earns so many stars."""
    worst, best = SCALES[game]
    return next(
        score for score in range(worst, 2 * best - worst, 1 if best > worst else -1) if stars_for(game, score) == stars
    )


@pytest.fixture
def earn(time_passes):
    """Goes to noon on a day, where someone earns so many stars."""

    def earn(person, stars, day=DATE, game="sevens", **facts):
        time_passes(to=datetime.combine(date.fromisoformat(day), time(12), UTC))
        return enter(person, worth(stars, game), game, day, **facts)

    return earn


def winners(person, path="sevens/week", **params):
    past = person.all_of(f"/standings/{path}/winners", **params)
    return [(each["first_date"], [row["name"] for row in each["winners"]]) for each in past]


@pytest.mark.parametrize("game", games())
def test_stars_rise_from_1_to_100_as_a_score_gets_better(game):
    earned = [stars_for(game, score) for score in range(-2000, 2000)]
    assert earned == sorted(earned, reverse=not load_game(game).rules.highest_wins)
    assert (min(earned), max(earned)) == (1, 100)


def test_a_week_turns_on_monday_and_closes_with_sundays_daily(member, earn, time_passes):
    ann, bo = member("Ann"), member("Bo")
    earn(ann, 60, "2031-03-16")
    earn(bo, 70, "2031-03-17")
    assert (table(ann), table(ann, date="2031-03-10")) == ([(1, "Bo", 70)], [(1, "Ann", 60)])
    assert table(ann, "sevens/month") == [(1, "Bo", 70), (2, "Ann", 60)]
    assert ok(ann.get("/standings/sevens/week"))["previous_date"] == "2031-03-10"
    time_passes(to=datetime(2031, 3, 17, 0, 59, 59, tzinfo=UTC))
    assert winners(ann) == []
    time_passes(seconds=1)
    assert winners(ann) == [("2031-03-10", ["Ann"])]


@pytest.mark.parametrize(("last", "first"), [("2031-12-31", "2032-01-01"), ("2036-02-29", "2036-03-01")])
def test_a_month_turns_in_the_middle_of_a_week(member, earn, last, first):
    ann = member("Ann")
    earn(ann, 60, last)
    earn(ann, 30, first)
    assert (table(ann), table(ann, "sevens/month")) == ([(1, "Ann", 90)], [(1, "Ann", 30)])
    ended = ok(ann.get("/standings/sevens/month", params={"date": last}))
    assert (ended["last_date"], ended["closed"], ended["me"]["stars"], ended["next_date"]) == (last, True, 60, first)
    assert winners(ann, "all/month") == [(last[:8] + "01", ["Ann"])]


def test_the_best_five_days_of_a_week_count(member, earn):
    ann = member("Ann")
    for day, stars in enumerate([10, 50, 20, 60, 70, 80, 90], 10):
        earn(ann, stars, f"2031-03-{day}")
    week = ok(ann.get("/standings/sevens/week"))
    assert (week["me"]["stars"], week["me"]["played"]) == (350, 7)
    assert [day["stars"] for day in week["my_dailies"] if not day["counts"]] == [10, 20]
    assert table(ann, "sevens/month") == [(1, "Ann", 380)]


def test_all_games_add_up_and_programs_stand_apart(member, earn, guest):
    ann, bo = member("Ann"), member("Bo")
    earn(ann, 40)
    earn(ann, 30, game="liverpool")
    earn(bo, 50)
    earn(bo, 90, game="liverpool", by_token=True)
    earn(guest("Guest"), 100)
    assert table(ann) == [(1, "Bo", 50), (2, "Ann", 40)]
    assert table(ann, "all/week") == [(1, "Ann", 70), (2, "Bo", 50)]
    assert table(ann, "all/week", clients="all") == [(1, "Bo", 140), (2, "Ann", 70)]


def test_ties_share_a_rank_across_pages_and_share_a_win(member, earn, time_passes):
    people = [member(name) for name in ("Ann", "Bo", "Cy", "Di")]
    for person, stars in zip(people, [70, 20, 70, 70], strict=True):
        earn(person, stars)
    assert table(people[0], limit=1) == [(1, "Ann", 70), (1, "Cy", 70), (1, "Di", 70), (4, "Bo", 20)]
    assert ok(people[1].get("/standings/sevens/week", params={"limit": 1}))["me"]["rank"] == 4
    time_passes(days=7)
    assert winners(people[0]) == [("2031-03-10", ["Ann", "Cy", "Di"])]


def strike(player):
    leaderboard.amend(player.attempts.all(), struck=True)


@pytest.mark.parametrize("take_off", [strike, ban, erase])
def test_a_win_passes_on_when_its_winner_is_taken_off_after_the_close(member, earn, time_passes, take_off):
    ann, cheat = member("Ann"), member("Cheat")
    earn(ann, 40)
    earn(cheat, 100)
    time_passes(days=30)
    assert winners(ann) == [("2031-03-10", ["Cheat"])]
    take_off(player_of(cheat))
    assert (winners(ann), winners(ann, "all/month")) == ([("2031-03-10", ["Ann"])], [("2031-03-01", ["Ann"])])
    assert ok(ann.get("/standings/sevens/week", params={"date": DATE}))["entries"] == 1


def test_totals_kept_through_many_changes_equal_a_count_from_nothing(member, earn):
    def stored():
        totals = {(each.contest.heading, each.player_id, each.stars, each.sort_key) for each in Total.objects.all()}
        tallies = StarTally.objects.exclude(players=0)
        return totals, {(each.contest.heading, each.stars, each.players) for each in tallies}

    random, people = Random(0), [member(name) for name in ("Ann", "Bo", "Cy")]
    for day in range(9):
        for person in random.sample(people, 2):
            game, by_token = random.choice(["sevens", "liverpool"]), random.random() < 0.3
            earn(person, random.randint(1, 5), str(date(2031, 3, 26) + timedelta(day)), game, by_token=by_token)
        chosen = Attempt.objects.filter(id=random.choice(Attempt.objects.order_by("id")).id)
        leaderboard.amend(chosen, struck=random.random() < 0.7)
    kept = stored()
    import_module("cardhall.daily.migrations.0004_fill_standings").fill_standings(apps, None)
    assert kept[0]
    assert stored() == kept


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("sevens/year", 400),
        ("snap/week", 404),
        ("all/week?date=2031-02-30", 400),
        ("all/week?date=20310314", 400),
        ("all/month?date=2031-03-15", 404),
        ("all/month?date=9999-12-31", 404),
        ("all/week?circle=family", 400),
        ("all/week/winners?before=soon", 400),
    ],
)
def test_a_bad_period_or_date_is_refused(member, path, status):
    assert refusal(member("Ann").get(f"/standings/{path}"))[0] == status


def test_the_first_date_there_is_has_empty_standings(member):
    assert table(member("Ann"), date="0001-01-01") == []
