"""Runs the code in docs/clients/api.md."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.api.document import ROOT
from tests.people import ok
from tests.services import eventually

pytestmark = pytest.mark.once


def blocks(language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", (ROOT / "docs/clients/api.md").read_text(), re.MULTILINE | re.DOTALL
    )


@pytest.fixture
def reader(stack, tmp_path):
    """Options for a process of someone who has saved the bot and set CARDHALL."""
    (tmp_path / "bot.py").write_text(*blocks("python"))
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return {"cwd": tmp_path, "text": True, "env": {**os.environ, "PATH": path, "CARDHALL": stack.url, "no_proxy": "*"}}


def test_the_shell_lines_make_a_move_and_run_the_bot_in_the_arena(reader):
    printed = subprocess.check_output(["bash", "-eo", "pipefail", "-c", "".join(blocks("sh"))], **reader)
    hand, table, log, *arena = printed.splitlines()
    assert hand.count(",") == 12
    assert "'7D'" in table
    assert "'by': 'token'" in log
    assert "bot:choose" in "".join(arena)


@pytest.mark.slow
def test_the_same_bot_plays_at_a_live_table(stack, reader):
    host = stack.guest()
    code = ok(host.post("/tables", json={"game": "sevens"}), 201)["code"]
    with subprocess.Popen([sys.executable, "bot.py", code], stdout=subprocess.PIPE, **reader) as bot:
        try:
            eventually(lambda: len(ok(host.get(f"/tables/{code}"))["seats"]) == 2)
            for _ in range(2):
                ok(host.post(f"/tables/{code}/bots", json={"level": "medium"}))
            end = host.play_out({"id": ok(host.post(f"/tables/{code}/start"))["match_id"]})
            assert bot.communicate(timeout=60)[0] == f"Totals: {end['totals']}\n"
        finally:
            bot.kill()


def test_the_browser_code_reads_a_stream(stack, reader):
    me = stack.guest()
    match = me.start()
    last = ok(me.post(f"/matches/{match['id']}/leave"))["seq"]
    arguments = [f"{me.base_url}matches/{match['id']}/events", me.headers["Authorization"].split()[1], str(last - 1)]
    use = f"for await (const e of events(...{json.dumps(arguments)})) console.log(e.event, e.data.seq ?? e.id)"
    script = "".join([*blocks("js"), use])
    printed = subprocess.check_output(["node", "--input-type=module", "-e", script], **reader)
    assert printed.splitlines() == [f"frame {last}", f"match {last}"]
