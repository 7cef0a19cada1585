import pytest
from kombu import Connection
from kombu.utils import functional

from cardhall.server.background import ReconnectingConsumer
from tests.services import Redis


@pytest.mark.deployed
def test_a_worker_finds_redis_within_a_second_however_long_it_was_away(monkeypatch):
    redis, pauses = Redis(), []

    def pause(seconds):
        pauses.append(seconds)
        if sum(pauses) >= 21 and not redis.process:
            redis.start()

    monkeypatch.setattr(functional, "sleep", pause)
    try:
        with Connection(redis.url) as connection:
            assert ReconnectingConsumer.ensure_connected(None, connection).connected
    finally:
        redis.stop()
    assert 21 <= sum(pauses) <= 22
