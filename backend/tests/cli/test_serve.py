"""Starting and stopping."""

import asyncio
import signal
import socket
import subprocess
import sys

import pytest

from cardhall.gateway.application import Gateway
from tests.stack import CARDHALL, clean_environment

pytestmark = pytest.mark.once


def last_words(*arguments, **environment):
    done = subprocess.run(
        [*CARDHALL, *arguments], env=clean_environment() | environment, capture_output=True, text=True, timeout=120
    )
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (1, "")
    return line


def test_a_port_in_use_is_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in last_words("serve", "--port", str(port), "--data", tmp_path)


def test_an_unwritable_data_folder_is_one_clear_line(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot write to the data folder" in last_words("serve", "--port", "0", "--data", tmp_path / "file" / "data")


def test_a_data_folder_serves_one_server_at_a_time(stack):
    assert "another Cardhall is using" in last_words("serve", "--port", "0", "--data", stack.data)


@pytest.mark.parametrize(
    ("environment", "named"),
    [
        ({"REDIS_URL": "redis://127.0.0.1:1"}, "DATABASE_URL is not"),
        ({"REDIS_URL": "redis://127.0.0.1:1", "DATABASE_URL": "postgres://127.0.0.1:1/x"}, "CARDHALL_SECRET_KEY"),
        ({"CARDHALL_PUBLIC_URL": "cards.example.org"}, "CARDHALL_PUBLIC_URL must be"),
        ({"CARDHALL_RATE_LIMITS": "maybe"}, "CARDHALL_RATE_LIMITS must be on or off"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, environment, named):
    assert named in last_words("serve", "--port", "0", "--data", tmp_path, **environment)


def test_ctrl_c_stops_everything_even_with_a_stream_open_and_leaves_one_file(own_stack):
    me, server = own_stack.guest(), own_stack.webs[0].process
    with me.events(f"/matches/{me.start()['id']}/events") as events:
        next(events)
        server.send_signal(signal.SIGINT)
        list(events)
    assert server.wait(timeout=30) == 0
    assert own_stack.log.read_text().splitlines() == [f"Cardhall is open at {own_stack.url} (Ctrl-C stops it)"]
    assert {file.name for file in own_stack.data.iterdir()} == {"cardhall.sqlite3", "lock", "secret"}


def test_the_port_opens_only_once_the_views_are_loaded(tmp_path):
    spy = (
        "import sys; from cardhall.cli import main, serve; bind = serve.bind;"
        "serve.bind = lambda *at: sys.exit(0) if 'cardhall.server.urls' in sys.modules else bind(*at);"
        "main(); sys.exit(1)"
    )
    command = [sys.executable, "-c", spy, "serve", "--port", "0", "--data", tmp_path]
    assert subprocess.run(command, env=clean_environment(), timeout=120).returncode == 0


def test_a_second_ctrl_c_ends_the_application_without_a_traceback():
    async def cut_short():
        heard, said = asyncio.Queue(), asyncio.Queue()
        heard.put_nowait({"type": "lifespan.startup"})
        life = asyncio.create_task(Gateway(None)({"type": "lifespan"}, heard.get, said.put))
        await said.get()
        life.cancel()
        await life
        return said.get_nowait()

    assert asyncio.run(cut_short()) == {"type": "lifespan.shutdown.complete"}
