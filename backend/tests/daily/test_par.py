import json

from cardhall.daily import par, tasks
from cardhall.daily.models import Daily
from cardhall.games.arena.par import benchmark
from cardhall.matches.models import Match
from tests.daily.field import CLOSE, DAILY, board, play, the_daily
from tests.factories import DailyFactory
from tests.people import ok, refusal


def test_the_result_gains_par_and_the_best_possible_from_a_task(me, noon):
    score = play(me)["totals"][0]
    assert ok(me.get(f"{DAILY}/result"))["par"] is None
    tasks.set_par()
    result, daily = ok(me.get(f"{DAILY}/result")), the_daily()
    hards = benchmark(daily.edition, bytes.fromhex(daily.seed), 1, daily.edition.bots["hard"])
    assert result["par"] == hards[-1].totals[0]
    assert result["best_possible"] >= max(score, result["par"])


def test_after_the_close_anyone_can_replay_the_perfect_line(visitor, noon, time_passes):
    daily, anyone = the_daily(), visitor()
    tasks.set_par()
    par.work_out(daily)  # As a second worker might.
    time_passes(to=CLOSE)
    path = f"/matches/{ok(anyone.get(DAILY))['best_match_id']}"
    frames = anyone.all_of(f"{path}/frames", reveal=True)
    assert frames[-1]["match"]["totals"][0] == ok(anyone.get(f"{DAILY}/result"))["best_possible"]
    assert daily.seed in json.dumps(ok(anyone.get(f"{path}/record")))
    assert (Match.objects.count(), ok(anyone.get(f"{DAILY}/leaderboard"))["entries"]) == (1, 0)


def test_a_game_with_no_best_line_has_par_alone(db, noon):
    the_daily("liverpool")
    tasks.set_par()
    daily = Daily.objects.get()
    assert (daily.par is None, daily.best_possible, daily.best_match) == (False, None, None)


def test_a_daily_that_fails_does_not_hold_up_the_rest(db, noon, caplog):
    broken = DailyFactory(game="gone")
    the_daily()
    tasks.set_par()
    assert list(Daily.objects.filter(par=None)) == [broken]
    assert "postponed" in caplog.text


def test_the_levels_are_benchmarks_that_take_no_rank(member, visitor):
    match = play(ann := member("Ann"))
    tasks.set_par()
    result = ok(ann.get(f"{DAILY}/result"))
    easy, medium, hard = result["benchmarks"]
    assert [each["level"] for each in (easy, medium, hard)] == ["easy", "medium", "hard"]
    assert (medium["score"], hard["score"]) == (match["totals"][0], result["par"])  # Ann played as Medium does.
    assert medium["deals"] == [deal["score"] for deal in result["deals"]]
    assert [deal["others_average"] for deal in result["deals"]] == [None] * 8
    assert (board(ann)["entries"], board(ann)["me"]["rank"]) == (1, 1)
    assert refusal(visitor().get(f"{DAILY}/result")) == (409, "result_secret")


def test_a_daily_of_the_first_release_gains_benchmarks_and_keeps_its_par(db, noon):
    the_daily()
    Daily.objects.update(par=1)
    tasks.set_par()
    assert (the_daily().par, len(the_daily().benchmarks)) == (1, 3)
