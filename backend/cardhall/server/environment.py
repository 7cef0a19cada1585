"""Reads settings from the environment. A bad one stops start-up with a line that names it."""

import os
import re
import unicodedata
from pathlib import Path
from typing import Annotated, Any, NamedTuple, NoReturn
from urllib.parse import unquote, urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path
from pydantic import Field, HttpUrl, IPvAnyInterface, PositiveInt, TypeAdapter, ValidationError

from cardhall.lib import wal

SQLITE_FILE = "cardhall.sqlite3"
SQLITE_PRAGMAS = [
    *wal.PRAGMAS,
    "synchronous=FULL",
    "fullfsync=ON",  # On macOS, a plain fsync stops at the drive's cache.
    "recursive_triggers=ON",  # Without this, INSERT OR REPLACE would bypass the log's triggers.
]

Port = Annotated[int, Field(gt=0, lt=2**16)]


def refuse(name: str, fault: str) -> NoReturn:
    # The message omits the value, which may contain a password.
    raise ImproperlyConfigured(f"{name} {fault}") from None


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def parsed(name: str, kind: Any, value: object, fault: str) -> Any:
    try:
        return TypeAdapter(kind).validate_python(value)
    except ValidationError:
        refuse(name, fault)


def switch(name: str, default: bool) -> bool:
    return bool(parsed(name, bool, text(name) or default, "must be on or off"))


def count(name: str, default: int) -> int:
    return int(parsed(name, PositiveInt, text(name) or default, "must be a whole number from 1 up"))


def choice(name: str, options: list[str], default: str) -> str:
    if (value := text(name, default).lower()) not in options:
        refuse(name, f"must be one of {', '.join(options)}")
    return value


def networks(name: str) -> list[str]:
    fault = "must list addresses or networks, such as 127.0.0.1 or 10.0.0.0/8"
    return [word if word == "*" else str(parsed(name, IPvAnyInterface, word, fault).network) for word in words(name)]


def address(name: str) -> tuple[str, int] | None:
    """Reads a host and port to listen on. A port alone is on loopback."""
    if not text(name):
        return None
    host, _, port = text(name).rpartition(":")
    fault = "must be a port, or a host and port such as 127.0.0.1:9100"
    return host.strip("[]") or "127.0.0.1", parsed(name, Port, port, fault)


def url(name: str, *schemes: str) -> str:
    value = text(name).rstrip("/")
    if value and not value.lower().startswith(starts := tuple(f"{scheme}://" for scheme in schemes)):
        refuse(name, f"must be a URL that starts with {' or '.join(starts)}")
    try:
        parts = urlsplit(value)
        # An @ after the host means that an unescaped character in the password ended the host early.
        is_cut = "@" in parts.path + parts.fragment and "http" not in schemes
        if is_cut or parts.port == 0:
            raise ValueError
    except ValueError:
        if "@" in value and not re.fullmatch(r"[\w+]+://[^/?#\[\]]*@[^@]*", value):
            refuse(name, "must have each # / ? [ and ] in its user and password percent-encoded, as %23 for #")
        refuse(name, "must have a valid host, and any port must be a number from 1 to 65535")
    return value


def web_url(name: str) -> HttpUrl:
    found: HttpUrl = parsed(name, HttpUrl, url(name, "https", "http"), "must have a valid host")
    return found


def page(name: str) -> str:
    return text(name) and str(web_url(name))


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
    """Reads an origin as a browser writes it: in lower case and ASCII, with no default port."""
    if not text(name):
        return ""
    value = str(web_url(name)).removesuffix("/")
    if not re.fullmatch(r"https?://([\w-]+(\.[\w-]+)*\.?|\[[\w:]+\])(:\d+)?", value):
        refuse(name, "must be a scheme and a host with no path, such as https://cards.example.org")
    return value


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
        # Server-side cursors do not work through a connection pooler.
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
