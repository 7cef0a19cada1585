import pytest

from cardhall.games.arena import rating
from tests.accounts.members import sign_up
from tests.people import ok
from tests.ratings.scenes import SCALE


@pytest.fixture(autouse=True)
def known_scale(monkeypatch):
    """These tests hold whatever the bots' measured ratings are."""
    monkeypatch.setattr(rating, "scale_in", lambda package: SCALE)


@pytest.fixture
def account(visitor):
    return lambda name: sign_up(visitor(), name)


@pytest.fixture
def ada(account):
    return account("Ada")


@pytest.fixture
def program(visitor):
    def make(owner, name="Robot"):
        made = ok(owner.post("/me/programs", json={"name": name}), 201)
        return visitor().use_token(made["token"], made["id"])

    return make
