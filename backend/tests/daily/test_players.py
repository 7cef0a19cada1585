from datetime import date, timedelta

import pytest

from cardhall.accounts.erasure import erase
from cardhall.accounts.export import export
from cardhall.accounts.merge import merge as merge_players
from cardhall.daily import leaderboard
from cardhall.daily.models import Attempt
from cardhall.daily.players import relist_attempts
from cardhall.daily.streaks import streak_of
from cardhall.matches.log import purge
from cardhall.matches.models import Match
from cardhall.players.models import Player
from tests.daily.field import CLOSE, DAILY, DATE, board, enter, play, player_of, ranking, sign_up, start
from tests.factories import play_on
from tests.people import figures, ok


def merge(guest, account):
    merge_players(player_of(guest), player_of(account))


def set_banned(person, banned):
    Player.objects.filter(id=person.id).update(banned=banned)
    relist_attempts(player_of(person))


def test_a_guest_is_ranked_on_signing_up_before_the_close_and_not_after(guest, noon, time_passes):
    ann, ben = guest("Ann"), guest("Ben")
    enter(ann, 90)
    enter(ben, 120)
    time_passes(to=CLOSE, microseconds=-1)
    sign_up(ann)
    time_passes(to=CLOSE)
    sign_up(ben)
    relist_attempts(player_of(ben))
    assert (ranking(ann), board(ben)["me"]["why_unranked"]) == ([(1, "Ann", 90)], "guest")


def test_a_guest_may_sign_up_in_the_middle_of_an_attempt(me, noon):
    match = start(me)
    sign_up(me)
    assert ranking(me) == []
    play_on(match)
    assert board(me)["me"]["ranked"]


def test_a_guests_attempt_brought_into_an_account_is_its_one_attempt_and_unranked(member, me):
    ann, match = member("Ann"), enter(me, 150)
    merge(me, ann)
    assert ok(ann.post(f"{DAILY}/attempt"))["id"] == match["id"]
    assert (ranking(ann), board(ann)["me"]["why_unranked"]) == ([], "merged")


def test_a_guests_attempt_finished_after_the_merge_is_unranked_too(member, me):
    ann, match = member("Ann"), start(me)
    merge(me, ann)
    play_on(match)
    assert (ranking(ann), board(ann)["me"]["why_unranked"]) == ([], "merged")


@pytest.mark.parametrize("own_finished", [True, False])
@pytest.mark.parametrize("guests_finished", [True, False])
def test_where_both_have_an_attempt_the_accounts_own_stands(member, me, own_finished, guests_finished):
    ann = member("Ann")
    own = enter(ann, 80) if own_finished else start(ann)
    theirs = play(me) if guests_finished else start(me)
    merge(me, ann)
    assert ann.look(theirs)["status"] == ("finished" if guests_finished else "abandoned")
    assert ok(ann.post(f"{DAILY}/attempt"))["id"] == own["id"]
    assert ranking(ann) == ([(1, "Ann", 80)] if own_finished else [])
    assert {match["id"] for match in ann.all_of("/matches")} == {own["id"], theirs["id"]}


def test_of_two_guests_merged_in_turn_the_first_stands(member, guest):
    ann, first, second = member("Ann"), guest(), guest()
    match = enter(first, 90)
    enter(second, 150)
    merge(first, ann)
    merge(second, ann)
    assert (ok(ann.get(DAILY))["match_id"], ranking(ann)) == (match["id"], [])
    assert [row.why_unranked for row in export(player_of(ann), [], None).dailies] == ["merged", "merged"]


@pytest.mark.parametrize(
    "take_off",
    [
        lambda person: set_banned(person, True),
        lambda person: leaderboard.amend(Attempt.objects.filter(player_id=person.id), struck=True),
        lambda person: erase(player_of(person)),
        lambda person: player_of(person).delete(),
        lambda person: purge(Match.objects.filter(seats__player_id=person.id)),
    ],
    ids=["banned", "struck", "erased", "deleted", "purged"],
)
def test_an_entry_taken_off_leaves_the_ranks_the_distribution_and_the_averages(member, take_off):
    ann, cheat = member("Ann"), member("Cheat")
    enter(ann, 90)
    enter(cheat, 200)
    take_off(cheat)
    result = ok(ann.get(f"{DAILY}/result"))
    assert ranking(ann) == [(1, "Ann", 90)]
    assert (result["distribution"], result["deals"][0]["average"]) == ([{"score": 90, "entries": 1}], -10)


def test_lifting_a_ban_restores_the_entries_that_were_not_struck(member, time_passes):
    ann = member("Ann")
    enter(ann, 90)
    enter(ann, 200, game="liverpool", struck=True)
    set_banned(ann, True)
    time_passes(days=3)
    set_banned(ann, False)
    set_banned(ann, False)
    assert (board(ann)["entries"], ranking(ann, f"/daily/liverpool/{DATE}")) == (1, [])


@pytest.mark.parametrize(
    ("days", "current", "longest"),
    [("", 0, 0), ("xxx", 3, 3), ("xx.", 2, 2), ("xx.x", 3, 3), ("xx..", 2, 2), ("xx...", 0, 2), ("xxx..x", 1, 3)],
)
def test_a_streak_forgives_one_missed_day(days, current, longest):
    """An x is a day played, and the last day is today."""
    today = date(2031, 3, 14)
    played = [today - timedelta(days=ago) for ago, mark in enumerate(reversed(days)) if mark == "x"]
    assert streak_of(played, today).model_dump() == {"current": current, "longest": longest}


def test_a_streak_lives_while_yesterdays_attempt_can_be_finished_and_a_past_day_shows_its_own(me, noon, time_passes):
    def current(path="/daily/sevens"):
        return ok(me.get(path))["streak"]["current"]

    enter(me, 100)
    time_passes(days=2, hours=11, minutes=50)
    late = start(me, "/daily/sevens/2031-03-16")
    time_passes(minutes=20)
    assert current() == 1
    play_on(late)
    assert (current(), current(DAILY), current("/daily/sevens/2031-03-15")) == (2, 1, 1)
    time_passes(days=2)
    assert (current(), current(DAILY)) == (0, 1)


def test_one_streak_covers_all_games_and_counts_only_finished_attempts(me, noon, time_passes):
    enter(me, 100)
    time_passes(days=2)
    enter(me, 3, game="durak", day="2031-03-16")
    enter(me, 3, game="macao", day="2031-03-16")
    time_passes(days=1)
    start(me, "/daily/liverpool/2031-03-17")
    page, two = ok(me.get("/daily")), {"current": 2, "longest": 2}
    assert [game["today"]["streak"] for game in page["results"]] == [two] * 6
    assert page["streak"] == figures(me, "cheat")["daily_streak"] == two
    assert page["days_played"] == [DATE, "2031-03-16"]
    time_passes(days=4)
    assert ok(me.get("/daily"))["days_played"] == ["2031-03-16"]
