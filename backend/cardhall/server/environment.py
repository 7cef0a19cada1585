"""Reads settings from the environment. A bad one stops start-up with a line that names it."""

import ipaddress
import os
import re
import unicodedata
from pathlib import Path
from typing import Any, NamedTuple, NoReturn
from urllib.parse import unquote, urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from cardhall import wal

SQLITE_FILE = "cardhall.sqlite3"
SQLITE_PRAGMAS = [
    *wal.PRAGMAS,
    "synchronous=FULL",
    "fullfsync=ON",  # On macOS, a plain fsync stops at the drive's cache.
    "recursive_triggers=ON",  # Or INSERT OR REPLACE would slip past the log's guards.
]
DEFAULT_PORTS = {"http": ":80", "https": ":443"}
SWITCH = {"on": True, "true": True, "1": True, "off": False, "false": False, "0": False}


def refuse(name: str, fault: str) -> NoReturn:
    # Never with the value, which may hold a password.
    raise ImproperlyConfigured(f"{name} {fault}")


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def switch(name: str, default: bool) -> bool:
    value = text(name).lower()
    if value and value not in SWITCH:
        refuse(name, "must be on or off")
    return SWITCH.get(value, default)


def choice(name: str, options: list[str], default: str) -> str:
    if (value := text(name, default).lower()) not in options:
        refuse(name, f"must be one of {', '.join(options)}")
    return value


def networks(name: str) -> list[str]:
    try:
        return [word if word == "*" else str(ipaddress.ip_network(word, strict=False)) for word in words(name)]
    except ValueError:
        refuse(name, "must list addresses or networks, such as 127.0.0.1 or 10.0.0.0/8")


def address(name: str) -> tuple[str, int] | None:
    """A host and port to listen on. A port alone is on loopback."""
    host, _, port = text(name).rpartition(":")
    if text(name) and not (port.isdecimal() and 0 < int(port) < 2**16):
        refuse(name, "must be a port, or a host and port such as 127.0.0.1:9100")
    return (host.strip("[]") or "127.0.0.1", int(port)) if port else None


def url(name: str, *schemes: str) -> str:
    value = text(name).rstrip("/")
    if value and not value.lower().startswith(starts := tuple(f"{scheme}://" for scheme in schemes)):
        refuse(name, f"must be a URL that starts with {' or '.join(starts)}")
    try:
        parts = urlsplit(value)
        # An @ after the host is the end of a password that began before it.
        is_cut = "@" in parts.path + parts.fragment and "http" not in schemes
        if is_cut or parts.port == 0:
            raise ValueError
    except ValueError:
        if "@" in value and not re.fullmatch(r"[\w+]+://[^/?#\[\]]*@[^@]*", value):
            refuse(name, "must have each # / ? [ and ] in its user and password percent-encoded, as %23 for #")
        refuse(name, "must have a valid host, and any port must be a number from 1 to 65535")
    return value


def page(name: str) -> str:
    if (value := url(name, "https", "http")) and not urlsplit(value).hostname:
        refuse(name, "must name a host")
    return text(name)


def title(name: str, default: str) -> str:
    value = " ".join(text(name, default).split())
    if len(value) > 60 or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in value):
        refuse(name, "must be text of at most 60 characters")
    return value


def code(name: str) -> str:
    value = text(name)
    if value and (len(value) > 100 or sum(map(str.isalnum, value)) < 8):
        refuse(name, "must have at least 8 letters or digits, and at most 100 characters")
    return value


def origin(name: str) -> str:
    """As a browser writes it: in lower case and ASCII, with no default port."""
    if not (value := url(name, "https", "http").lower()):
        return ""
    parts = urlsplit(value)
    if not parts.hostname or "@" in value or value != f"{parts.scheme}://{parts.netloc}":
        refuse(name, "must be a scheme and a host with no path, such as https://cards.example.org")
    try:
        host = parts.hostname.encode("idna").decode()
    except UnicodeError:
        refuse(name, "must have a valid host")
    netloc = parts.netloc.replace(parts.hostname, host, 1).removesuffix(DEFAULT_PORTS[parts.scheme])
    return f"{parts.scheme}://{netloc}"


class MailServer(NamedTuple):
    host: str
    port: int
    user: str
    password: str
    tls_at_once: bool
    starttls: bool


def mail_server(name: str) -> MailServer:
    ports = {"smtps": 465, "smtp+starttls": 587, "smtp": 25}
    parts = urlsplit(url(name, *ports))
    if parts.scheme and not parts.hostname:
        refuse(name, "must name a host")
    port = parts.port or ports.get(parts.scheme, 0)
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    return MailServer(parts.hostname or "", port, user, password, parts.scheme == "smtps", "+" in parts.scheme)


def data_folder() -> Path:
    return Path(text("CARDHALL_DATA") or user_data_path("cardhall", appauthor=False)).expanduser().absolute()


def database() -> dict[str, Any]:
    if address := url("DATABASE_URL", "postgresql", "postgres"):
        config = dict(dj_database_url.parse(address, conn_max_age=None, conn_health_checks=True))
        if not config.get("NAME"):
            refuse("DATABASE_URL", "must name a database")
        options = {"connect_timeout": 2, "prepare_threshold": 1, **config.get("OPTIONS", {})}  # type: ignore[dict-item]
        # A cursor on the server would not survive a pooler.
        return config | {"ENGINE": "cardhall.server.postgres", "OPTIONS": options, "DISABLE_SERVER_SIDE_CURSORS": True}
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": data_folder() / SQLITE_FILE,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "; ".join(f"PRAGMA {pragma}" for pragma in SQLITE_PRAGMAS),
        },
    }
