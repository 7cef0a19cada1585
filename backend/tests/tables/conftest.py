import pytest

from tests.tables.scenes import gather, start


@pytest.fixture
def friend(guest):
    return guest("Friend")


@pytest.fixture
def stranger(guest):
    return guest("Stranger")


@pytest.fixture
def table(me, friend):
    """The path of a table that I host, with a friend and two free seats."""
    return gather(me, friend)


@pytest.fixture
def match(me, table):
    """That table's match, with bots in the free seats."""
    return start(me, table)
