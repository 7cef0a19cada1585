import pytest

from cardhall.accounts.export import export
from cardhall.daily import tasks
from cardhall.daily.models import Attempt
from cardhall.games.registry import games
from cardhall.matches.models import Match, Seat
from cardhall.matches.turns import advance
from tests.daily.field import CLOSE, DAILY, DATE, MIDNIGHT, board, play, player_of, ranking, start, the_daily
from tests.factories import play_on
from tests.people import ok, refusal


def my_turn(person, match):
    advance(match["id"])
    return person.look(match)


def up_to_my_last_move(match, rehearsal):
    """`rehearsal` is another's finished attempt, which was played the same way."""
    last = Match.objects.get(id=rehearsal["id"]).moves.filter(kind="move", seat=0).latest("seq").seq
    assert last < rehearsal["seq"], "the Mediums should have the last word"
    play_on(match, lambda position: position.seq == last - 1)
    return last


@pytest.mark.parametrize("game", games())
def test_equal_play_gives_an_equal_score_from_the_log(member, game):
    daily, ann, ben = f"/daily/{game}/{DATE}", member("Ann"), member("Ben")
    hers, his = play(ann, daily), play(ben, daily)
    assert [seat["bot"] for seat in hers["seats"]] == [None, "medium", "medium", "medium"]
    assert (hers["kind"], hers["origin"], hers["results"]) == ("daily", DATE, his["results"])
    assert ranking(ann, daily) == [(1, "Ann", hers["totals"][0]), (1, "Ben", hers["totals"][0])]
    deals = ok(ann.get(f"{daily}/result"))["deals"]
    assert [(deal["score"], deal["average"]) for deal in deals] == [(r["scores"][0],) * 2 for r in hers["results"]]


def test_an_attempt_is_resumed_and_cannot_be_restarted(me, noon):
    match = me.move(my_turn(me, start(me)))
    again = ok(me.post(f"{DAILY}/attempt", json={"replace": True}))
    assert (again["id"], again["seq"]) == (match["id"], match["seq"])
    assert ok(me.get("/daily/sevens"))["match_id"] == match["id"]
    assert refusal(me.post(f"/matches/{match['id']}/leave")) == (403, "not_allowed")


def test_a_score_cannot_be_forged_and_the_first_attempt_stands(member):
    ann = member("Ann")
    first = play(ann)
    for route in ("", "/leaderboard", "/result"):
        assert refusal(ann.post(DAILY + route, json={"score": 400})) == (405, "method_not_allowed")
    assert refusal(ann.post(f"{DAILY}/score", json={"score": 400})) == (404, "not_found")
    assert ok(ann.post(f"{DAILY}/attempt", json={"score": 400}))["id"] == first["id"]
    assert ranking(ann) == [(1, "Ann", first["totals"][0])]


def test_a_daily_and_a_solo_match_leave_each_other_alone(me, noon):
    solo, daily = me.start(), start(me)
    assert me.look(solo)["status"] == "playing"
    me.start(replace=True)
    assert me.look(daily)["status"] == "playing"


def test_starting_takes_credentials_a_csrf_token_and_json(visitor, me, noon):
    assert refusal(visitor().post(f"{DAILY}/attempt")) == (401, "not_authenticated")
    browser = visitor().open_session()
    assert refusal(browser.post(f"{DAILY}/attempt", headers={"X-CSRFToken": ""})) == (403, "csrf_failed")
    assert refusal(me.post(f"{DAILY}/attempt", content="[")) == (400, "malformed")
    assert not Attempt.objects.exists()


def test_a_daily_keeps_its_medium_when_a_newer_one_comes(me, noon, monkeypatch):
    sevens = the_daily().edition
    monkeypatch.setitem(sevens.bots.mediums, 2, sevens.bots["easy"])
    monkeypatch.setattr(sevens.bots, "medium_version", 2)
    assert Match.objects.get(id=start(me)["id"]).medium_version == 1


def test_after_midnight_an_attempt_can_be_resumed_but_not_started(guest, noon, time_passes):
    early, late = guest(), guest()
    time_passes(to=MIDNIGHT, microseconds=-1)
    match = start(early)
    for moment in ({"to": MIDNIGHT}, {"to": CLOSE, "microseconds": -1}):
        time_passes(**moment)
        assert ok(early.post(f"{DAILY}/attempt"))["id"] == match["id"]
        assert refusal(late.post(f"{DAILY}/attempt")) == (409, "daily_ended")


def test_the_players_last_move_must_come_before_the_close_though_the_bots_need_not(member, guest, time_passes):
    ann, ben, rehearsal = member("Ann"), member("Ben"), play(guest())
    hers, his = start(ann), start(ben)
    last = up_to_my_last_move(hers, rehearsal)
    up_to_my_last_move(his, rehearsal)
    time_passes(to=CLOSE, microseconds=-1)
    play_on(hers, lambda position: position.seq == last)
    time_passes(to=CLOSE)
    advance(hers["id"])
    play_on(his)
    assert ranking(ann) == [(1, "Ann", rehearsal["totals"][0])]
    assert board(ben)["me"]["why_unranked"] == "late"


def test_a_closed_daily_is_played_unranked_and_only_then_with_hints(member, time_passes):
    ann, ben = member("Ann"), member("Ben")
    ranked = my_turn(ann, start(ann))
    assert refusal(ann.get(f"/matches/{ranked['id']}/hint")) == (403, "hints_not_allowed")
    time_passes(to=CLOSE)
    unranked = my_turn(ben, start(ben))
    assert unranked["view"] == ranked["view"]
    ok(ben.get(f"/matches/{unranked['id']}/hint"))
    play_on(unranked)
    assert (ranking(ben), board(ben)["me"]["ranked"], ok(ben.get(DAILY))["streak"]["longest"]) == ([], False, 0)


def test_one_move_by_token_marks_an_attempt(member, visitor):
    ann = member("Ann")
    play_on(ann.move(my_turn(ann, start(ann))))
    assert (ranking(ann), board(ann)["me"]) == ([], None)
    assert [(row["name"], row["by_token"]) for row in board(visitor(), clients="all")["results"]] == [("Ann", True)]
    assert ok(ann.get(f"{DAILY}/result"))["me"]["rank"] == ok(ann.get(DAILY))["me"]["rank"] == 1


def test_nothing_gives_the_deals_away_until_the_close(member, guest, time_passes):
    ann, outsider = member("Ann"), guest()
    path = f"/matches/{play(ann)['id']}"
    tasks.set_par()
    Seat.objects.filter(player_id=ann.id).update(shared=True)
    daily, secrets = the_daily(), ["/record", "/frames?reveal=true"]
    time_passes(to=CLOSE, microseconds=-1)

    for route in secrets:
        assert refusal(ann.get(path + route)) == (409, "seed_secret")
        assert ann.get(path + route).json()["params"] == {"opens_at": ok(ann.get(path))["reveal_at"]}
    for hidden in (path, f"{path}/log", f"/matches/{daily.best_match_id}", f"/matches/{daily.best_match_id}/record"):
        assert refusal(outsider.get(hidden)) == (404, "not_found")
    assert refusal(outsider.get(f"{DAILY}/result")) == (409, "result_secret")
    pages = ["/daily", "/matches", path, f"{path}/log", DAILY, f"{DAILY}/result", f"{DAILY}/leaderboard"]
    seen = str([*(ok(ann.get(page)) for page in pages), export(player_of(ann), [], None).dailies])
    assert daily.seed not in seen
    assert str(daily.best_match_id) not in seen

    time_passes(to=CLOSE)
    assert all(ann.get(path + route).is_success for route in secrets)
    assert ok(outsider.get(f"{path}/record"))["seed"] == daily.seed
    assert ok(outsider.get(f"{DAILY}/result"))["me"] is None
