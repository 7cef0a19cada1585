"""Readies Django for a command, in whichever way of running the environment asks for."""

import fcntl
import logging
import os
import secrets
from pathlib import Path

from cardhall.cli.failure import Failure
from cardhall.cli.ports import bind
from cardhall.cli.sqlite import damage_in, flush


def is_deployed() -> bool:
    database, redis = (bool(os.environ.get(name, "").strip()) for name in ("DATABASE_URL", "REDIS_URL"))
    if database != redis:
        given, missing = ("DATABASE_URL", "REDIS_URL") if database else ("REDIS_URL", "DATABASE_URL")
        raise Failure(f"{given} is set but {missing} is not: set both, or neither to run self-contained")
    return database


def set_up(data: str | None = None, serving: bool = False) -> None:
    import django
    from django.core.exceptions import ImproperlyConfigured

    from cardhall.server.environment import SQLITE_FILE, data_folder, text

    if data:
        os.environ["CARDHALL_DATA"] = data
    if not is_deployed():
        secret = open_folder(data_folder(), claim=serving)
        os.environ["CARDHALL_SECRET_KEY"] = text("CARDHALL_SECRET_KEY", secret)
        if serving and (database := data_folder() / SQLITE_FILE).exists() and (damage := damage_in(database)):
            raise Failure(f"{database} is damaged ({damage}): put a backup in its place with `cardhall restore`")
    elif not text("CARDHALL_SECRET_KEY"):
        raise Failure("CARDHALL_SECRET_KEY is not set: make one with `openssl rand -hex 32`")
    try:
        django.setup()
    except ImproperlyConfigured as error:
        raise Failure(error) from None


def keep_watch() -> None:
    """What every lasting process runs beside its work."""
    from django.conf import settings
    from django.db import connection

    from cardhall.server.monitoring import start_monitoring
    from cardhall.server.postgres.watch import watch

    logging.captureWarnings(True)
    if settings.METRICS_ADDRESS:
        start_monitoring(bind(*settings.METRICS_ADDRESS, chosen_by="CARDHALL_METRICS_ADDRESS"))
    if is_deployed():
        watch.start(connection.get_connection_params())


def open_folder(folder: Path, claim: bool) -> str:
    """Make the data folder if need be, and return the secret key kept there."""
    secret = folder / "secret"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = os.open(folder / "lock", os.O_CREAT | os.O_WRONLY, 0o600)
        if claim:
            # Held until the process ends. A second server's streams would not hear of this one's moves.
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            os.set_inheritable(lock, True)
        if not os.access(folder, os.W_OK):
            raise PermissionError(0, "Permission denied")
        if not secret.exists() or not secret.read_text().strip():
            secret.touch(mode=0o600)
            secret.write_text(secrets.token_urlsafe(48))
            flush(secret, folder)
        return secret.read_text().strip()
    except BlockingIOError:
        raise Failure(f"another Cardhall is using the data folder {folder}: stop it, or give --data") from None
    except OSError as error:
        raise Failure(f"cannot write to the data folder {folder}: {error.strerror}") from None


def migrate(verbosity: int = 0) -> None:
    from django.core.management import call_command
    from django.db import DatabaseError, connections

    try:
        call_command("migrate", interactive=False, verbosity=verbosity, skip_checks=not verbosity)
    except DatabaseError as error:
        raise Failure(f"cannot prepare the database: {str(error).strip().splitlines()[0]}") from None
    connections.close_all()
