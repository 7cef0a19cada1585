"""What we assume of Redis and PostgreSQL."""

import runpy
import subprocess
from unittest.mock import Mock

import pytest
from celery import Celery
from django.db import connection
from kombu.exceptions import OperationalError
from psycopg.pq import TransactionStatus

from cardhall.lib import redis
from cardhall.live.bus import Bus
from cardhall.server import settings as our_settings
from cardhall.server.postgres import watchdog as watching
from tests.services import Redis, free_port


@pytest.mark.deployed
def test_the_broker_checks_the_certificate_of_a_rediss_server(tmp_path, monkeypatch):
    key, certificate, port = tmp_path / "key", tmp_path / "certificate", free_port()
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost"
    subprocess.run([*make.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)

    def connect(url):
        monkeypatch.setenv("REDIS_URL", url)
        app = Celery(set_as_current=False, fixups=[])
        app.config_from_object(runpy.run_path(our_settings.__file__), namespace="CELERY")
        with app.connection_for_write() as broker:
            return broker.ensure_connection(max_retries=0).connected

    tls = ["--tls-port", str(port), "--tls-cert-file", certificate, "--tls-key-file", key, "--tls-auth-clients", "no"]
    with Redis(*tls):
        assert connect(f"rediss://localhost:{port}/0?ssl_ca_certs={certificate}")
        for unproven in (f"localhost:{port}/0", f"127.0.0.1:{port}/0?ssl_ca_certs={certificate}"):
            with pytest.raises(OperationalError, match="certificate verify failed"):
                connect(f"rediss://{unproven}")


@pytest.mark.deployed
def test_a_full_redis_is_named_and_still_passes_messages_on(settings, caplog, monkeypatch):
    monkeypatch.setattr(redis.redis_breaker, "open_until", 0)
    monkeypatch.setitem(redis.SHORT_TIMEOUTS, "socket_timeout", 20)
    with Redis("--maxmemory", "1") as full:
        settings.REDIS_URL, bus = full.url, Bus()
        with bus.redis.pubsub() as subscription:
            subscription.subscribe(bus.prefix + "match:any")
            assert subscription.get_message(timeout=20)["type"] == "subscribe"
            assert redis.redis_breaker.attempt(lambda: bus.redis.incr("count"), lambda: "refused") == "refused"
            bus.publish("match:any")
            assert b"changed" in subscription.get_message(timeout=20)["data"]
    assert "Redis is full" in caplog.text


@pytest.mark.deployed
@pytest.mark.parametrize(
    ("setting", "pooled", "threshold"), [("auto", 0, 1), ("auto", 1, None), ("off", 0, None), ("on", 1, 1)]
)
def test_statements_are_not_prepared_behind_a_pooler(db, settings, monkeypatch, setting, pooled, threshold):
    """`make chaos` plays through a real one."""
    settings.PREPARED_STATEMENTS = setting
    if pooled:
        monkeypatch.setattr("psycopg.ConnectionInfo.backend_pid", 1)
    with connection.copy().get_new_connection(connection.get_connection_params()) as opened:
        assert opened.prepare_threshold == threshold


@pytest.mark.once
def test_the_database_is_silent_only_when_no_query_at_all_is_answered():
    watchdog = watching.Watchdog()
    watchdog.disconnect_all = Mock()
    for _ in range(5):  # The watchdog's own question is stuck in a queue all along.
        for _ in range(watching.TIMEOUT_TICKS - 1):
            watchdog.tick()
        watchdog.track_query(Mock())
    assert not watchdog.disconnect_all.called
    for _ in range(watching.TIMEOUT_TICKS):
        watchdog.tick()
    assert (watchdog.silent, watchdog.disconnect_all.call_count) == (True, 1)


@pytest.mark.once
@pytest.mark.parametrize(("status", "silent"), [(TransactionStatus.IDLE, False), (TransactionStatus.ACTIVE, True)])
def test_refused_pings_do_not_hide_a_query_that_waits_in_a_pooler(status, silent):
    watchdog, connection = watching.Watchdog(), Mock(**{"info.transaction_status": status})
    watchdog.disconnect_all = Mock()
    watchdog.register(connection)
    for _ in range(watching.TIMEOUT_TICKS):
        watchdog.note_refusal()
        watchdog.tick()
    assert (watchdog.silent, watchdog.disconnect_all.called) == (silent, silent)
