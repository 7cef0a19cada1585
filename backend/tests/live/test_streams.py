"""Streams and long polls, through real servers. On PostgreSQL the two people use different web processes."""

from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

from tests.people import ok, refusal
from tests.scenes import at_once, next_named, table_on


@pytest.fixture(scope="module")
def pair(stack):
    host, friend = stack.guest("Host"), stack.guest("Friend", web=-1)
    return host, friend, table_on(stack, host, friend, "medium", "medium")


def whose_turn(pair):
    """The person awaited, once the bots have moved, then the other, and the first one's match."""
    host, friend, match = pair
    while not (to_act := host.turn(match, timeout=0.05)["to_act"]) or to_act[0] > 1:
        pass
    mover, other = (host, friend) if to_act == [0] else (friend, host)
    return mover, other, mover.look(match)


def test_a_stream_opens_with_the_match_and_then_has_a_frame_for_each_entry(pair):
    mover, other, match = whose_turn(pair)
    with other.events(f"/matches/{match['id']}/events") as events:
        first = next(events)
        assert (first.name, first.id, first.data) == ("match", str(match["seq"]), other.look(match))
        for _ in range(4):
            mover.move(match)
            mover, _, match = whose_turn(pair)
        frames = list(islice((event for event in events if event.name == "frame"), match["seq"] - first.data["seq"]))
    stored = other.all_of(f"/matches/{match['id']}/frames", after=first.data["seq"])
    assert [int(frame.id) for frame in frames] == [frame["entry"]["seq"] for frame in stored]
    assert frames[-1].data == stored[-1]
    times = {"waiting_since": None, "stand_in_at": None}
    for live, later in zip(frames, stored, strict=True):
        assert {**live.data["match"], **times} == {**later["match"], **times}


def test_resuming_sends_the_missed_frames_and_then_the_match(pair):
    mover, _, match = whose_turn(pair)
    mover.move(match)
    *_, now = whose_turn(pair)
    with mover.events(f"/matches/{match['id']}/events", **{"Last-Event-ID": str(match["seq"])}) as events:
        opening = [(event.name, event.id) for event in islice(events, now["seq"] - match["seq"] + 1)]
    assert opening == [*(("frame", str(seq + 1)) for seq in range(match["seq"], now["seq"])), ("match", None)]


def test_a_resume_from_the_future_starts_afresh_and_nonsense_is_refused(pair):
    host, _, match = pair
    with host.events(f"/matches/{match['id']}/events", **{"Last-Event-ID": "99999"}) as events:
        assert next(events).name == "match"
    assert refusal(host.get(f"/matches/{match['id']}/events", headers={"Last-Event-ID": "x"})) == (400, "malformed")


def test_presence_reactions_and_clock_changes_pass_without_an_id(pair):
    host, friend, match = pair
    path = f"/matches/{match['id']}"
    with host.events(path + "/events") as events:
        with friend.events(path + "/events") as theirs:
            assert next(event for event in events if event.data == {"seats": [0, 1]}).id is None
            assert next(event for event in theirs if event.data == {"seats": [0, 1]}).name == "presence"
            ok(friend.post(path + "/reactions", json={"reaction": "oops"}), 204)
            assert next_named(events, "reaction")[1:] == (None, {"seat": 1, "reaction": "oops"})
            ok(host.put(path + "/clock", json={"turn_seconds": 86_400}))
            assert next_named(theirs, "match").data["next_turn_seconds"] == 86_400
        assert next_named(events, "presence").data == {"seats": [0]}
    assert refusal(friend.post(path + "/reactions", json={"reaction": "anything I like"})) == (400, "malformed")


def test_the_long_poll_answers_when_my_turn_comes_or_its_time_is_up(pair):
    host, friend, _ = pair
    while (turn := whose_turn(pair))[0] is not host:
        friend.move(turn[2])
    match = turn[2]
    assert friend.turn(match, timeout=0.2)["to_act"] == [0]
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(friend.turn, match, timeout=60)
        host.move(match)
        assert waiting.result(timeout=30)["legal_moves"]


def test_the_same_move_sent_five_times_at_once_is_applied_once(pair):
    mover, _, match = whose_turn(pair)
    at_once(*[lambda: mover.move(match)] * 5)
    made = mover.all_of(f"/matches/{match['id']}/log", after=match["seq"])
    assert [entry["seat"] for entry in made].count(match["seat"]) == 1


def test_two_starts_at_once_give_one_match(stack):
    me, new = stack.guest(), {"game": "sevens", "bots": ["easy"] * 3}
    answers = at_once(*[lambda: me.post("/matches", json=new)] * 4)
    assert sorted(answer.status_code for answer in answers) == [201, 409, 409, 409]


def test_a_stream_ends_with_its_match(stack):
    me = stack.guest()
    match = me.start()
    with me.events(f"/matches/{match['id']}/events") as events:
        next(events)
        ok(me.post(f"/matches/{match['id']}/leave"))
        assert list(events)[-1].data["entry"]["kind"] == "abandoned"


def test_a_body_sent_in_chunks_is_read_and_is_limited(stack):
    visitor = stack.visitor()
    assert ok(visitor.post("/guests", content=iter([b'{"name":', b'"Ada"}'])), 201)["player"]["name"] == "Ada"
    assert refusal(visitor.post("/guests", content=iter([b" " * 10_000] * 8))) == (413, "too_large")
