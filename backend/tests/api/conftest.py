from unittest.mock import patch

import pytest
from django.test import override_settings
from django.utils import timezone

from tests.api.world import build, undone


@pytest.fixture(scope="module")
def world(application, django_db_setup, django_db_blocker):
    noon = timezone.now().replace(hour=12)  # Midnight would bring another Daily.
    with (
        django_db_blocker.unblock(),
        override_settings(RATE_LIMITS=False),
        patch.object(timezone, "now", lambda: noon),
        undone(),
    ):
        yield build(application)
