"""Cardhall as real processes, in either way of running."""

import fcntl
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from functools import cache, cached_property
from importlib.metadata import version
from pathlib import Path

import httpx

from cardhall.server.environment import SQLITE_FILE
from tests.people import Person
from tests.services import Redis, Service, create_database, eventually, free_port, new_database

CARDHALL = [sys.executable, "-m", "cardhall"]
BACKEND = Path(__file__).parents[1]
CACHE = BACKEND.parent / ".tests_cache"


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
        self.webs, self.workers, self.redis, self.exits = [], [], None, ExitStack()

    @property
    def url(self):
        return self.webs[0].url

    def start_from_a_copy(self):
        self.data.mkdir()
        shutil.copyfile(migrated_sqlite(), self.data / SQLITE_FILE)

    def visitor(self, web=0):
        return Person(base_url=self.webs[web].url)

    def guest(self, name=None, web=0):
        return self.visitor(web).become_guest(name)

    def run(self, *command, stdin=None):
        """Run a command against this stack's data, and return what it printed."""
        done = subprocess.run(command, env=self.environment, cwd=BACKEND, input=stdin, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    @cached_property
    def rigging(self):
        """One process sets every scene, since starting Python for each is slow."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        command = [sys.executable, "-m", "tests.rig"]
        return self.exits.enter_context(subprocess.Popen(command, env=self.environment, cwd=BACKEND, **pipes))

    def rig(self, **scene):
        """Sets a scene as `tests.rig` describes, and returns its match's id."""
        print(json.dumps(scene), file=self.rigging.stdin, flush=True)
        answer = self.rigging.stdout.readline().strip()
        assert answer, "the rig has failed"
        return answer


@cache
def migrated_sqlite():
    """The path of an empty database, which every suite copies. Migrating takes seconds, so it is kept between runs."""
    digest = hashlib.sha256(f"{version('django')} {version('django-allauth')}".encode())
    for migration in sorted(BACKEND.glob("cardhall/*/migrations/*.py")):
        digest.update(migration.name.encode() + migration.read_bytes())
    kept = CACHE / f"{digest.hexdigest()[:16]}.sqlite3"
    CACHE.mkdir(exist_ok=True)
    with (CACHE / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Suites start together, and one migrates for all.
        if not kept.exists():
            with tempfile.TemporaryDirectory(dir=CACHE) as folder:
                (stack := Stack(Path(folder), {})).run(*CARDHALL, "migrate")
                (stack.data / SQLITE_FILE).rename(kept)
    return kept


@cache
def migrated_postgres(server_url):
    """The name of a template on that server, which stacks copy rather than migrate."""
    url = create_database(server_url)
    settings = {"DATABASE_URL": url, "REDIS_URL": "redis://127.0.0.1:1", "CARDHALL_SECRET_KEY": "unused"}
    Stack(Path(tempfile.gettempdir()), settings).run(*CARDHALL, "migrate")
    return url.rpartition("/")[2]


@contextmanager
def running(postgres_url=None, webs=1, workers=1, program=CARDHALL, fill=None, **settings):
    """Self-contained or, given a PostgreSQL server, deployed on a new database with a Redis of its own.

    `fill` may put data there before anything starts, and is given a database that has not been migrated.
    """
    with ExitStack() as exits:
        folder = Path(exits.enter_context(tempfile.TemporaryDirectory(prefix="cardhall-")))
        stack = Stack(folder, {"CARDHALL_RATE_LIMITS": "off", **settings}, program)
        if postgres_url:
            stack.redis = exits.enter_context(Redis())
            template = "template1" if fill else migrated_postgres(postgres_url)
            stack.environment |= {
                "DATABASE_URL": exits.enter_context(new_database(postgres_url, template)),
                "REDIS_URL": stack.redis.url,
                "CARDHALL_SECRET_KEY": settings.get("CARDHALL_SECRET_KEY", os.urandom(32).hex()),
            }
        elif not fill:
            stack.start_from_a_copy()
        if fill:
            fill(stack)
            if postgres_url:
                stack.run(*program, "migrate")
        if postgres_url:
            stack.workers = [exits.enter_context(Process(stack, "worker")) for _ in range(workers)]
        stack.webs = [exits.enter_context(Web(stack)) for _ in range(webs if postgres_url else 1)]
        with stack.exits:
            yield stack
