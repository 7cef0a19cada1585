"""`make test-install`: installs Cardhall as a user would, outside the checkout, and plays every game on it."""

import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cardhall.games.registry import games
from tests.smoke import smoke
from tests.stack import clean_environment

ROOT = Path(__file__).parents[2]
UV = [sys.executable, "-m", "uv", "--quiet"]
LOCKED = ROOT / "requirements" / "run.txt"


def run(*command, folder, **options):
    return subprocess.run(command, cwd=folder, env=clean_environment(), check=True, text=True, **options).stdout


def from_a_wheel(folder, python):
    """The wheel is built from the source archive, which is thus shown to be whole too."""
    run(*UV, "build", "--python", python, "--out-dir", "dist", ROOT, folder=folder)
    (wheel,) = folder.glob("dist/*.whl")
    run(*UV, "pip", "install", "--python", python, "--constraints", LOCKED, wheel, folder=folder)


def from_git(folder, python):
    """This installs the last commit, and builds the web client from nothing."""
    run(*UV, "pip", "install", "--python", python, "--requirements", LOCKED, folder=folder)
    run(sys.executable, "-m", "pip", "-q", "--python", python, "install", f"git+{ROOT.as_uri()}", folder=folder)


def check(install):
    with tempfile.TemporaryDirectory(prefix="cardhall-") as name:
        folder = Path(name)
        run(sys.executable, "-m", "venv", "--without-pip", "env", folder=folder)
        install(folder, folder / "env/bin/python")

        # With nothing on the PATH, the server cannot lean on Node or on the checkout.
        cardhall, bare = folder / "env/bin/cardhall", {"HOME": name, "PATH": ""}
        command = [cardhall, "serve", "--port", "0"]
        with subprocess.Popen(command, cwd=folder, env=bare, stdout=subprocess.PIPE, text=True) as server:
            try:
                (url,) = (word for word in server.stdout.readline().split() if word.startswith("http://"))
                records = smoke(url)
            finally:
                server.terminate()
        verdicts = run(cardhall, "verify", "-", folder=folder, input=records, capture_output=True)
        assert verdicts == "ok\n" * len(games())
        usual = "Library/Application Support" if sys.platform == "darwin" else ".local/share"
        assert (folder / usual / "cardhall/cardhall.sqlite3").is_file()
    print(f"Installed {install.__name__.replace('_', ' ')}, and played every game.")


if __name__ == "__main__":
    with ThreadPoolExecutor() as threads:
        list(threads.map(check, [from_a_wheel, from_git]))
