import pytest

from tests.factories import TableFactory, player_of
from tests.tables.scenes import start


@pytest.fixture
def friend(guest):
    return guest("Friend")


@pytest.fixture
def stranger(guest):
    return guest("Stranger")


@pytest.fixture
def table(me, friend):
    """The path of a table that I host, with a friend and two free seats."""
    return f"/tables/{TableFactory(host=player_of(me), friends=[player_of(friend)]).code}"


@pytest.fixture
def match(me, table):
    """That table's match, with bots in the free seats."""
    return start(me, table)
