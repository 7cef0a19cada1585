"""Cardhall as real processes, in either way of running."""

import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx

from tests.people import Person
from tests.services import Redis, Service, eventually, free_port, new_database

CARDHALL = [sys.executable, "-m", "cardhall"]
BACKEND = Path(__file__).parents[1]


def clean_environment():
    """Without the settings of whoever runs the tests, and with bytecode kept, since tests start many processes."""
    dropped = ("CARDHALL_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "PYTHONDONTWRITEBYTECODE")
    return {name: value for name, value in os.environ.items() if not name.startswith(dropped)}


class Process(Service):
    def __init__(self, stack, *arguments):
        self.stack, self.arguments = stack, arguments

    def start(self):
        with self.stack.log.open("a") as log:
            command = [*self.stack.program, *self.arguments]
            self.process = subprocess.Popen(command, env=self.stack.environment, stdout=log, stderr=log)


class Web(Process):
    def __init__(self, stack):
        port = free_port()
        super().__init__(stack, "serve", "--port", str(port))
        self.url = f"http://127.0.0.1:{port}"

    def start(self):
        super().start()
        eventually(self.is_up, seconds=180, ignoring=httpx.TransportError)

    def is_up(self):
        assert self.process.poll() is None, self.stack.log.read_text()
        return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).is_success


class Stack:
    def __init__(self, folder, environment, program=CARDHALL):
        self.program = program
        self.data, self.log = folder / "data", folder / "log"
        self.environment = {**clean_environment(), "CARDHALL_DATA": str(self.data), **environment}
        self.webs, self.workers, self.redis = [], [], None

    @property
    def url(self):
        return self.webs[0].url

    def visitor(self, web=0):
        return Person(base_url=self.webs[web].url)

    def guest(self, name=None, web=0):
        return self.visitor(web).become_guest(name)

    def run(self, *command, stdin=None):
        """Run a command against this stack's data, and return what it printed."""
        done = subprocess.run(command, env=self.environment, cwd=BACKEND, input=stdin, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout


@contextmanager
def running(postgres_url=None, webs=1, workers=1, program=CARDHALL, fill=lambda stack: None, **settings):
    """Self-contained or, given a PostgreSQL server, deployed on a new database with a Redis of its own.

    `fill` may put data there before anything starts.
    """
    with ExitStack() as exits:
        folder = Path(exits.enter_context(tempfile.TemporaryDirectory(prefix="cardhall-")))
        stack = Stack(folder, {"CARDHALL_RATE_LIMITS": "off", **settings}, program)
        if postgres_url:
            stack.redis = exits.enter_context(Redis())
            stack.environment |= {
                "DATABASE_URL": exits.enter_context(new_database(postgres_url)),
                "REDIS_URL": stack.redis.url,
                "CARDHALL_SECRET_KEY": settings.get("CARDHALL_SECRET_KEY", os.urandom(32).hex()),
            }
        fill(stack)
        if postgres_url:
            stack.run(*program, "migrate")
            stack.workers = [exits.enter_context(Process(stack, "worker")) for _ in range(workers)]
        stack.webs = [exits.enter_context(Web(stack)) for _ in range(webs if postgres_url else 1)]
        yield stack
