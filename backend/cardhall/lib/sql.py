"""Plain SQL for the few statements that every move runs, where building a query costs more than running it.

Columns come from the models, so a new field needs no change here. Anything else should use the ORM.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import JSONField, Model
from django.db.models.base import ModelState

ModelT = TypeVar("ModelT", bound=Model)

ROWS_A_STATEMENT = 90
PARAMETER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Query(Generic[ModelT]):
    """An unordered SELECT of a model. `where` calls the table `a`, and names parameters by field: `a.id = {id}`."""

    model: type[ModelT]
    where: str
    related: str | None = None
    """A foreign key to join."""
    parent: str | None = None
    """A foreign key to join that has the same value in every row. Its object is built only once."""
    lock: bool = False

    def __call__(self, *parameters: object) -> list[ModelT]:
        database, model = connections[DEFAULT_DB_ALIAS], self.model
        values = [key.get_db_prep_value(value, database) for key, value in zip(self.keys, parameters, strict=True)]
        rows = run(database, self.statement, values).fetchall()
        found = [instance(model, row, database) for row in rows]
        if self.related:
            link = field_of(model, self.related)
            for one, row in zip(found, rows, strict=True):
                if getattr(one, link.attname) is not None:
                    link.set_cached_value(one, instance(link.related_model, row[len(fields(model)) :], database))
        if self.parent and rows:
            link = field_of(model, self.parent)
            parent = instance(link.related_model, rows[0][-len(fields(link.related_model)) :], database)
            for one in found:
                link.set_cached_value(one, parent)
        return found

    @cached_property
    def keys(self) -> list[Any]:
        return [field_of(self.model, name) for name in PARAMETER.findall(self.where)]

    @cached_property
    def statement(self) -> str:
        columns, tables = [f'a."{field.column}"' for field in fields(self.model)], f"{self.model._meta.db_table} a"
        for name in filter(None, (self.related, self.parent)):
            link = field_of(self.model, name)
            columns += [f'"{name}"."{field.column}"' for field in fields(link.related_model)]
            tables += f' LEFT JOIN {link.related_model._meta.db_table} "{name}" ON "{name}".id = a."{link.column}"'
        # SQLite has no row locks, and needs none: its transactions begin by locking the whole database.
        locks = self.lock and connections[DEFAULT_DB_ALIAS].vendor == "postgresql"
        where = PARAMETER.sub("%s", self.where) + (" FOR NO KEY UPDATE OF a" if locks else "")
        return f"SELECT {', '.join(columns)} FROM {tables} WHERE {where}"


def insert(rows: Sequence[Model]) -> None:
    """Does the same as `bulk_create(rows)`, but does not read the new ids back."""
    for start in range(0, len(rows), ROWS_A_STATEMENT):
        database, batch = connections[DEFAULT_DB_ALIAS], rows[start : start + ROWS_A_STATEMENT]
        statement, given = insertion(type(rows[0]), len(batch))
        run(database, statement, [value for row in batch for value in stored(row, given, database)])


def update(row: Model, names: Collection[str]) -> None:
    """Does the same as `row.save(update_fields=names)`."""
    if names:
        database = connections[DEFAULT_DB_ALIAS]
        statement, given = alteration(type(row), *names)
        run(database, statement, stored(row, given, database))


def update_and_insert(row: Model, names: Sequence[str], expected: Mapping[str, object], new: Sequence[Model]) -> bool:
    """Updates `row` and inserts `new` atomically. Does neither, and returns False, unless `expected` matches."""
    database, model = connections[DEFAULT_DB_ALIAS], type(row)
    update, given = alteration(model, *names)
    values = stored(row, given, database)
    values += [prepared(field_of(model, name), value, database) for name, value in expected.items()]
    if database.vendor == "postgresql":
        statement, columns = insertion_after(update, tuple(expected), type(new[0]), len(new))
        values += [value for one in new for value in stored(one, columns, database)]
        return bool(run(database, statement, values).rowcount)
    update += "".join(f' AND "{name}" IS %s' for name in expected)
    with transaction.atomic():
        if updated := bool(run(database, update, values).rowcount):
            insert(new)
    return updated


def run(database: Any, statement: str, values: Sequence[object]) -> Any:
    if database.vendor == "postgresql":
        return database.run_prepared(statement, values)
    cursor = database.cursor()
    cursor.execute(statement, values)
    return cursor


@cache
def insertion(model: type[Model], rows: int) -> tuple[str, list[Any]]:
    given = [field for field in fields(model) if not field.primary_key]
    names, marks = ", ".join(f'"{field.column}"' for field in given), f"({', '.join(['%s'] * len(given))})"
    return f"INSERT INTO {model._meta.db_table} ({names}) VALUES {', '.join([marks] * rows)}", given


@lru_cache(256)
def insertion_after(update: str, guards: tuple[str, ...], model: type[Model], rows: int) -> tuple[str, list[Any]]:
    given, database = insertion(model, 1)[1], connections[DEFAULT_DB_ALIAS]
    update += "".join(f' AND "{name}" IS NOT DISTINCT FROM %s' for name in guards)
    names = ", ".join(f'"{field.column}"' for field in given)
    # The casts omit the length, since a cast would truncate text that the column should reject.
    marks = ", ".join(f"%s::{field.db_type(database).partition('(')[0]}" for field in given)
    new = f"SELECT new.* FROM updated, (VALUES {', '.join([f'({marks})'] * rows)}) new"
    return f"WITH updated AS ({update} RETURNING id) INSERT INTO {model._meta.db_table} ({names}) {new}", given


@cache
def alteration(model: type[Model], *names: str) -> tuple[str, list[Any]]:
    changed = [field_of(model, name) for name in names]
    assignments = ", ".join(f'"{field.column}" = %s' for field in changed)
    return f"UPDATE {model._meta.db_table} SET {assignments} WHERE id = %s", [*changed, model._meta.pk]


def instance(model: type[ModelT], row: Sequence[Any], database: Any) -> ModelT:
    values = list(row[: len(fields(model))])
    for place, convert, column in converters(model):
        values[place] = convert(values[place], column, database)
    # This bypasses the constructor, as unpickling does, because it would take as long as the query.
    made = model.__new__(model)
    vars(made).update(zip(attribute_names(model), values, strict=True), _state=ModelState())
    made._state.db, made._state.adding = DEFAULT_DB_ALIAS, False
    return made


@cache
def attribute_names(model: type[Model]) -> list[str]:
    return [field.attname for field in fields(model)]


@cache
def converters(model: type[Model]) -> list[tuple[int, Any, Any]]:
    database = connections[DEFAULT_DB_ALIAS]
    columns = [field.get_col(model._meta.db_table) for field in fields(model)]
    return [
        (place, convert, column)
        for place, column in enumerate(columns)
        for convert in (*database.ops.get_db_converters(column), *column.get_db_converters(database))
    ]


def stored(row: Model, these: Sequence[Any], database: Any) -> list[Any]:
    return [prepared(field, getattr(row, field.attname), database) for field in these]


def prepared(field: Any, value: object, database: Any) -> object:
    """Converts a value for the database. psycopg needs that only for JSON."""
    if database.vendor == "postgresql" and not isinstance(field, JSONField):
        return value
    return field.get_db_prep_save(value, database)


def fields(model: type[Model]) -> Sequence[Any]:
    return model._meta.concrete_fields


def field_of(model: type[Model], name: str) -> Any:
    return model._meta.get_field(name)
