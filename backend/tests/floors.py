"""`make test-floors`: the backend's tests, with every dependency at the lowest version that pyproject.toml allows."""

import sys
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from packaging.requirements import Requirement

from tests import services
from tests.installing import ROOT, UV, run
from tests.run import PYTEST, passes


def floors():
    """Each as a constraint. The tests' own tools are left at their newest."""
    for line in tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]:
        requirement = Requirement(line)
        (floor,) = (bound.version for bound in requirement.specifier if bound.operator == ">=")
        if not requirement.marker or requirement.marker.evaluate():
            yield f"{requirement.name}=={floor}"


def main(arguments):
    with ExitStack() as exits:
        folder = Path(exits.enter_context(tempfile.TemporaryDirectory(prefix="cardhall-")))
        python, pins = folder / "env/bin/python", folder / "floors.txt"
        pins.write_text("\n".join(floors()))
        print(*floors(), flush=True)
        run(*UV, "venv", "--python", sys.executable, "env", folder=folder)
        run(*UV, "pip", "install", "--python", python, "-c", pins, "--group", "dev", "-e", ".", folder=ROOT)
        databases = {"SQLite": {}}
        if services.installed():
            postgres, redis = exits.enter_context(services.Postgres()), exits.enter_context(services.Redis())
            databases["PostgreSQL"] = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        command = [python, *PYTEST[1:], *arguments]
        with ThreadPoolExecutor() as threads:
            runs = [threads.submit(passes, f"On {name}", command, **each) for name, each in databases.items()]
        return not all(each.result() for each in runs)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
