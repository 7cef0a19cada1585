"""A throwaway PostgreSQL and Redis on free loopback ports, for tests and benchmarks."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
import redis

# Debian and Homebrew keep PostgreSQL's server programs off the PATH.
FOLDERS = ["usr/lib/postgresql/*/bin", "opt/homebrew/opt/postgresql*/bin", "usr/local/opt/postgresql*/bin"]


def program(*names):
    folders = [str(folder) for pattern in FOLDERS for folder in sorted(Path("/").glob(pattern), reverse=True)]
    path = os.pathsep.join([os.environ["PATH"], *folders, "/opt/homebrew/bin", "/usr/local/bin", "/usr/sbin"])
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(condition, seconds=60, ignoring=()):
    """The condition's first true value."""
    end = time.monotonic() + seconds
    while True:
        try:
            if value := condition():
                return value
        except ignoring:
            if time.monotonic() > end:
                raise
        assert time.monotonic() <= end, f"still not so after {seconds} s"
        time.sleep(0.05)


class Service:
    process = None
    stop_signal = signal.SIGKILL

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        if self.process:
            self.process.send_signal(self.stop_signal)
            self.process.wait()


class Postgres(Service):
    stop_signal = signal.SIGINT

    def __init__(self, fsync=False, disk=None):
        self.port, self.fsync = free_port(), fsync
        self.url = f"postgresql://cardhall@127.0.0.1:{self.port}/postgres"
        self.folder = Path(tempfile.mkdtemp(prefix="cardhall-postgres-", dir=disk))
        self.bin = Path(program("initdb")).resolve().parent
        # PostgreSQL will not run as root.
        self.run_as = {"user": "nobody"} if os.geteuid() == 0 else {}
        if self.run_as:
            shutil.chown(self.folder, "nobody")
        initdb = [self.bin / "initdb", "-D", ".", "-U", "cardhall", "-A", "trust", "-E", "UTF8", "--locale=C", "-N"]
        subprocess.run(initdb, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, **self.run_as)

    def start(self):
        options = ["-D", ".", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", *([] if self.fsync else ["-F"])]
        command = [self.bin / "postgres", *options]
        self.process = subprocess.Popen(command, cwd=self.folder, stderr=subprocess.DEVNULL, **self.run_as)
        eventually(self.answers)

    @property
    def environment(self):
        """In which its client programs find it."""
        return {"PATH": f"{self.bin}:{os.environ['PATH']}", "PGHOST": "127.0.0.1", "PGPORT": str(self.port)}

    def answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)


class PgBouncer(Service):
    """In transaction mode, with fewer connections to PostgreSQL than it has clients."""

    def __init__(self, postgres):
        self.postgres, self.port = postgres, free_port()

    def route(self, url):
        return url.replace(f":{self.postgres.port}/", f":{self.port}/")

    def start(self):
        settings = self.postgres.folder / "pgbouncer.ini"
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.postgres.port} user=cardhall\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 5\nmax_client_conn = 200\nserver_login_retry = 1\n"
        )
        settings.chmod(0o644)
        command = [program("pgbouncer"), settings]
        self.process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **self.postgres.run_as)
        eventually(lambda: psycopg.connect(self.route(self.postgres.url)), ignoring=psycopg.OperationalError).close()


class Redis(Service):
    def __init__(self, *options):
        self.port, self.options = free_port(), options
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", "", *self.options]
        self.process = subprocess.Popen([program("redis-server", "valkey-server"), *options], stdout=subprocess.DEVNULL)
        with redis.Redis.from_url(self.url) as client:
            eventually(client.ping, ignoring=redis.ConnectionError)


def installed():
    return bool(program("initdb") and program("redis-server", "valkey-server"))


def create_database(server_url, template="template1"):
    name = f"cardhall_{uuid.uuid4().hex[:12]}"
    with psycopg.connect(server_url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    return f"{server_url.rpartition('/')[0]}/{name}"


@contextmanager
def new_database(server_url, template="template1"):
    url = create_database(server_url, template)
    try:
        yield url
    finally:
        with psycopg.connect(server_url, autocommit=True) as connection:
            connection.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")
