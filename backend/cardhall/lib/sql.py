"""Prepared queries, for the few that every move runs. The ORM takes longer to build one than the database to run it."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet
from django.db.models.base import ModelState

ModelT = TypeVar("ModelT", bound=Model)


def prepared(build: Callable[..., QuerySet[Any, Any]]) -> Callable[..., list[Any]]:
    """Compiles a `values_list` once for each number of arguments, which must be its first parameters, in order."""

    @cache
    def compiled(count: int) -> tuple[str, Sequence[object], Any, Any]:
        compiler = build(*range(count)).query.get_compiler(DEFAULT_DB_ALIAS)
        statement, parameters = compiler.as_sql()
        converters = compiler.get_converters([column for column, _, _ in compiler.select])
        return statement, parameters[count:], compiler, converters

    def rows(*values: object) -> list[Any]:
        if not values:
            return []
        if not build.__code__.co_argcount:  # It takes a list of keys, in which a repeat does no harm.
            values = padded(values, values[0])
        statement, constants, compiler, converters = compiled(len(values))
        return list(compiler.apply_converters(fetch(statement, (*values, *constants)), converters))

    return rows


def instance(model: type[ModelT], columns: Sequence[str], row: Sequence[object], **related: object) -> ModelT:
    """Builds a stored model as unpickling would. `from_db` is slower, since it sets each field in turn."""
    built, state = model.__new__(model), ModelState()
    state.db, state.adding, state.fields_cache = DEFAULT_DB_ALIAS, False, related
    vars(built).update(zip(columns, row, strict=False), _state=state)
    return built


def padded(values: Sequence[object], filler: object) -> tuple[object, ...]:
    """Pads to a power of two, since each length is another statement to compile, prepare and plan."""
    return (*values, *[filler] * (2 ** (len(values) - 1).bit_length() - len(values)))


def fetch(statement: str, values: Sequence[object]) -> list[Any]:
    database: Any = connections[DEFAULT_DB_ALIAS]
    if database.vendor == "postgresql":
        return list(database.run_prepared(statement, values).fetchall())
    with database.cursor() as cursor:
        cursor.execute(statement, [value.hex if isinstance(value, UUID) else value for value in values])
        return list(cursor.fetchall())
