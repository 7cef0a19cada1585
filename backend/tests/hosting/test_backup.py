"""A self-contained server's backups."""

import pytest

from cardhall.cli import main
from tests.people import ok
from tests.scenes import table_on
from tests.stack import CARDHALL, running

pytestmark = pytest.mark.once


def test_a_backup_of_a_running_server_opens_as_a_data_folder(stack, tmp_path):
    me = stack.visitor().open_session()
    record = f"/matches/{table_on(stack, me, *['easy'] * 3, play_until={'deal': 99})['id']}/record"
    unfinished = me.turn(me.start())
    stack.run(*CARDHALL, "backup", tmp_path / "backups" / "first")
    me.move(unfinished)

    with running(CARDHALL_DATA=str(tmp_path / "backups" / "first")) as restored:
        again = restored.visitor()
        again.cookies = me.cookies
        assert ok(again.get(record)) == ok(me.get(record))
        assert again.look(unfinished) == unfinished
        again.move(unfinished)


def test_a_backup_needs_a_database_and_overwrites_nothing(stack, tmp_path, capsys):
    assert main(["backup", "--data", str(tmp_path), str(tmp_path / "copy")]) == 1
    assert "holds no Cardhall database" in capsys.readouterr().err
    assert main(["backup", "--data", str(stack.data), str(tmp_path)]) == 1
    assert "exists already" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
