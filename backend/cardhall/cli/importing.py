"""Copies every row from SQLite to PostgreSQL, exactly. Django's `dumpdata` would round the times."""

from pathlib import Path
from typing import Any

from django.apps import apps
from django.core.management.color import no_style
from django.db import DatabaseError, connection, connections, transaction
from django.db.models import Model
from django.db.utils import ConnectionHandler

from cardhall.cli.failure import Failure
from cardhall.cli.upgrade import migrate
from cardhall.players.models import Player
from cardhall.server import versions

SOURCE = "source"


def import_database(file: Path) -> int:
    """Imports everything in one transaction, and returns the number of rows."""
    migrate()
    sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": file}
    connections[SOURCE] = ConnectionHandler({"default": {}, SOURCE: sqlite})[SOURCE]
    models = [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]
    try:
        if versions.applied(connections[SOURCE]) != versions.applied():
            raise Failure(f"{file} is of another release: open it once with this one, by `cardhall serve --data`")
        with transaction.atomic():
            if Player.objects.exists():
                raise Failure("the PostgreSQL database has players already: import into a new one")
            # Migrations and a running Celery beat create rows that would conflict with the imported ones.
            run(connection.ops.sql_flush(no_style(), [model._meta.db_table for model in models]))
            rows = sum(map(copy_rows, models))
            run(connection.ops.sequence_reset_sql(no_style(), models))
    except DatabaseError as error:
        raise Failure(f"nothing was imported: {str(error).strip().splitlines()[0]}") from None
    return rows


def run(statements: list[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)


def copy_rows(model: type[Model]) -> int:
    quote = connection.ops.quote_name
    fields: Any = model._meta.local_concrete_fields
    rows = model._base_manager.using(SOURCE).order_by().values_list(*(field.attname for field in fields))
    statement = f"COPY {quote(model._meta.db_table)} ({', '.join(quote(field.column) for field in fields)}) FROM STDIN"
    with connection.wrap_database_errors, connection.cursor() as cursor, cursor.copy(statement) as copy:
        for row in rows.iterator():
            values = zip(fields, row, strict=True)
            copy.write_row([field.get_db_prep_save(value, connection) for field, value in values])
    return rows.count()
