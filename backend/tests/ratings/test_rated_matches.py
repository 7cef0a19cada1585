import pytest

from cardhall.matches.models import Match, Seat
from cardhall.matches.state import MatchState
from cardhall.matches.turns import advance
from cardhall.ratings import results
from cardhall.ratings.models import RatedSeat
from cardhall.ratings.results import count_due
from tests.accounts.members import PASSWORD, sign_in
from tests.factories import play_on
from tests.people import ok, refusal
from tests.ratings.scenes import RATED, SCALE, change, play_rated, ratings, settle, start_rated


def levels(match):
    return sorted(seat["bot"] for seat in match["seats"][1:])


def test_a_rated_match_has_four_seats_and_no_hints_and_is_resumed(me):
    match = start_rated(me)
    assert (match["rated"], match["hints_allowed"], levels(match)) == (True, False, ["medium"] * 3)
    assert ok(me.post("/matches", json=RATED))["id"] == match["id"]
    assert not me.start()["rated"]
    me.start(replace=True)
    assert me.look(match)["status"] == "playing"
    assert [row["rated"] for row in me.all_of("/matches")] == [False, False, True]


@pytest.mark.parametrize("extra", [{"bots": ["easy"] * 3}, {"options": {}}, {"replace": False}], ids=str)
def test_the_caller_chooses_nothing_about_a_rated_match(me, extra):
    answer = me.post("/matches", json=RATED | extra)
    assert (*refusal(answer), answer.json()["params"]["field"]) == (400, "malformed", *extra)
    assert not Match.objects.exists()


@pytest.mark.parametrize(
    ("rating", "expected"),
    [(900, "easy easy easy"), (1440, "easy medium medium"), (1600, "hard hard medium"), (2200, "hard hard hard")],
)
def test_the_bots_are_near_the_players_rating(me, rating, expected):
    settle(me, rating)
    assert levels(start_rated(me)) == expected.split()


def test_a_guest_is_rated_a_moment_after_the_match(me):
    match = start_rated(me)
    for _ in range(2):
        assert me.get(f"/matches/{match['id']}/rating").status_code == 202
        assert ratings(me) == []
        play_on(match)
    count_due()
    moved = change(me, match)
    assert (moved["before"], moved["matches"], moved["provisional"], moved["weight"]) == (1500, 1, True, 1)
    assert moved["margin"] == 270
    fields = {name: moved[name] for name in ("rating", "margin", "matches", "provisional")}
    assert ratings(me) == [{"game": "sevens", "by_token": False, **fields}]
    assert ok(me.get("/me/ratings/sevens")) == {"changes": [moved], "levels": SCALE.anchors}


def test_only_its_player_sees_a_change(me, guest):
    moved = play_rated(me)
    assert refusal(guest().get(f"/matches/{moved['match_id']}/rating")) == (404, "not_found")
    assert refusal(me.get(f"/matches/{me.start()['id']}/rating")) == (404, "not_found")


def test_a_move_by_token_marks_the_rating(me):
    match = start_rated(me)
    advance(match["id"])
    me.move(me.look(match))
    play_on(match)
    count_due()
    assert ratings(me)[0]["by_token"]


def test_a_result_counts_once_through_a_crash_and_a_repeat(me, monkeypatch, time_passes):
    play_on(match := start_rated(me))
    with monkeypatch.context() as crashing:
        crashing.setattr(results.ladder, "add_to_tally", lambda rating, change: 1 / (change - 1))
        with pytest.raises(ZeroDivisionError):
            count_due()
    assert ratings(me) == []
    time_passes(seconds=10)
    count_due()
    once = ratings(me)
    results.enqueue(MatchState.read(match["id"]))
    count_due()
    results.count(Seat.objects.get(number=0), SCALE, lead=500)
    assert ratings(me) == once
    assert once[0]["matches"] == 1


def test_easy_finishes_a_match_that_is_left_and_it_counts(me):
    match = start_rated(me)
    left = ok(me.post(f"/matches/{match['id']}/leave"))
    assert (left["status"], left["seat"], left["seats"][0]["bot"]) == ("playing", None, "easy")
    assert start_rated(me)["id"] != match["id"]
    advance(match["id"])
    count_due()
    assert change(me, match)["matches"] == 1
    assert not any(game["played"] for game in ok(me.get("/me/statistics"))["games"])


def test_easy_finishes_a_match_that_is_idle_for_a_week(me, time_passes, monkeypatch):
    monkeypatch.setattr("cardhall.matches.turns.has_passed", lambda at: at <= results.timezone.now())
    match = start_rated(me)
    for days, status in ((0, "playing"), (6, "playing"), (2, "finished")):
        time_passes(days=days)
        advance(match["id"])
        advance(match["id"])
        assert me.look(match)["status"] == status
    count_due()
    assert ratings(me)[0]["matches"] == 1


def test_a_guests_rating_passes_to_an_account_that_has_none(ada, visitor):
    moved = play_rated(guest := visitor().open_session())
    unfinished = start_rated(guest)
    sign_in(guest)
    assert ratings(ada)[0]["rating"] == moved["rating"]
    assert ok(ada.post("/matches", json=RATED))["id"] == unfinished["id"]


def test_an_account_cannot_bring_in_a_guests_results_or_a_good_start(ada, visitor):
    settle(ada, 1400)
    before, guest = ratings(ada), visitor().open_session()
    play_rated(guest)
    tried = start_rated(guest)
    sign_in(guest)
    advance(tried["id"])
    count_due()
    assert (ada.look(tried)["status"], ratings(ada)) == ("finished", before)


def test_the_export_and_erasure_cover_ratings(ada):
    moved = play_rated(ada)
    exported = ok(ada.get("/me/export"))
    assert (exported["ratings"], exported["matches"][0]["rating"]) == (ratings(ada), moved)
    start_rated(ada)
    ok(ada.post("/me/erase", json={"password": PASSWORD}), 204)
    assert not RatedSeat.objects.exists()
    assert not results.Rating.objects.exists()
