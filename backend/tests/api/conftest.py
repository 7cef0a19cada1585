import pytest
from django.test import override_settings

from tests.api.world import build, undone, without_chance


@pytest.fixture(scope="module")
def world(application, django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), override_settings(RATE_LIMITS=False), without_chance(), undone():
        yield build(application)
