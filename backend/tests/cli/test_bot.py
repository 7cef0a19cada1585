"""`cardhall bot` against real servers, and the tutorial in docs/clients/ladder.md."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from cardhall.cli import main
from tests.accounts.members import sign_up
from tests.api.document import ROOT
from tests.people import ok
from tests.services import eventually, free_port
from tests.stack import CARDHALL

TUTORIAL = (ROOT / "docs/clients/ladder.md").read_text()
LINE = r"1\. Place \d with -?\d+ against \w+, \w+, \w+\. Rating -?\d+ \+/- \d+ \([+-]\d+, provisional\)"


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", TUTORIAL, re.MULTILINE | re.DOTALL)


def author(stack, folder, name):
    """Returns a program's client, and the options for a process of its owner's."""
    made = ok(sign_up(stack.visitor(), name).post("/me/programs", json={"name": "Robot"}), 201)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    settings = {"PATH": path, "CARDHALL": stack.url, "CARDHALL_TOKEN": made["token"], "no_proxy": "*"}
    return stack.visitor().use_token(made["token"], made["id"]), {
        "cwd": folder,
        "text": True,
        "env": os.environ | settings,
    }


@pytest.mark.slow
@pytest.mark.once
def test_the_tutorial_ends_with_a_rated_bot(stack, tmp_path):
    (tmp_path / "mine.py").write_text(*blocks("python"))
    robot, reader = author(stack, tmp_path, "Tutorial reader")
    printed = subprocess.check_output(["bash", "-eo", "pipefail", "-c", "".join(blocks("sh"))], **reader)
    assert re.fullmatch(LINE, blocks("text")[0].strip())
    assert re.search(LINE, printed)
    assert '"name":"Hard"' in printed
    assert ok(robot.get("/me/ratings"))["results"][0]["matches"] == 1


@pytest.mark.slow
def test_a_bot_plays_on_through_a_restart(own_stack, tmp_path):
    robot, reader = author(own_stack, tmp_path, "Ada")
    command = [*CARDHALL, "bot", "macao", "medium", "--url", own_stack.url, "--matches", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **reader) as bot:
        try:
            eventually(lambda: robot.all_of("/matches"), seconds=60)
            assert f"/programs/{robot.id}" in bot.stderr.readline()
            own_stack.webs[0].stop()
            assert "cannot reach" in bot.stderr.readline()
            own_stack.webs[0].start()
            assert re.match(LINE, bot.communicate(timeout=120)[0])
        finally:
            bot.kill()
    assert len(robot.all_of("/matches")) == 1


@pytest.mark.slow
@pytest.mark.once
def test_a_program_that_answers_nonsense_leaves_its_match_and_is_told_why(stack, tmp_path):
    robot, reader = author(stack, tmp_path, "Careless")
    done = subprocess.run([*CARDHALL, "bot", "sevens", "exec:yes 7", "--url", stack.url], capture_output=True, **reader)
    assert done.returncode == 1
    assert "which Easy now finishes, exec:yes 7 played an illegal move, 7" in done.stderr
    assert robot.all_of("/matches")[0]["left"]


@pytest.mark.once
def test_a_wrong_set_up_is_named(stack, monkeypatch, capsys):
    monkeypatch.setenv("no_proxy", "*")
    person = stack.guest().headers["Authorization"].split()[1]
    for player, token, url, cause in (
        ("nobody", "chp_x", stack.url, "is not a player of sevens"),
        ("json.py:loads", "", stack.url, "set CARDHALL_TOKEN"),
        ("easy", "", stack.url, "set CARDHALL_TOKEN"),
        ("easy", "chp_é", stack.url, "characters that no token has"),
        ("easy", "chp_x", "localhost:8000", "starts with http://"),
        ("easy", "chp_x", f"http://127.0.0.1:{free_port()}", "cannot reach"),
        ("easy", "chp_x", f"{stack.url}/api/v1/", "not_authenticated"),
        ("easy", "chp_x", f"{stack.url}/daily", "is not the address of a hall"),
        ("easy", person, stack.url, "programs_only"),
    ):
        monkeypatch.setenv("CARDHALL_TOKEN", token)
        assert main(["bot", "sevens", player, "--url", url]) == 1
        assert cause in capsys.readouterr().err
