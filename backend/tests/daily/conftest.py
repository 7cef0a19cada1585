import pytest

from cardhall.daily import days
from tests.daily.field import NOON, sign_up
from tests.positions import seed_of


@pytest.fixture
def noon(time_passes, monkeypatch):
    """The clock stands at noon on `DATE`, and the seeds are known."""
    seeds = map(seed_of, range(1, 1000))
    monkeypatch.setattr(days, "new_seed", lambda: next(seeds))
    time_passes(to=NOON)


@pytest.fixture
def member(guest, noon):
    """Makes accounts."""
    return lambda name: sign_up(guest(name))
