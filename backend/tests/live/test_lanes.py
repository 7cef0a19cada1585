"""How threads are shared, and which work takes which lane."""

import asyncio
import math
import time
from itertools import count
from threading import Event
from unittest.mock import Mock

import pytest

from cardhall.gateway import lanes
from cardhall.gateway.bridge import HAS_GONE, until_disconnected, who_is
from cardhall.gateway.lanes import CallerGone, Lane, Who
from cardhall.lib.problems import Problem
from cardhall.live.feeds import Stream
from cardhall.live.loops import Streaming
from cardhall.server.lanes import GENERAL, HEAVY, OPENING, PASSWORDS, PLAY, lane_for
from tests.api.document import DOCUMENT, OPERATIONS
from tests.live.test_waiting import Counting

pytestmark = pytest.mark.once

HOG, NEIGHBOUR, FAR = Who("home", b"hog"), Who("home", b"neighbour"), Who("abroad", b"far")


def behind_a_blockage(queue_up, **limits):
    """The order in which work is done that was queued while the lane's one thread was busy."""
    done, gate = [], Event()

    async def run():
        lane = Lane("test", **{"threads": 1, "waiting_a_caller": 9, "waiting_an_address": 99, **limits})
        jobs = [lane.submit(HOG, gate.wait)]

        def submit(who, name=None, **options):
            jobs.append(lane.submit(who, lambda: done.append(name or who.credentials.decode()), **options))
            return jobs[-1]

        try:
            queue_up(submit)
        finally:
            gate.set()
        await asyncio.wait(jobs)
        await asyncio.sleep(0)
        assert (lane.free, lane.waiting, lane.queues, lane.running, lane.waiting_at) == (lane.threads, 0, {}, {}, {})
        return [job.exception() for job in jobs if not job.cancelled() and job.exception()]

    errors = asyncio.run(run())
    return done, errors


def test_addresses_take_turns_and_so_do_the_callers_at_each():
    done, _ = behind_a_blockage(lambda submit: list(map(submit, [HOG] * 3 + [NEIGHBOUR] * 2 + [FAR] * 2)))
    assert done == ["hog", "far", "neighbour", "far", "hog", "neighbour", "hog"]


def test_one_caller_never_has_every_thread():
    async def run():
        lane, gate = Lane("test", threads=2, waiting_a_caller=9, waiting_an_address=9), Event()
        hogs = [lane.submit(HOG, gate.wait) for _ in range(5)]
        await asyncio.wait_for(lane.submit(NEIGHBOUR, gate.set), timeout=20)
        await asyncio.gather(*hogs)

    asyncio.run(run())


def test_waiting_jobs_go_together_in_fair_order_and_one_of_each_callers_at_a_time():
    batches = []

    def shout(words):
        batches.append(words)
        return [word.upper() for word in words]

    async def run():
        lane = Lane("test", 1, 9, 9, batch=shout)
        sent = [(HOG, "a"), (HOG, "b"), (NEIGHBOUR, "c"), (FAR, "d")]
        return await asyncio.gather(*(lane.submit(*each) for each in sent))

    assert (asyncio.run(run()), batches) == (["A", "B", "C", "D"], [["a", "d", "c"], ["b"]])


def test_the_excess_is_refused_at_once_with_a_time_to_come_back():
    def refused(submit, who):
        with pytest.raises(Problem) as caught:
            submit(who)
        return caught.value.status, caught.value.response()["Retry-After"]

    def queue_up(submit):
        list(map(submit, [HOG] * 2))
        assert refused(submit, HOG) == (429, "1")
        list(map(submit, [Who("home")] * 3))  # A classroom that has yet to sign in.
        assert refused(submit, NEIGHBOUR) == (429, "1")
        list(map(submit, [Who("abroad")] * 5))
        assert refused(submit, Who("elsewhere")) == (503, "2")
        submit(HOG, may_refuse=False)

    assert len(behind_a_blockage(queue_up, waiting_a_caller=2, waiting_an_address=5)[0]) == 11


def test_work_is_dropped_once_its_caller_has_gone(rf):
    def queue_up(submit):
        submit(HOG, "hung up", has_gone=lambda: True)
        submit(HOG, "cancelled").cancel()
        submit(HOG, "wanted")

    done, (error,) = behind_a_blockage(queue_up)
    assert (done, type(error)) == (["wanted"], CallerGone)

    begun = []
    request = rf.get("/", **{"asgi.scope": {"state": {HAS_GONE: lambda: len(begun) == 2}}})
    with pytest.raises(Problem):
        begun.extend(until_disconnected(request, range(9)))
    assert begun == [0, 1]


def test_heavy_work_gives_way_only_while_people_play_and_only_after_its_burst():
    play = Lane("play", 1, 1, 1)
    heavy = Lane("heavy", 2, 1, 1, gives_way_to=play)
    assert heavy.pauses_after(HOG, 60) == (0, 0)
    play.user, play.used_at = HOG, time.monotonic() + 600
    assert heavy.pauses_after(HOG, 0.9 * heavy.budget.burst_seconds) == (0, 0)
    assert heavy.pauses_after(HOG, 10)[0] > 10
    assert heavy.pauses_after(HOG, 0.001)[0] < 0.01


def test_a_busy_caller_is_paused_only_while_another_plays_and_holds_no_thread_meanwhile(monkeypatch):
    monkeypatch.setattr(lanes, "PLAYING_SECONDS", 600)
    monkeypatch.setattr(lanes, "CALLERS_SHARE", 1e-9)
    monkeypatch.setattr(time, "thread_time", count(step=1e-6).__next__)
    monkeypatch.setattr(lanes, "budget_of", lambda who: Mock(spend=lambda _: 600 * (who == hash(HOG))))

    async def run():
        play = Lane("play", 1, 9, 9, share=1)
        play.gives_way_to, play.used_at = play, -math.inf
        for who in (HOG, HOG, NEIGHBOUR, HOG):
            await asyncio.wait_for(play.submit(who, int), timeout=20)
        paused = play.submit(HOG, int)
        await asyncio.wait_for(play.submit(NEIGHBOUR, int), timeout=20)
        assert not paused.done()

    asyncio.run(run())


def test_a_stream_that_is_far_behind_catches_up_among_the_heavy_work(monkeypatch):
    class Resumed(Counting):
        behind = property(lambda self: self.until - self.seq)

    async def heavily(read):
        slow.append(feed.seq)
        return read()

    monkeypatch.setattr("cardhall.live.loops.close_old_connections", lambda: None)
    monkeypatch.setattr("cardhall.live.bus.bus.loop", None)
    feed, slow = Resumed(until=23), []
    asyncio.run(Streaming(Stream(feed, None), lambda chunk: asyncio.sleep(0), heavily).run())
    assert (slow, feed.seq) == ([0, 1, 2], 23)


def test_each_route_takes_the_right_lane():
    def taking(lane):
        return {name for name, each in OPERATIONS.items() if lane_for("/api/v1" + each["path"]) is lane}

    def takes_a_password(operation):
        body = operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
        return "password" in DOCUMENT["components"]["schemas"].get(body.get("$ref", "").split("/")[-1], {}).get(
            "properties", ()
        )

    assert taking(PLAY) == {"make_move", "get_match", "wait_for_turn", "wait_for_match"}
    assert taking(OPENING) == {"stream_match", "stream_table"}
    practice = {"get_mistake", "preview_at_mistake", "try_mistake"}
    whole = {"import_match", "export_my_data", "get_schema"}
    assert taking(HEAVY) - practice == {"get_frames", "get_log", "get_record", *whole}
    assert taking(PASSWORDS) == {name for name, each in OPERATIONS.items() if takes_a_password(each)}
    allauth = ["auth/signup", "auth/login", "auth/password/reset", "account/password/change"]
    assert {lane_for(f"/_allauth/browser/v1/{path}") for path in allauth} == {lane_for("/admin/login/")} == {PASSWORDS}
    assert lane_for("/") is lane_for("/assets/index.js") is GENERAL


def test_a_caller_is_the_same_whatever_else_they_send(settings):
    def who(address="2001:db8::1", **headers):
        pairs = [(name.encode(), value.encode()) for name, value in headers.items()]
        return who_is({"client": (address, 1), "headers": pairs})

    assert who(authorization="Bearer a") == who("2001:db8::2", authorization="bearer   a", cookie="x=1")
    assert who(cookie="sessionid=abc; x=1") == who(cookie=f"x=2; {settings.SESSION_COOKIE_NAME}=abc") != who()
    assert who(cookie="x=1", authorization="Basic y") == who()
