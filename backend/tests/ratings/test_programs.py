import json
from datetime import timedelta

import pytest

from cardhall.accounts.moderation import ban
from cardhall.accounts.revocation import revoke
from cardhall.accounts.tasks import purge_idle_guests
from cardhall.gateway.bridge import who_is
from cardhall.matches.models import Match
from cardhall.matches.state import MatchState
from cardhall.matches.turns import advance
from cardhall.players.models import Player
from cardhall.ratings import seeking
from cardhall.ratings.results import count_due
from cardhall.reviews.models import Pricing
from cardhall.server.lanes import PROGRAMS, lane_for
from tests.accounts.members import PASSWORD, with_token
from tests.api.document import OPERATIONS
from tests.factories import play_on, player_of
from tests.people import ok, refusal
from tests.ratings.scenes import ratings


def seek(program, game="sevens"):
    """Returns its match, or None."""
    answer = program.post(f"/ladders/{game}/seek")
    return ok(answer, 200 if answer.content else 204)


@pytest.fixture
def paired(time_passes):
    def pair(*programs):
        assert not any(map(seek, programs))
        time_passes(seconds=3)
        seeking.pair_due()
        return [seek(program) for program in programs]

    return pair


def test_an_account_makes_a_few_programs_by_cookie(ada, me, visitor, program):
    for caller in (me, with_token(visitor(), ada)):
        assert refusal(caller.post("/me/programs", json={"name": "Robot"})) == (403, "cookie_required")
    for name in ("Robot", "B", "C", "D"):
        program(ada, name)
    assert refusal(ada.post("/me/programs", json={"name": "robot"})) == (409, "program_name_taken")
    assert refusal(ada.post("/me/programs", json={"name": " "})) == (400, "malformed")
    program(ada, "E")
    assert refusal(ada.post("/me/programs", json={"name": "F"})) == (409, "too_many_programs")
    listed = ada.all_of("/me/programs")
    assert [each["name"] for each in listed] == ["Robot", "B", "C", "D", "E"]
    assert "chp_" not in json.dumps(listed)
    assert ok(ada.get("/me/export"))["programs"] == listed


def test_only_its_owner_replaces_its_token_or_deletes_it(ada, account, program, visitor):
    robot, bo = program(ada), account("Bo")
    path = f"/me/programs/{robot.id}"
    assert [refusal(answer)[0] for answer in (bo.post(f"{path}/token"), bo.delete(path))] == [404, 404]
    renewed = visitor().use_token(ok(ada.post(f"{path}/token"))["token"], robot.id)
    assert (robot.get("/me").status_code, renewed.get("/me").status_code) == (401, 200)
    ok(ada.delete(path), 204)
    assert renewed.get("/me").status_code == 401


def test_a_password_reset_revokes_its_token(ada, program):
    robot = program(ada)
    revoke(player_of(ada), "password_reset")
    assert robot.get("/me").status_code == 401


def test_it_is_not_purged_as_an_idle_guest(ada, program):
    robot = program(ada)
    Player.objects.update(seen_on=player_of(robot).seen_on - timedelta(days=1000))
    purge_idle_guests()
    assert not ok(robot.get("/me"))["guest"]


def test_it_can_change_nothing_but_its_own_matches(ada, program):
    robot, allowed = program(ada), set()
    names = dict.fromkeys(["id", "player"], robot.id) | {
        "game": "sevens",
        "date": "2031-01-01",
        "code": "abc",
        "number": 1,
        "seq": 1,
    }
    for name, operation in OPERATIONS.items():
        if operation["method"].upper() != "GET":
            answer = robot.request(operation["method"], operation["path"].format(**names), json={})
            if answer.status_code != 403 or answer.json()["code"] != "not_for_programs":
                allowed.add(name)
    assert allowed == {"make_move", "preview_cards", "leave_match", "seek_match"}


@pytest.mark.parametrize("header", [b"Bearer %s", b"bearer  \xa0%s "])
def test_its_requests_give_way_to_peoples(ada, program, header):
    who = who_is({"headers": [(b"authorization", header % program(ada).headers["Authorization"].split()[1].encode())]})
    assert {lane_for(f"/api/v1/matches/1/{end}", who) for end in ("moves", "turn", "log", "rating")} == {PROGRAMS}


def test_only_a_program_may_seek(me, ada, program):
    assert refusal(me.post("/ladders/sevens/seek")) == (403, "programs_only")
    assert refusal(program(ada).post("/ladders/snap/seek")) == (404, "not_found")


def test_bots_fill_in_after_a_few_seconds(ada, program, time_passes):
    robot = program(ada)
    for seconds in (0, 2.5):
        time_passes(seconds=seconds)
        seeking.pair_due()
        assert seek(robot) is None
    time_passes(seconds=0.5)
    seeking.pair_due()
    match = seek(robot)
    assert (match["kind"], match["rated"], match["turn_seconds"]) == ("ladder", True, 10)
    assert [seat["program"] for seat in match["seats"]] == [seat == match["seat"] for seat in range(4)]
    assert seek(robot)["id"] == match["id"]


def test_four_owners_programs_start_at_once(account, program):
    robots = [program(account(name)) for name in ("Ada", "Bo", "Cleo", "Dov")]
    assert not any(map(seek, robots))
    seeking.pair_due()
    assert sorted(seek(robot)["seat"] for robot in robots) == [0, 1, 2, 3]
    assert Match.objects.count() == 1


def test_two_programs_of_one_owner_never_share_a_match(ada, account, program, paired):
    first, second, other = paired(program(ada, "A"), program(ada, "B"), program(account("Bo")))
    assert first["id"] == other["id"] != second["id"]


def test_only_so_many_matches_are_in_play_and_the_longest_wait_is_served_first(ada, program, paired, settings):
    settings.LADDER_MATCHES = 1
    robots = [program(ada, name) for name in "ABC"]
    match, *others = paired(*robots)
    assert others == [None, None]
    play_on(match)
    seek(robots[0])
    seeking.pair_due()
    assert [bool(seek(robot)) for robot in robots] == [False, True, False]


def test_a_program_that_has_stopped_asking_is_not_seated(ada, program, time_passes):
    seek(program(ada))
    time_passes(seconds=16)
    seeking.pair_due()
    assert not Match.objects.exists()


def test_a_program_plays_only_so_many_matches_a_day(ada, program, paired, monkeypatch):
    monkeypatch.setattr(seeking, "MATCHES", seeking.MATCHES._replace(times=1, seconds=10**9))
    play_on(*paired(robot := program(ada)))
    assert refusal(robot.post("/ladders/sevens/seek")) == (429, "too_often")


def test_easy_finishes_for_a_program_that_hangs(ada, program, paired, monkeypatch):
    (match,) = paired(robot := program(ada))
    monkeypatch.setattr("cardhall.matches.turns.served_until", lambda: seeking.timezone.now() + timedelta(days=1))
    for _ in range(6):
        advance(match["id"])
    count_due()
    state = MatchState.read(match["id"])
    assert (state.match.status, state.seats[match["seat"]].bot) == ("finished", "easy")
    assert state.match.moves.filter(by="clock").count() == 2
    assert ratings(robot)[0]["matches"] == 1


def test_anyone_may_replay_its_match_once_it_is_over(ada, program, paired, visitor):
    (match,) = paired(robot := program(ada))
    paths = [f"/matches/{match['id']}{end}" for end in ("", "/record", "/frames?reveal=true&limit=2")]
    assert {ada.get(path).status_code for path in paths} == {404}
    assert visitor().all_of(f"/programs/{robot.id}/matches") == []
    play_on(match)
    assert {visitor().get(path).status_code for path in paths} == {200}
    assert [(row["id"], row["seat"]) for row in visitor().all_of(f"/programs/{robot.id}/matches")] == [
        (match["id"], match["seat"])
    ]
    assert refusal(visitor().get(f"/programs/{ada.id}/matches")) == (404, "not_found")
    assert not Pricing.objects.exists()


@pytest.mark.parametrize("end", ["ban", "erasure"])
def test_its_owners_ban_or_erasure_ends_its_play_and_spares_its_rival(ada, account, program, paired, end):
    robot, rival = program(ada), program(account("Bo"))
    own, match = paired(robot, rival)
    ban(player_of(ada)) if end == "ban" else ok(ada.post("/me/erase", json={"password": PASSWORD}), 204)
    assert robot.post("/ladders/sevens/seek").status_code in (401, 403)
    assert rival.look(match)["seats"][own["seat"]]["bot"] == "easy"
    play_on(match)
    count_due()
    assert ratings(rival)[0]["matches"] == 1
