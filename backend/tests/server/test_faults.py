"""Real processes, raced and cut off from Redis. `tests/chaos` kills them."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Event

import psycopg
import pytest

from cardhall.games.match.verification import verify
from tests.conftest import POSTGRES_URL
from tests.people import ok
from tests.scenes import next_named, table_on
from tests.services import eventually
from tests.stack import running


@pytest.mark.deployed
def test_play_goes_on_across_web_processes_while_redis_is_frozen_or_down():
    with running(POSTGRES_URL, webs=2, CARDHALL_RATE_LIMITS="on") as stack:
        me, elsewhere = stack.guest(), stack.visitor(web=1)
        elsewhere.headers["Authorization"] = me.headers["Authorization"]
        match = me.turn(me.start())
        with elsewhere.events(f"/matches/{match['id']}/events") as events:
            for fault in (lambda: stack.redis.process.send_signal(signal.SIGSTOP), stack.redis.stop, stack.redis.start):
                fault()
                me.move(match)
                match = elsewhere.turn(match)
                assert match["to_act"] == [0]
                while next_named(events, "frame").id != str(match["seq"]):
                    pass


@pytest.mark.deployed
def test_racing_moves_duplicates_and_clocks_leave_a_log_that_verifies(stack):
    people = [stack.guest(web=number % 2) for number in range(3)]
    match = table_on(stack, *people, "medium", game="liverpool")
    path, enough, accepted = f"/matches/{match['id']}", Event(), set()
    ok(people[0].put(path + "/clock", json={"turn_seconds": 5}))

    def race(number):
        person, random = people[number % 3], Random(number)
        while not enough.is_set():
            now = person.turn(match, timeout=0.3)
            if now["seats"][now["seat"]]["away"]:
                ok(person.post(path + "/return"))
            if now["legal_moves"]:
                time.sleep(random.random() ** 4)  # Now and then, long enough for the clock to win.
                move = random.choice(now["legal_moves"][:2])
                response = person.send_move(now, move)
                assert response.status_code in (200, 409), response.text
                accepted.update([(now["seat"], now["step"], str(move))] if response.is_success else [])

    with (
        psycopg.connect(stack.environment["DATABASE_URL"], autocommit=True) as database,
        ThreadPoolExecutor(9) as threads,
    ):

        def run_the_clock_out():
            expire = "UPDATE matches_match SET deadline = now(), due_at = now() WHERE id = %s AND deadline IS NOT NULL"
            database.execute(expire, [match["id"]])
            count = "SELECT count(*) FROM matches_move WHERE match_id = %s AND by = 'clock'"
            return database.execute(count, [match["id"]]).fetchone()[0] >= 5 and len(accepted) >= 40

        racers = [threads.submit(race, number) for number in range(9)]
        try:
            eventually(run_the_clock_out, seconds=120)
        finally:
            enough.set()
        for racer in racers:
            racer.result()
        rows = database.execute("SELECT seat, step FROM matches_move WHERE match_id = %s", [match["id"]]).fetchall()

    decisions = [(seat, step) for seat, step, _ in accepted]
    assert len(set(decisions)) == len(decisions), "two different moves were accepted for one step"
    assert set(decisions) <= set(rows)
    for person in people:
        ok(person.post(path + "/leave"))
    verify(ok(people[0].get(path + "/record")))
