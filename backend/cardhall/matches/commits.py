"""Group commit: stores moves in many matches at once, each only if its match is still as it was read."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection, transaction
from pydantic_core import to_json

from cardhall.lib import sql
from cardhall.matches.models import Deal, Match, Move

# These columns must be unchanged. Any seat change that matters to a move also changes `seq` or `orders_version`.
RELIED_ON = (
    *("seq", "last_entry_at", "damaged", "listed", "newcomer_waiting", "orders_version"),
    *("turn_seconds", "next_turn_seconds", "removed_turn_seconds", "clock_paused", "waiting_since", "deadline"),
)
WRITABLE = (
    *("seq", "last_entry_at", "to_act", "deal", "results", "totals"),
    *("waiting_since", "deadline", "due_at", "notify_at", "sweeps", "host_seen_at"),
)


class Change(NamedTuple):
    id: UUID
    old: dict[str, Any]
    """The columns in `RELIED_ON`, as they were read."""
    new: dict[str, Any]
    """Any of the columns in `WRITABLE`."""
    entries: list[dict[str, Any]]
    deals: list[dict[str, Any]]


def commit(changes: Sequence[Change]) -> set[UUID]:
    """Takes at most one change for each match, and returns the ids of the matches that were stored."""
    if not changes:
        return set()
    if connection.vendor == "postgresql":
        sent = sql.padded([to_json(each).decode() for each in changes], "null")
        return {row[0] for row in sql.fetch(statement(len(sent)), sent)}
    with transaction.atomic():
        stored = [each for each in changes if Match.objects.filter(id=each.id, **each.old).update(**each.new)]
        Move.objects.bulk_create(Move(**entry) for each in stored for entry in each.entries)
        Deal.objects.bulk_create(Deal(**deal) for each in stored for deal in each.deals)
    return {each.id for each in stored}


@cache
def statement(count: int) -> str:
    """A locked match is skipped, since waiting for it would delay the others and could deadlock."""
    written = ", ".join(WRITABLE)
    return f"""
        WITH stored AS (
            UPDATE matches_match m SET ({written}) = (SELECT {written} FROM jsonb_populate_record(m, change -> 2))
            FROM (VALUES {", ".join(["(%s::jsonb)"] * count)}) AS sent (change),
                jsonb_populate_record(NULL::matches_match, change -> 1) AS was,
                LATERAL (
                    SELECT id FROM matches_match WHERE id = (change ->> 0)::uuid FOR NO KEY UPDATE SKIP LOCKED
                ) AS free
            WHERE m.id = free.id AND {" AND ".join(f"m.{name} IS NOT DISTINCT FROM was.{name}" for name in RELIED_ON)}
            RETURNING m.id, change
        ), entries AS ({insertion(Move, "change -> 3")}), deals AS ({insertion(Deal, "change -> 4")})
        SELECT id FROM stored"""


def insertion(model: type[Deal | Move], rows: str) -> str:
    table, columns = model._meta.db_table, ", ".join(f'"{field.column}"' for field in model._meta.fields[1:])
    return (
        f"INSERT INTO {table} ({columns}) SELECT {columns} FROM stored, jsonb_populate_recordset(NULL::{table}, {rows})"
    )
