import pytest

from tests.accounts.members import sign_up


@pytest.fixture
def ada(visitor):
    """A browser signed in to an account."""
    return sign_up(visitor(), email="ada@example.org")


@pytest.fixture
def limits(settings, monkeypatch):
    """Keeps every rate within one window, however slow the test."""
    from cardhall.api.limits import Rate

    monkeypatch.setattr(Rate, "key", lambda rate, who: f"{rate.name}:{who}")
    settings.RATE_LIMITS = True
