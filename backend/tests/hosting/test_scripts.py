"""The shell scripts, on a PATH that holds only what each test puts there."""

import re
import shutil
import stat
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.once
ROOT = Path(__file__).parents[3]
TOOLS = ["dirname", "grep", "mv", "od", "sed", "touch", "tr"]


@pytest.fixture
def run(tmp_path):
    def run_with(*command, **programs):
        """Each program is a line of shell."""
        folder = tmp_path / "bin"
        folder.mkdir(exist_ok=True)
        real = {name: f'exec {shutil.which(name)} "$@"' for name in TOOLS}
        for name, line in {**real, "uname": "echo Linux", **programs}.items():
            (folder / name).write_text(f"#!/bin/sh\n{line}\n")
            (folder / name).chmod(0o755)
        return subprocess.run(command, env={"PATH": str(folder)}, cwd=ROOT, capture_output=True, text=True)

    return run_with


@pytest.mark.parametrize(
    ("needed", "machine", "advice"),
    [
        ("python", {"uname": "echo Darwin"}, "brew install python@3.13"),
        ("python", {"dnf": ""}, "sudo dnf install python3.12"),
        ("python", {"pacman": ""}, "sudo pacman -S python"),
        ("python", {"apt-get": "", "apt-cache": "echo Version: 3.11.2-1"}, "apt-get install python3 python3-venv"),
        ("python", {"apt-get": "", "apt-cache": "echo Version: 3.10.6-1"}, "uv python install 3.13"),
        ("node", {"uname": "echo Darwin"}, "brew install node"),
        ("node", {"apt-get": ""}, "sudo apt-get install nodejs"),
        ("node", {}, "fnm install 22"),
    ],
)
def test_what_is_missing_comes_with_the_command_that_installs_it(run, needed, machine, advice):
    done = run("scripts/require", needed, **machine)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith(f"Cardhall needs {needed.title()}")
    assert advice in done.stderr


def test_an_old_python_is_passed_over_for_a_newer_one_beside_it(run):
    old = f'exec {sys.executable} -c "import sys; sys.version_info = (3, 10, 12); $2"'
    assert "Python 3.11 or later" in run("scripts/require", "python", python3=old).stderr
    newer = {"python3": old, "python3.12": f'exec {sys.executable} "$@"'}
    assert run("scripts/require", "python", **newer).stdout == "python3.12\n"


@pytest.mark.parametrize("version", ["18.20.8", "20.18.3", "20.19.0", "21.7.3", "22.11.0", "22.12.0", "24.0.0"])
def test_node_must_be_one_that_vite_runs_on(run, version):
    will_do = version in ("20.19.0", "22.12.0", "24.0.0")
    pretend = f"Object.defineProperty(process.versions, 'node', {{value: '{version}'}})"
    done = run("scripts/require", "node", npm="", node=f'exec {shutil.which("node")} -e "{pretend}; $2"')
    assert (done.returncode == 0, "or 22.12 or later" in done.stderr) == (will_do, not will_do)


def test_hosting_takes_one_command_whose_secrets_are_made_once(run, tmp_path):
    up, env = shutil.copytree(ROOT / "deploy", tmp_path / "deploy") / "up", tmp_path / ".env"
    assert "compose up --build --detach --wait" in run(up, docker='echo "$@"').stdout
    secrets = env.read_text()
    assert re.fullmatch("CARDHALL_SECRET_KEY=[0-9a-f]{64}\nPOSTGRES_PASSWORD=[0-9a-f]{64}\n", secrets)

    run(up, "old.example.org")
    assert run(up, "cards.example.org").stdout.endswith("Cardhall is open at https://cards.example.org\n")
    assert run(up, "https://cards.example.org/").returncode == 2
    assert env.read_text() == secrets + "CARDHALL_PUBLIC_URL=https://cards.example.org\nCOMPOSE_PROFILES=https\n"
    assert stat.S_IMODE(env.stat().st_mode) == 0o600
