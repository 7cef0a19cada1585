"""Sets Django up for a command, self-contained or deployed according to the environment."""

import logging
import os

from cardhall.cli.failure import Failure
from cardhall.cli.folder import lock_folder, open_folder
from cardhall.cli.network import bind
from cardhall.cli.sqlite import damage_in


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

    os.umask(0o077)  # Whatever these commands write may hold sessions and seeds.
    if data:
        os.environ["CARDHALL_DATA"] = data
    if not is_deployed():
        secret = open_folder(data_folder())
        if serving:
            lock_folder(data_folder())
        os.environ["CARDHALL_SECRET_KEY"] = text("CARDHALL_SECRET_KEY", secret)
        if serving and (database := data_folder() / SQLITE_FILE).exists() and (damage := damage_in(database)):
            raise Failure(f"{database} is damaged ({damage}): put a backup in its place with `cardhall restore`")
    elif not text("CARDHALL_SECRET_KEY"):
        raise Failure("CARDHALL_SECRET_KEY is not set: make one with `openssl rand -hex 32`")
    try:
        django.setup()
    except ImproperlyConfigured as error:
        raise Failure(error) from None


def start_background_threads() -> None:
    """Starts the metrics server, if configured, and either the PostgreSQL watchdog or SQLite's checkpoints."""
    from django.conf import settings
    from django.db import connection

    from cardhall.cli.upgrade import refuse_later_release_if_reachable
    from cardhall.lib.database import checkpoint_if_due
    from cardhall.lib.jobs import start_repeating
    from cardhall.server.monitoring import start_monitoring
    from cardhall.server.postgres.watchdog import watchdog

    logging.captureWarnings(True)
    if settings.METRICS_ADDRESS:
        start_monitoring(bind(*settings.METRICS_ADDRESS, chosen_by="CARDHALL_METRICS_ADDRESS"))
    if is_deployed():
        watchdog.start(connection.get_connection_params())
        refuse_later_release_if_reachable()
    else:
        start_repeating("checkpoint", {checkpoint_if_due: 0.25})
