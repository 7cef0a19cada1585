"""`make test`: runs every suite that this machine can, and says what it left out."""

import os
import subprocess
import sys
from pathlib import Path

from tests import services
from tests.stack import clean_environment

ROOT = Path(__file__).parents[2]
PYTEST = [sys.executable, "-m", "pytest", "-q"]
BROWSERS = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
]


def passes(title, command, folder=ROOT, **settings):
    print(f"\n== {title}", flush=True)
    return subprocess.run(command, cwd=folder, env={**clean_environment(), **settings}).returncode == 0


def browser():
    if found := os.environ.get("CHROMIUM") or services.program(*BROWSERS):
        return found
    ask = ["node", "-p", "require('@playwright/test').chromium.executablePath()"]
    playwrights = subprocess.run(ask, cwd=ROOT / "frontend", capture_output=True, text=True).stdout.strip()
    return playwrights if Path(playwrights).is_file() else None


def main():
    passed, left_out = [passes("Backend, on SQLite", PYTEST)], []
    if services.installed():
        with services.Postgres() as postgres, services.Redis() as redis:
            passed += [
                passes("Backend, on PostgreSQL and Redis", PYTEST, DATABASE_URL=postgres.url, REDIS_URL=redis.url)
            ]
    else:
        left_out += ["the tests on PostgreSQL and Redis, which are not both installed"]

    passed += [passes("Web client", ["npm", "test", "--silent"], ROOT / "frontend")]
    if chromium := browser():
        e2e = ["npm", "run", "--silent", "e2e", "--", *([] if services.installed() else ["--grep-invert", "@deployed"])]
        passed += [passes("In a browser", e2e, ROOT / "frontend", CHROMIUM=chromium)]
    else:
        left_out += ["the browser tests: install Chromium, or run `npx playwright install chromium` in frontend/"]

    print()
    for what in left_out:
        print(f"Left out: {what}")
    print("All that ran passed." if all(passed) else "Some tests failed.")
    return not all(passed) or bool(left_out and os.environ.get("LEAVE_NOTHING_OUT"))


if __name__ == "__main__":
    sys.exit(main())
