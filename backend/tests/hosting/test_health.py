import pytest
from django.db.migrations.recorder import MigrationRecorder

from cardhall.matches import sweeper
from cardhall.matches.turns import advance
from cardhall.server import health
from cardhall.server.monitoring import Overdue
from tests.factories import seat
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
        (gauge,) = Overdue().collect()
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
