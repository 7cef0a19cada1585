"""An attempt's accuracy comes a moment after its score, and ranks it, and earns most of its stars."""

from importlib import import_module
from itertools import permutations

import pytest
from django.apps import apps

from cardhall.accounts.erasure import erase
from cardhall.accounts.export import export
from cardhall.accounts.merge import merge
from cardhall.daily import leaderboard, tasks
from cardhall.daily.models import AccuracyTally, Attempt, Daily
from cardhall.daily.stars import stars_for
from cardhall.reviews import pricing
from cardhall.reviews.models import Pricing
from tests.daily.field import CLOSE, DAILY, board, circle_of, enter, play, player_of, sign_up, start, table
from tests.factories import play_on
from tests.people import ok, refusal


def by_accuracy(person, **params):
    rows = person.all_of(f"{DAILY}/leaderboard", by="accuracy", **params)
    return [(row["rank"], row["name"], row["accuracy"]) for row in rows]


@pytest.mark.parametrize(
    ("score", "accuracy", "stars"),
    [(200, 100, 100), (1, 100, 75), (200, 0, 25), (1, 0, 1), (101, 70, 65), (101, 69.9, 64), (101, None, 50)],
)
def test_three_quarters_of_the_stars_come_from_accuracy(score, accuracy, stars):
    assert stars_for("sevens", score, accuracy) == stars


def test_an_attempt_is_ranked_at_once_and_earns_its_stars_when_it_is_priced(member):
    score = play(ann := member("Ann"))["totals"][0]
    waiting = ok(ann.get(DAILY))
    assert (waiting["stars"], waiting["me"]["accuracy"], waiting["me"]["accuracy_pending"]) == (None, None, True)
    assert (waiting["me"]["rank"], waiting["entries"], table(ann)) == (1, 1, [])

    pricing.price_due()
    daily, accuracy = ok(ann.get(DAILY)), ann.all_of("/matches")[0]["accuracy"]
    assert (daily["me"]["accuracy"], daily["me"]["accuracy_pending"]) == (accuracy, False)
    assert daily["stars"] == stars_for("sevens", score, accuracy) != stars_for("sevens", score)
    assert (table(ann), by_accuracy(ann)) == ([(1, "Ann", daily["stars"])], [(1, "Ann", accuracy)])
    assert ok(ann.get("/standings/all/week"))["my_dailies"][0]["accuracy"] == accuracy
    assert export(player_of(ann), [], None).dailies[0].stars == daily["stars"]


def test_nothing_is_priced_or_shown_before_the_attempt_ends(member):
    ann = member("Ann")
    play_on(start(ann), until=lambda position: position.number == 8)
    daily = ok(ann.get(DAILY))
    assert (daily["me"], daily["stars"], by_accuracy(ann), Pricing.objects.count()) == (None, None, [], 0)


def test_a_crash_stores_nothing_and_two_workers_count_an_attempt_once(member, monkeypatch):
    play(ann := member("Ann"))
    seat = pricing.claim().seat
    deals = pricing.price(seat)
    with monkeypatch.context() as patch:
        patch.setattr("cardhall.daily.totals.tally", lambda changes: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            pricing.store(seat, deals)
    assert (by_accuracy(ann), table(ann), Pricing.objects.count()) == ([(1, "Ann", None)], [], 1)
    for _ in range(2):
        pricing.store(seat, deals)
    assert (by_accuracy(ann), board(ann, by="accuracy")["entries"]) == ([(1, "Ann", seat.accuracy)], 1)
    assert ok(ann.get("/standings/sevens/week"))["entries"] == 1


@pytest.mark.parametrize("order", list(permutations(["price", "sign up", "restore"])), ids=", ".join)
def test_the_boards_come_out_the_same_in_any_order(me, noon, order):
    enter(me, 101, priced=False, struck=True)
    steps = {
        "price": lambda: leaderboard.amend(Attempt.objects.all(), priced=True, accuracy=70.0),
        "sign up": lambda: sign_up(me),
        "restore": lambda: leaderboard.amend(Attempt.objects.all(), struck=False),
    }
    for step in order:
        assert table(me) == []
        steps[step]()
    assert (table(me), by_accuracy(me)) == ([(1, "Me", 65)], [(1, "Me", 70)])
    assert list(AccuracyTally.objects.exclude(entries=0).values_list("tenths", "entries")) == [(700, 1)]


def test_an_accuracy_that_comes_after_the_close_still_counts(member, time_passes):
    play(ann := member("Ann"))
    time_passes(to=CLOSE, days=3)
    pricing.price_due()
    assert table(ann, date="2031-03-14") == [(1, "Ann", ok(ann.get(DAILY))["stars"])]


def test_an_attempt_that_is_merged_or_erased_while_it_is_priced_reaches_no_board(member, me):
    ann, bo = member("Ann"), member("Bo")
    play(me)
    play(bo)
    seats = [pricing.claim().seat for _ in range(2)]
    priced = [(seat, pricing.price(seat)) for seat in seats]
    merge(player_of(me), player_of(ann))
    erase(player_of(bo))
    for seat, deals in priced:
        pricing.store(seat, deals)
    assert (table(ann), by_accuracy(ann), board(ann, by="accuracy")["entries"]) == ([], [], 0)
    assert board(ann)["me"]["accuracy"] == seats[1].accuracy


def test_the_board_by_accuracy_has_the_same_entries_and_those_with_none_last(member, me):
    people = {name: member(name) for name in "ABCDE"}
    for person, score, accuracy in zip(people.values(), range(90, 140, 10), [None, 91.5, 0.0, 91.5, 91.4], strict=True):
        enter(person, score, accuracy=accuracy)
    enter(member("Bot"), 80, accuracy=100.0, by_token=True)
    enter(me, 200, accuracy=50.0)
    ranked = [(1, "B", 91.5), (1, "D", 91.5), (3, "E", 91.4), (4, "C", 0), (5, "A", None)]
    assert by_accuracy(me, limit=1) == ranked
    assert by_accuracy(me, clients="all")[:2] == [(1, "Bot", 100), (2, "B", 91.5)]
    assert [row["accuracy"] for row in board(me)["results"]] == [91.4, 91.5, 0, 91.5, None]
    page = board(me, by="accuracy")
    assert [row["name"] for row in page["neighbours"]] == ["D", "E", "Me", "C", "A"]
    assert (page["me"]["rank"], page["me"]["out_of"], page["entries"]) == (4, 6, 5)
    circle = circle_of(people["A"], people["E"])
    assert by_accuracy(people["A"], circle=circle) == [(1, "E", 91.4), (2, "A", None)]
    assert refusal(me.get(f"{DAILY}/leaderboard?by=stars")) == (400, "malformed")


def test_the_highest_accuracy_leads_where_the_lowest_score_does(member):
    for name, score, accuracy in (("Lucky", 10, 60.0), ("Sound", 200, 90.0)):
        enter(person := member(name), score, game="liverpool", accuracy=accuracy)
    page = board(person, DAILY.replace("sevens", "liverpool"), by="accuracy")
    assert [(row["rank"], row["name"]) for row in page["results"]] == [(1, "Sound"), (2, "Lucky")]


def test_a_benchmark_has_the_accuracy_and_stars_of_a_player_who_does_the_same(member):
    play(ann := member("Ann"))  # She plays as Medium does.
    pricing.price_due()
    tasks.set_par()
    daily, (_, medium, hard) = ok(ann.get(DAILY)), ok(ann.get(f"{DAILY}/result"))["benchmarks"]
    assert (medium["accuracy"], medium["stars"]) == (daily["me"]["accuracy"], daily["stars"])
    assert hard["accuracy"] > medium["accuracy"]


def test_a_daily_from_before_the_upgrade_keeps_its_stars_and_the_next_has_the_new_rule(member, time_passes):
    score = play(ann := member("Ann"))["totals"][0]
    # This leaves the rows as release 1.1 would have.
    Pricing.objects.all().delete()
    Attempt.objects.update(in_circles=False, accuracy_key=None)
    Daily.objects.update(benchmarks=[{"level": "hard", "score": 101, "deals": []}])
    import_module("cardhall.daily.migrations.0004_fill_standings").fill_standings(apps, None)
    import_module("cardhall.daily.migrations.0007_fill_accuracy_boards").fill(apps, None)

    earned, daily = stars_for("sevens", score), ok(ann.get(DAILY))
    assert (daily["stars"], daily["accuracy_percent"], by_accuracy(ann)) == (earned, 0, [(1, "Ann", None)])
    (hard,) = ok(ann.get(f"{DAILY}/result"))["benchmarks"]
    assert (hard["accuracy"], hard["stars"]) == (None, 50)
    pricing.price_due()  # Opening the Daily has asked for this.
    assert by_accuracy(ann) == [(1, "Ann", ann.all_of("/matches")[0]["accuracy"])] != [(1, "Ann", None)]
    assert (ok(ann.get(DAILY))["stars"], table(ann)) == (earned, [(1, "Ann", earned)])

    time_passes(days=1)
    enter(ann, 101, day="2031-03-15", accuracy=70.0)
    assert (ok(ann.get("/daily/sevens"))["accuracy_percent"], table(ann)) == (75, [(1, "Ann", earned + 65)])
