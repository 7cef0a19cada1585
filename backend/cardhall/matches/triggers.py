"""The database itself keeps the log append-only.

A row may be deleted only once its match is gone. The foreign key, checked at commit, then sees to it
that all of that match's rows go, or none.

The triggers are created after every `migrate`, rather than by one migration, because SQLite loses them
when a migration rebuilds their table, and cannot rebuild a table that another's trigger names.
"""

from typing import Any

from django.db import connections, transaction

LOG_TABLES = ("matches_deal", "matches_move")
REFUSAL = "the log is append-only"

SQLITE = [
    """CREATE TRIGGER IF NOT EXISTS {table}_no_update BEFORE UPDATE ON {table}
       BEGIN SELECT RAISE(ABORT, '{refusal}'); END""",
    """CREATE TRIGGER IF NOT EXISTS {table}_no_delete BEFORE DELETE ON {table}
       WHEN EXISTS (SELECT 1 FROM matches_match WHERE id = OLD.match_id)
       BEGIN SELECT RAISE(ABORT, '{refusal}'); END""",
]

POSTGRESQL = [
    """CREATE OR REPLACE FUNCTION {table}_guard() RETURNS trigger LANGUAGE plpgsql AS $$
       BEGIN
         IF TG_OP = 'TRUNCATE' THEN
           IF NOT EXISTS (SELECT 1 FROM {table}) THEN RETURN NULL; END IF;
         ELSIF TG_OP = 'DELETE' THEN
           IF NOT EXISTS (SELECT 1 FROM matches_match WHERE id = OLD.match_id) THEN RETURN OLD; END IF;
         END IF;
         RAISE EXCEPTION '{refusal}' USING ERRCODE = 'restrict_violation';
       END $$""",
    """CREATE OR REPLACE TRIGGER {table}_no_change BEFORE UPDATE OR DELETE ON {table}
       FOR EACH ROW EXECUTE FUNCTION {table}_guard()""",
    """CREATE OR REPLACE TRIGGER {table}_no_truncate BEFORE TRUNCATE ON {table}
       EXECUTE FUNCTION {table}_guard()""",
]


def create(using: str, **_: Any) -> None:
    connection = connections[using]
    with transaction.atomic(using), connection.cursor() as cursor:
        for table in sorted(set(LOG_TABLES) & set(connection.introspection.table_names(cursor))):
            for statement in SQLITE if connection.vendor == "sqlite" else POSTGRESQL:
                cursor.execute(statement.format(table=table, refusal=REFUSAL))


def drop(using: str, plan: list[Any], **_: Any) -> None:
    if plan and connections[using].vendor == "sqlite":
        with connections[using].cursor() as cursor:
            for table in LOG_TABLES:
                cursor.execute(f"DROP TRIGGER IF EXISTS {table}_no_delete")
