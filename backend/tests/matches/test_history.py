from datetime import timedelta

import pytest
from django.utils import timezone

from cardhall.games.match.verification import verify
from cardhall.matches.models import Seat
from cardhall.matches.turns import advance
from tests.factories import play_on, seat
from tests.people import ok, parse_events, refusal


@pytest.fixture
def match(me):
    match = seat(me, "medium", "medium", "medium")
    return {**match, "path": f"/matches/{match['id']}"}


def test_the_log_counts_from_one_and_is_paged_and_filtered(me, match):
    end = play_on(match).match
    entries = me.all_of(match["path"] + "/log", limit=150)
    assert [entry["seq"] for entry in entries] == list(range(1, end.seq + 1))
    assert me.all_of(match["path"] + "/log", deal=3, limit=20) == [entry for entry in entries if entry["deal"] == 3]
    assert me.all_of(match["path"] + "/log", after=end.seq - 2) == entries[-2:]
    for nothing in ({"after": end.seq}, {"after": 2**31 - 1}, {"deal": 9}, {"deal": 1, "after": 300}):
        assert me.all_of(match["path"] + "/log", **nothing) == me.all_of(match["path"] + "/frames", **nothing) == []


@pytest.mark.parametrize(
    "query", ["after=-1", "after=x", "after=99999999999999999999", "deal=0", "deal=%00", "limit=0"]
)
def test_a_bad_query_is_a_400(me, match, query):
    assert refusal(me.get(f"{match['path']}/frames?{query}")) == (400, "malformed")


def test_each_frame_is_the_match_as_it_was_then(me, match):
    seen = []
    while (now := me.look(match))["deal"] < 3:
        seen += [now, me.move(now)]
        advance(match["id"])
    frames = {frame["entry"]["seq"]: frame for frame in me.all_of(match["path"] + "/frames", limit=30)}
    assert [frame["entry"] for frame in frames.values()] == me.all_of(match["path"] + "/log")
    assert frames[now["seq"]]["match"] == now
    for then in seen:
        assert frames[then["seq"]]["match"] == {**then, "waiting_since": None}


def test_a_deals_last_move_and_the_next_deal_are_separate_frames(me, match):
    play_on(match, until=lambda position: position.number == 2)
    last, dealt = me.all_of(match["path"] + "/frames")[-2:]
    assert (last["entry"]["kind"], last["match"]["deal"], last["match"]["to_act"]) == ("move", 1, [])
    assert last["match"]["view"]["stacks"] == last["match"]["totals"] == dealt["match"]["totals"]
    assert (dealt["entry"]["kind"], dealt["match"]["deal"], dealt["match"]["view"]["table"]) == ("deal", 2, [])


def test_the_record_and_the_hands_wait_for_the_end(me, match):
    assert refusal(me.get(match["path"] + "/record")) == (409, "seed_secret")
    assert refusal(me.get(match["path"] + "/frames?reveal=true")) == (409, "seed_secret")
    play_on(match)
    record = ok(me.get(match["path"] + "/record"))
    verify(record)
    assert record["places"] == me.look(match)["places"]
    first = ok(me.get(match["path"] + "/frames?reveal=true&limit=1"))["results"][0]
    assert [len(hand) for hand in first["hands"]] == [13] * 4


def test_a_seed_can_be_kept_beyond_the_end(me, time_passes):
    match = seat(me, "medium", "medium", "medium", reveal_at=timezone.now() + timedelta(hours=1))
    play_on(match)
    assert refusal(me.get(f"/matches/{match['id']}/record")) == (409, "seed_secret")
    time_passes(hours=1)
    assert ok(me.get(f"/matches/{match['id']}/record"))["seed"]


def test_an_abandoned_matchs_record_stops_within_a_deal(me, match):
    play_on(match, until=lambda position: position.number == 2)
    ok(me.post(match["path"] + "/leave"))
    record = ok(me.get(match["path"] + "/record"))
    verify(record)
    assert (record["status"], record["places"], record["deals"][1]) == (
        "abandoned",
        None,
        {"moves": [], "scores": None},
    )


def test_a_shared_match_can_be_watched_once_it_is_over(visitor, guest, match):
    Seat.objects.filter(number=0).update(shared=True)
    assert refusal(guest().get(match["path"])) == (404, "not_found")
    play_on(match)
    watched = visitor().look(match)
    assert (watched["seat"], watched["view"]["hand"], watched["legal_moves"]) == (None, None, [])


@pytest.mark.parametrize("query", ["", "?after=0", "?after={seq}"])
def test_an_event_source_is_told_to_stop_once_it_has_all_of_a_finished_match(me, query):
    match = me.start()
    ok(me.post(f"/matches/{match['id']}/leave"))
    path = f"/matches/{match['id']}/events" + query.format(**me.look(match))
    *_, last = parse_events(me.get(path).text.splitlines())
    assert me.get(path, headers={"Last-Event-ID": last.id}).status_code == 204
