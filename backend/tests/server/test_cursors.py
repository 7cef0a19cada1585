import pytest
from django.db import OperationalError, ProgrammingError, connection

pytestmark = pytest.mark.once


def test_a_cursor_that_fails_is_not_left_for_another_thread_to_close(db):
    cursor = connection.cursor()
    with pytest.raises(OperationalError):
        cursor.execute("SELECT * FROM nowhere")
    with pytest.raises(ProgrammingError, match="closed cursor"):
        cursor.fetchone()
