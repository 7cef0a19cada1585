import math
from unittest.mock import Mock

import psycopg
import pytest
from django.contrib.sessions.models import Session
from django.db import InternalError, OperationalError
from django.db.migrations.recorder import MigrationRecorder

from cardhall.lib import database
from cardhall.live.bus import bus
from cardhall.matches import outages, sweeper
from cardhall.matches.feed import MatchFeed
from cardhall.matches.state import MatchState
from cardhall.matches.turns import advance
from cardhall.players.models import Player
from cardhall.server import health
from cardhall.server.monitoring import DatabaseCollector
from cardhall.uptime import workers
from tests.factories import play_on, seat
from tests.people import ok, refusal


def test_a_server_is_ready_only_once_its_database_is_migrated(visitor):
    browser, last = visitor(), MigrationRecorder.Migration.objects.filter(app="reviews").latest("id")
    health.require_migrations.cache_clear()
    last.delete()
    assert refusal(browser.get(browser.origin + "/readyz")) == (503, "unavailable")
    assert ok(browser.get(browser.origin + "/healthz")) == {"status": "ok"}
    last.save()
    assert ok(browser.get(browser.origin + "/readyz")) == {"status": "ok"}


@pytest.mark.once
def test_metrics_are_not_on_the_public_port(visitor):
    browser = visitor()
    assert "cardhall_move_seconds" not in browser.get(browser.origin + "/metrics").text


def test_a_match_is_overdue_from_when_its_bots_are_late_until_they_move(me, time_passes, monkeypatch):
    def overdue():
        gauge, _, _ = DatabaseCollector().collect()
        return gauge.samples[0].value

    match = seat(me, *["easy"] * 3)
    me.move(me.look(match))
    assert overdue() == 0
    time_passes(seconds=2)
    assert overdue() == 1
    monkeypatch.setattr(sweeper, "queue", lambda *lost: True)
    sweeper.sweep()
    assert overdue() == 1
    advance(match["id"])
    assert overdue() == 0


@pytest.fixture
def run_for(monkeypatch, db, time_passes):
    """Lets that many seconds pass on a web process, with workers for these queues."""
    monkeypatch.setattr(workers.monitor, "absences", dict.fromkeys(workers.QUEUES, 0))

    def run_for(seconds, *queues, beating=True):
        worker = workers.Worker(queues)
        for _ in range(seconds):
            for job in (worker.check_in_if_due, outages.beat if beating else Mock(), workers.monitor.check):
                job()
            time_passes(seconds=1)

    return run_for


def test_a_missing_worker_is_plain_to_the_operator_and_to_a_waiting_player(me, run_for, caplog):
    match, finished = me.start(), seat(me, *["easy"] * 3)
    play_on(finished)
    feed = MatchFeed(MatchState.read(match["id"]), Player.objects.get(), None)
    run_for(20, "play", "reviews")
    assert [event.data.worker_missing for event in feed.read()] == [False]
    assert ok(me.get(me.origin + "/readyz")) == {"status": "ok"}

    run_for(20, "reviews")
    assert [(event.name, event.data.worker_missing) for event in feed.read()] == [("match", True)]
    assert me.turn(match, timeout=0)["worker_missing"]
    assert ok(me.get(me.origin + "/readyz")) == {"status": "degraded", "without": ["play worker"]}
    _, missing, _ = DatabaseCollector().collect()
    assert [sample.value for sample in missing.samples] == [1, 0]
    assert caplog.text.count("No worker is serving the play queue") == 1

    run_for(20, "play")
    assert [event.data.worker_missing for event in feed.read()] == [False]
    assert ok(me.get(f"/matches/{finished['id']}/review"), 202)["worker_missing"]


def test_no_worker_is_blamed_while_nothing_can_be_stored(run_for):
    run_for(5, "play", "reviews")
    run_for(60, beating=False)
    assert not workers.monitor.is_missing("play")


def test_messages_that_one_process_could_not_send_have_the_others_streams_read_again(run_for, monkeypatch, settings):
    settings.REDIS_URL = "redis://127.0.0.1:1"
    monkeypatch.setattr(bus, "wake_everyone_soon", woken := Mock())
    monkeypatch.setattr(bus.breaker, "open_until", math.inf)
    monkeypatch.setattr(workers.monitor, "lost_at", None)
    monkeypatch.setattr(bus, "has_dropped", False)
    run_for(2, "play", "reviews")
    bus.publish("match:any")
    assert not woken.called
    run_for(3, "play", "reviews")
    assert woken.call_count == 1


@pytest.mark.parametrize(
    ("kind", "cause"),
    [(OperationalError, psycopg.errors.DiskFull), (InternalError, psycopg.errors.ReadOnlySqlTransaction)],
)
def test_a_write_that_storage_refuses_is_named_so_and_fails_readiness(visitor, monkeypatch, kind, cause):
    browser = visitor().open_session()
    monkeypatch.setattr(database, "storage_failed_at", -math.inf)

    def refuse(*_, **__):
        raise kind from cause()

    monkeypatch.setattr(Session, "save", refuse)
    ok((newcomer := visitor()).get("/session"))
    assert refusal(newcomer.post("/session")) == (503, "unavailable")
    assert "disk may be full" in browser.get(browser.origin + "/readyz").json()["detail"]
