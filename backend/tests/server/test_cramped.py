"""One real self-contained server, short of files, then of its write lock, and then of disk."""

import socket
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial

import psutil
import pytest

from tests.chaos.faults import files_cannot_grow
from tests.people import Person, ok, refusal
from tests.scenes import at_once, next_named
from tests.services import eventually
from tests.stack import CARDHALL, running
from tests.tables.scenes import gather, start

pytestmark = [
    pytest.mark.once,
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="sets another process's limits"),
]


@pytest.fixture(scope="module")
def cramped():
    program = ["sh", "-c", 'ulimit -Sn 256 && ulimit -Hn 400 && exec "$@"', "-", *CARDHALL]
    with running(program=program, CARDHALL_RATE_LIMITS="on") as stack:
        yield stack


def database_of(stack):
    return closing(sqlite3.connect(stack.data / "cardhall.sqlite3", isolation_level=None, timeout=30))


def readiness(person):
    return person.get(person.origin + "/readyz").status_code


def test_more_silent_connections_than_there_are_files_lock_nobody_out(cramped):
    assert psutil.Process(cramped.webs[0].process.pid).rlimit(psutil.RLIMIT_NOFILE) == (400, 400)
    me = cramped.guest()
    match = me.turn(me.start())
    with ExitStack() as exits:
        events = exits.enter_context(me.events(f"/matches/{match['id']}/events"))
        for _ in range(12):
            for _ in range(50):
                exits.enter_context(socket.create_connection(("127.0.0.1", me.base_url.port)))
            cramped.guest().close()
        Person(me.origin, headers=me.headers).move(match)
        next_named(events, "frame")
    assert "All 272 connections are in use" in cramped.log.read_text()


def test_a_classroom_behind_one_address_is_never_refused(cramped):
    def arrive(pupil):
        match = pupil.open_session().turn(pupil.start())
        ok(pupil.get(f"/matches/{match['id']}/frames"))
        return pupil.move(match)["status"]

    assert set(at_once(*(partial(arrive, cramped.visitor()) for _ in range(35)))) == {"playing"}


def test_a_held_write_lock_fails_readiness_and_holds_up_neither_liveness_nor_reads(cramped):
    people, reader = [cramped.guest() for _ in range(12)], cramped.guest()
    matches, own = [person.turn(person.start()) for person in people[:4]], reader.start()
    with ThreadPoolExecutor(12) as threads, database_of(cramped) as other:
        other.execute("UPDATE players_token SET used_at = NULL")
        other.execute("BEGIN IMMEDIATE")
        writes = [threads.submit(person.move, match) for person, match in zip(people, matches, strict=False)]
        writes += [threads.submit(person.start) for person in people[4:]]
        eventually(lambda: readiness(reader) == 503)
        ok(reader.get(reader.origin + "/healthz"))
        reader.look(own)
        assert not any(write.done() for write in writes)
        other.execute("ROLLBACK")
    assert all(write.result() for write in writes)
    eventually(lambda: readiness(reader) == 200)


def test_on_a_full_disk_reads_go_on_and_writes_and_readiness_fail(cramped):
    host = cramped.visitor().open_session()
    match = host.turn(start(host, table := gather(host)))
    newcomer = cramped.visitor().open_session()  # Its session has yet to be renewed.
    with database_of(cramped) as other:
        other.execute("UPDATE players_player SET seen_on = date('now', '-1 day')")
    time.sleep(1)  # A host is noted at most once a second.
    with files_cannot_grow(cramped.webs):
        for person, path in [(newcomer, "/me"), (host, table), (host, f"/matches/{match['id']}"), (host, "/matches")]:
            ok(person.get(path))
        assert refusal(host.send_move(match, match["legal_moves"][0])) == (503, "unavailable")
        assert readiness(host) == 503
    host.move(match)
    assert "Traceback" not in cramped.log.read_text()
