import gc
import os
import random
import signal
import sqlite3
import time
from contextlib import closing
from datetime import timedelta
from types import SimpleNamespace

import httpx
import pytest
from django.core import signals
from django.core.cache import cache
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections, connection
from django.utils import timezone
from hypothesis import HealthCheck, settings

from tests import hasty
from tests.clock import stopped_clock
from tests.people import Person
from tests.stack import migrated_sqlite, running

POSTGRES_URL = os.environ.get("DATABASE_URL")

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("seeded")


def pytest_configure(config):
    # Under nohup, the servers that tests start would inherit its deafness to a closing terminal.
    if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: None)
    config.addinivalue_line("markers", "deployed: needs PostgreSQL and Redis")
    config.addinivalue_line("markers", "once: has nothing to learn from a second run, on PostgreSQL")
    config.addinivalue_line("markers", "slow: a cross-check, which `make test` leaves to `make cross-check`")
    config.addinivalue_line("markers", "in_process: given to each test that has a database and no shared server")


def pytest_collection_finish():
    # At Python's defaults, the collector takes a tenth of the tests' time.
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_collection_modifyitems(config, items):
    """The suite runs twice, on SQLite and on PostgreSQL, and each run takes the tests that are for it."""

    def is_for_this_run(item):
        if POSTGRES_URL:
            return not item.get_closest_marker("once") and "games" not in item.path.parts
        return not item.get_closest_marker("deployed")

    config.hook.pytest_deselected(items=[item for item in items if not is_for_this_run(item)])
    items[:] = filter(is_for_this_run, items)
    for item in items:
        fixtures = set(item.fixturenames)
        if ("db" in fixtures or item.get_closest_marker("django_db")) and not fixtures & {"stack", "own_stack"}:
            item.add_marker("in_process")


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    """On SQLite, fills the test database in memory before Django opens it, which leaves nothing to migrate."""
    if POSTGRES_URL:
        yield
        return
    with closing(sqlite3.connect(connection.creation._get_test_db_name(), uri=True)) as memory:
        with closing(sqlite3.connect(f"{migrated_sqlite().as_uri()}?immutable=1", uri=True)) as migrated:
            migrated.backup(memory)
        yield


@pytest.fixture(scope="session")
def application():
    # A test is one transaction, whose connection the end of a request would close.
    signals.request_started.disconnect(close_old_connections)
    signals.request_finished.disconnect(close_old_connections)
    return get_wsgi_application()


@pytest.fixture
def visitor(application, db):
    """Makes clients of the application in this process, with no credentials."""
    cache.clear()
    return lambda **options: Person(transport=httpx.WSGITransport(application, **options))


@pytest.fixture
def guest(visitor):
    """Makes guests with tokens."""
    return lambda name=None: visitor().become_guest(name)


@pytest.fixture
def me(guest):
    return guest("Me")


@pytest.fixture(scope="session")
def stack():
    """Real processes that tests share, and so must not harm: one server, or two with a worker."""
    with running(POSTGRES_URL, webs=2, program=hasty.PROGRAM) as shared:
        yield shared
        assert "Traceback" not in shared.log.read_text(), shared.log.read_text()


@pytest.fixture
def own_stack():
    """Real processes that a test may kill."""
    with running(POSTGRES_URL, webs=1) as own:
        yield own


@pytest.fixture
def time_passes():
    """Stops the server's clock, and returns a function that moves it on."""
    with stopped_clock(timezone.now()) as clock:

        def move_on(to=None, **duration):
            clock.at = (to or clock.at) + timedelta(**duration)

        yield move_on


@pytest.fixture(autouse=True)
def rate_clock(monkeypatch):
    """The rates' own clock, stopped at the start of a period, so that no count begins again in mid-test."""
    now = SimpleNamespace(seconds=time.time() // 600 * 600)
    monkeypatch.setattr("cardhall.api.limits.time", SimpleNamespace(time=lambda: now.seconds))
    return now


@pytest.fixture(autouse=True)
def known_deals(monkeypatch):
    """Each test in this process gets the same series of seeds, and the same shuffles of seats, in every run."""
    monkeypatch.setattr("cardhall.matches.actions.secrets", SimpleNamespace(token_bytes=random.Random(0).randbytes))
    random.seed(0)


@pytest.fixture(autouse=True)
def short_play_outs(monkeypatch):
    """A full review of a shedding game takes seconds, and most tests need only its form."""
    monkeypatch.setattr("cardhall.games.coach.strategy.StrategyCoach.work_a_match", 300)
