"""A browser that has shown a Daily's deals under one identity is ranked only in circles under another."""

import pytest

from cardhall.daily import leaderboard
from cardhall.daily.models import Attempt, Total
from cardhall.games.registry import load_game
from tests.accounts.members import PASSWORD, allauth, sign_in, sign_up
from tests.daily.field import CLOSE, DAILY, DATE, board, circle_of, enter, give_score, ranking, start, table
from tests.factories import play_on
from tests.people import ok


@pytest.fixture
def tablet(visitor, noon):
    return visitor()


def sign_out(browser):
    assert allauth(browser, "auth/session", "DELETE").status_code == 401
    return browser


def is_warned(browser, daily=DAILY):
    return ok(browser.get(daily))["previewed"]


def marks(browser):
    return [cookie for cookie in browser.cookies.jar if cookie.name.startswith("cardhall_daily_")]


def own_turn(browser, match):
    play_on(match, until=lambda position: position.to_act == (0,))
    return browser.look(match)


def finish(match, score=100):
    give_score(match["id"], load_game("sevens"), score)


@pytest.mark.parametrize(
    "leave", [sign_out, lambda tablet: ok(tablet.post("/me/erase", json={"password": PASSWORD}), 204)]
)
def test_a_second_identity_is_warned_first_and_then_not_ranked(tablet, leave):
    start(sign_up(tablet, "Ann"))
    assert not is_warned(tablet)
    leave(tablet)
    assert is_warned(tablet)
    assert is_warned(sign_up(tablet, "Bo"))
    assert [each["today"]["previewed"] for each in ok(tablet.get("/daily"))["results"]] == [True, *[False] * 5]
    enter(tablet, 150)
    me = board(tablet)["me"]
    assert (me["ranked"], me["why_unranked"], is_warned(tablet)) == (False, "previewed", True)
    assert (ranking(tablet, clients="all"), board(tablet, by="accuracy")["entries"], table(tablet)) == ([], 0, [])
    assert ok(tablet.get("/me/export"))["dailies"][0]["previewed"]
    assert ok(tablet.get(DAILY))["streak"]["current"] == 1


def test_signing_up_ranks_a_guests_first_attempt_and_not_a_second_guests(tablet, visitor):
    enter(tablet.open_session(), 90)
    sign_up(tablet, "Ann")
    enter(sign_out(tablet).open_session(), 150)
    assert board(tablet)["me"]["why_unranked"] == "previewed"
    sign_up(tablet, "Bo")
    assert ranking(visitor()) == [(1, "Ann", 90)]


def test_coming_back_to_an_attempt_after_a_rehearsal_costs_its_place_at_the_first_move(tablet):
    match = start(sign_up(tablet, "Ann"))
    tablet.move(own_turn(tablet, match))
    assert not Attempt.objects.get().previewed
    start(sign_out(tablet).open_session())
    ok(tablet.post("/me/erase", json={}), 204)
    assert is_warned(sign_in(tablet, "Ann"))
    tablet.move(own_turn(tablet, match))
    finish(match)
    assert board(tablet)["me"]["why_unranked"] == "previewed"


def test_someone_who_is_warned_can_go_on_in_another_browser(tablet, visitor):
    match = start(phone := sign_up(visitor(), "Ann"))
    enter(sign_up(tablet, "Bo"), 90)
    sign_in(sign_out(tablet), "Ann")
    ok(tablet.post(f"{DAILY}/attempt"))
    tablet.look(match)
    assert (is_warned(tablet), is_warned(phone)) == (True, False)
    phone.move(own_turn(phone, match))
    finish(match)
    assert (ranking(phone), is_warned(tablet)) == ([(1, "Ann", 100), (2, "Bo", 90)], False)


@pytest.mark.parametrize("path", ["", "/frames", "/log", "/turn?timeout=0", "/review"])
def test_a_browser_is_marked_by_looking_at_an_attempt_that_was_played_elsewhere(tablet, visitor, path):
    play_on(match := start(sign_up(visitor(), "Ann")))
    sign_in(tablet, "Ann").get(DAILY)
    assert marks(tablet) == []
    assert tablet.get(f"/matches/{match['id']}{path}").is_success
    assert is_warned(sign_out(tablet))


def test_a_stranger_who_knows_a_matchs_id_marks_nobody(tablet, visitor):
    match = own_turn(ann := sign_up(visitor(), "Ann"), start(ann))
    start(sign_up(tablet, "Bo"))
    assert tablet.send_move(match, match["legal_moves"][0]).status_code == 404
    assert not Attempt.objects.filter(previewed=True).exists()
    assert not is_warned(tablet)


def test_programs_that_share_a_cookie_jar_are_not_marked(tablet):
    start(tablet.open_session())
    start(tablet.become_guest())
    assert (is_warned(tablet), Attempt.objects.filter(previewed=True).count()) == (False, 0)


def test_the_mark_names_nobody_and_lasts_until_the_close(tablet, time_passes):
    answer = tablet.open_session().post(f"{DAILY}/attempt")
    (mark,) = marks(tablet)
    (header,) = [each for each in answer.headers.get_list("set-cookie") if mark.name in each]
    assert f"Max-Age={13 * 3600}" in header
    assert "HttpOnly" in header
    assert mark.value not in (tablet.id + answer.json()["id"]).replace("-", "")
    ok(tablet.post("/me/erase", json={}), 204)
    time_passes(to=CLOSE)
    assert (is_warned(tablet), is_warned(tablet, "/daily/sevens")) == (False, False)
    start(tablet.open_session())
    assert not Attempt.objects.get().previewed


def test_a_previewed_attempt_counts_in_circles_and_in_their_standings(member, time_passes):
    ann, bo = member("Ann"), member("Bo")
    family = {"circle": circle_of(ann, bo)}
    enter(ann, 101)
    enter(bo, 200, previewed=True)
    enter(bo, 0, game="macao", accuracy=20.0)
    assert (ranking(bo), ranking(bo, **family)) == ([(1, "Ann", 101)], [(1, "Bo", 200), (2, "Ann", 101)])
    me = board(bo, **family)["me"]
    assert (me["ranked"], me["why_unranked"], me["out_of"]) == (True, None, 2)
    assert (table(bo), table(bo, **family)) == ([(1, "Ann", 50)], [(1, "Bo", 100), (2, "Ann", 50)])
    assert table(bo, "all/week") == [(1, "Ann", 50), (2, "Bo", 40)]
    assert table(bo, "all/week", **family) == [(1, "Bo", 140), (2, "Ann", 50)]
    for params, days in (({}, 1), (family, 2)):
        page = ok(bo.get("/standings/all/week", params=params))
        assert (page["entries"], len(page["my_dailies"])) == (2, days)
    time_passes(days=7)
    for params, winner in (({}, "Ann"), (family, "Bo")):
        assert bo.all_of("/standings/all/week/winners", **params)[0]["winners"][0]["name"] == winner

    leaderboard.amend(Attempt.objects.filter(previewed=True), struck=True)
    assert table(bo, "all/week", date=DATE, **family) == [(1, "Ann", 50), (2, "Bo", 40)]
    assert (ranking(bo, **family), board(bo, **family)["me"]["why_unranked"]) == ([(1, "Ann", 101)], "struck")


def test_deleting_a_previewed_attempt_takes_it_out_of_the_totals(member):
    enter(member("Ann"), 101, previewed=True)
    assert Total.objects.exists()
    Attempt.objects.all().delete()
    assert not Total.objects.exists()
