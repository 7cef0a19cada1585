"""Runs what docker-compose.yml says, as plain processes. Only the addresses are changed, to loopback ones."""

import os
import re
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psycopg
import yaml

from tests.people import Person
from tests.services import Postgres, Redis, Service, eventually, free_port
from tests.stack import clean_environment

ROOT = Path(__file__).parents[3]
FILE = yaml.safe_load((ROOT / "docker-compose.yml").read_text())
DOT_ENV = {"CARDHALL_SECRET_KEY": os.urandom(32).hex(), "POSTGRES_PASSWORD": os.urandom(8).hex(), "WEB_COUNT": "2"}


def interpolate(text):
    return re.sub(r"\$\{(\w+):(?:-([^}]*)|\?[^}]*)\}", lambda found: DOT_ENV.get(found[1], found[2]), str(text))


class Container(Service):
    def __init__(self, service, hosts, log):
        self.service, self.log = service, log
        self.ports = {"8000": free_port(), "9100": free_port()}
        self.changes = {**hosts, "0.0.0.0": "127.0.0.1", **self.ports}
        self.url, self.private_url = (f"http://127.0.0.1:{port}" for port in self.ports.values())
        self.environment = {
            **clean_environment(),
            "PATH": str(Path(sys.executable).parent),
            **{name: self.localise(value) for name, value in service["environment"].items()},
        }

    def localise(self, text):
        pattern = "|".join(rf"\b{re.escape(address)}\b(?!/8)" for address in self.changes)
        return re.sub(pattern, lambda found: str(self.changes[found[0]]), interpolate(text))

    def spawn(self, command, **options):
        return subprocess.Popen(list(map(self.localise, command)), env=self.environment, **options)

    def start(self):
        with self.log.open("a") as log:
            self.process = self.spawn(self.service["command"], stdout=subprocess.DEVNULL, stderr=log)

    def is_healthy(self):
        assert self.process.poll() is None, self.log.read_text()
        # Trying the port first spares a process for each look.
        socket.create_connection(("127.0.0.1", self.ports["9100"])).close()
        return self.spawn(self.service["healthcheck"]["test"][1:], stderr=subprocess.DEVNULL).wait() == 0

    def metric(self, name):
        with Person() as scraper:
            found = re.search(rf"^{name} (.+)$", scraper.get(f"{self.private_url}/metrics").text, re.MULTILINE)
        return float(found[1]) if found else 0


@contextmanager
def composed(log):
    """Yields PostgreSQL, and each of our services' containers by name."""
    with ExitStack() as exits:
        postgres, redis = exits.enter_context(Postgres()), exits.enter_context(Redis())
        with psycopg.connect(postgres.url, autocommit=True) as connection:
            connection.execute("CREATE DATABASE cardhall")
        hosts = {"postgres:5432": f"127.0.0.1:{postgres.port}", "redis:6379": f"127.0.0.1:{redis.port}"}
        containers = {
            name: [Container(service, hosts, log) for _ in range(int(interpolate(service.get("scale", 1))))]
            for name, service in FILE["services"].items()
            if "build" in service
        }
        assert exits.enter_context(*containers.pop("migrate")).process.wait() == 0, log.read_text()
        for container in [exits.enter_context(each) for group in containers.values() for each in group]:
            eventually(container.is_healthy, seconds=180, ignoring=ConnectionError)
        yield postgres, containers
