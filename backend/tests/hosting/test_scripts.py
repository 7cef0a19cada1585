"""The shell scripts, on a PATH that holds only what each test puts there."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

pytestmark = pytest.mark.once
ROOT = Path(__file__).parents[3]
TOOLS = ["grep"]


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
        ("node", {}, "fnm install 24"),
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


@pytest.mark.parametrize(
    ("pretence", "will_do"),
    [
        ("sys.maxsize = 2**31 - 1; platform.machine = lambda: 'aarch64'", False),
        ("platform.machine = lambda: 'riscv64'", False),
        ("sys.platform = 'darwin'; platform.machine = lambda: 'x86_64'", True),
    ],
)
def test_a_platform_that_lacks_wheels_is_told_so_at_once(run, pretence, will_do):
    python = f'exec {sys.executable} -c "import ensurepip, platform, sys; {pretence}; $2"'
    done = run("scripts/require", "python", python3=python)
    assert (done.returncode == 0, "needs 64-bit Linux or macOS" in done.stderr) == (will_do, not will_do)


def test_a_command_beside_the_service_gets_its_user_and_settings(run):
    given = run("deploy/as-service", "manage", "check", **{"systemd-run": 'printf "%s\\n" "$@"'}).stdout.splitlines()
    unit = (ROOT / "deploy/cardhall.service").read_text()
    assert re.findall(r"^(?:User|Environment\w*)=.*", unit, re.MULTILINE) == [
        each.removeprefix("--property=") for each in given if each.startswith("--property=")
    ]
    assert given[-3:] == [re.search(r"ExecStart=(\S+)", unit)[1], "manage", "check"]


def test_the_workflow_tests_the_oldest_versions_and_those_of_the_image():
    def stated(file, pattern):
        return re.search(pattern, (ROOT / file).read_text())[1]

    workflow = yaml.safe_load((ROOT / ".github/workflows/ci.yml").read_text())
    assert workflow["jobs"]["test"]["strategy"]["matrix"]["versions"] == [
        {
            "python": stated("pyproject.toml", r'requires-python = ">=(.*)"'),
            "node": stated("README.md", r"Node ([\d.]+)\+"),
            "postgres": stated("docs/operators/hosting.md", r"PostgreSQL (\d+) or later"),
        },
        {
            "python": stated("Dockerfile", r"python:([\d.]+)"),
            "node": stated("Dockerfile", r"node:(\d+)"),
            "postgres": stated("docker-compose.yml", r"image: postgres:(\d+)"),
        },
    ]
    assert not any("-latest" in file.read_text() for file in (ROOT / ".github/workflows").iterdir())
