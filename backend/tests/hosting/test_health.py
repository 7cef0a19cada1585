import pytest
from django.db.migrations.recorder import MigrationRecorder

from cardhall.server import health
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
