"""`make test` and `make cross-check`: run every suite that this machine can, and say what they left out.

The first has every test that is not marked slow. The second has the rest, and the backend's again on PostgreSQL.
"""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from operator import call
from pathlib import Path

from tests import services
from tests.stack import clean_environment

ROOT = Path(__file__).parents[2]
GAMES = "backend/tests/games"
# All suites run at once, even on two cores, since those with real processes spend much of their time waiting.
# The others never wait, so they run at a lower priority and use the time that is left.
IN_SPARE_TIME = ["nice", "-n", "5"]
PYTEST = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "--durations=12"]
BROWSERS = [
    "chromium-headless-shell",  # The tests take a third less CPU in it.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
]


def passes(title, command, folder=ROOT, **settings):
    """Suites run side by side, so each one's output is kept until it ends."""
    print(f"-- Started: {title}\n", end="", flush=True)
    started, environment = time.monotonic(), {**clean_environment(), **settings}
    done = subprocess.run(
        command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    print(f"\n== {title}, in {time.monotonic() - started:.0f} s\n{done.stdout}", flush=True)
    return done.returncode == 0


def server_tests(marker):
    return [*PYTEST, "-m", marker, "--ignore", GAMES]


def on_postgresql(title, command):
    with services.Postgres() as postgres, services.Redis() as redis:
        return passes(f"{title}, on PostgreSQL and Redis", command, DATABASE_URL=postgres.url, REDIS_URL=redis.url)


def browser():
    if found := os.environ.get("CHROMIUM") or services.program(*BROWSERS):
        return found
    ask = ["node", "-p", "require('@playwright/test').chromium.executablePath()"]
    playwrights = subprocess.run(ask, cwd=ROOT / "frontend", capture_output=True, text=True).stdout.strip()
    return playwrights if Path(playwrights).is_file() else None


def in_a_browser(slow, left_out):
    if not (chromium := browser()):
        left_out += ["the browser tests: install Chromium, or run `npx playwright install chromium` in frontend/"]
        return []
    chosen = ["--grep" if slow else "--grep-invert", "@slow"]
    if slow and not services.installed():
        chosen += ["--grep-invert", "@deployed"]
    if slow and not (services.program("WebKitWebDriver") and services.program("geckodriver")):
        left_out += ["WebKit and Firefox, which need WebKitWebDriver and geckodriver"]
    command = ["npm", "run", "--silent", "e2e", "--", *chosen]
    return [partial(passes, "In a browser", command, ROOT / "frontend", CHROMIUM=chromium)]


def main(slow):
    left_out = []
    suites = in_a_browser(slow, left_out)
    if not slow:
        suites += [
            partial(passes, "Real servers, on SQLite", server_tests("not slow and not in_process")),
            partial(passes, "In process, on SQLite", IN_SPARE_TIME + server_tests("not slow and in_process")),
            partial(passes, "Web client", ["npm", "test", "--silent"], ROOT / "frontend"),
            partial(passes, "Games", [*IN_SPARE_TIME, *PYTEST, "-m", "not slow", GAMES]),
        ]
    else:
        if services.installed():
            suites += [
                partial(on_postgresql, "Deployments", server_tests("deployed")),
                partial(
                    on_postgresql,
                    "Real servers and slow tests",
                    server_tests("not deployed and (slow or not in_process)"),
                ),
                partial(
                    on_postgresql, "In process", IN_SPARE_TIME + server_tests("in_process and not (slow or deployed)")
                ),
            ]
        else:
            left_out += ["the tests on PostgreSQL and Redis, which are not both installed"]
        suites += [partial(passes, "Slow tests, on SQLite", [*PYTEST, "-m", "slow"])]
    with ThreadPoolExecutor(len(suites)) as lanes:
        passed = list(lanes.map(call, suites))

    for what in left_out:
        print(f"Left out: {what}")
    print("All that ran passed." if all(passed) else "Some tests failed.")
    return not all(passed) or bool(left_out and os.environ.get("LEAVE_NOTHING_OUT"))


if __name__ == "__main__":
    sys.exit(main(slow="--slow" in sys.argv))
