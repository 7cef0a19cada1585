"""Reading ranked rows along an index of their `sort_key`, at a cost that does not grow with their number."""

from typing import Any

from django.db.models import QuerySet

NEIGHBOURS_A_SIDE = 2
# Leaves 16 bits for a score within the integers that JSON carries exactly.
IDS = 2**37


def sort_key(lowest_first: int, attempt_id: int) -> int:
    """Score and start as one number, so that neighbours are a step along an index even amid a great tie."""
    return lowest_first * IDS + attempt_id


def page(rows: QuerySet[Any, Any], after: int | None, limit: int) -> tuple[list[Any], int | None]:
    """The rows that follow a cursor, and the next page's cursor."""
    following = rows if after is None else rows.filter(sort_key__gt=after)
    found = list(following.order_by("sort_key")[: limit + 1])
    return found[:limit], found[limit - 1].sort_key if len(found) > limit else None


def around(rows: QuerySet[Any, Any], key: int | None) -> tuple[list[Any], list[Any]]:
    """The rows just above a key and those just below, each best first."""
    above = list(rows.filter(sort_key__lt=key).order_by("-sort_key")[:NEIGHBOURS_A_SIDE])
    return above[::-1], list(rows.filter(sort_key__gt=key).order_by("sort_key")[:NEIGHBOURS_A_SIDE])
