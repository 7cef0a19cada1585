"""Reading ranked rows along an index of their sort key, at a cost that does not grow with their number."""

from typing import Any

from django.db.models import QuerySet

NEIGHBOURS_A_SIDE = 2
# Leaves 16 bits for a score within the integers that JSON carries exactly.
IDS = 2**37


def sort_key(lowest_first: int, attempt_id: int) -> int:
    """Score and start as one number, so that neighbours are a step along an index even amid a great tie."""
    return lowest_first * IDS + attempt_id


def value_in(key: int) -> int:
    """Returns the `lowest_first` that a sort key was made from."""
    return key // IDS


def page(rows: QuerySet[Any, Any], after: int | None, limit: int, by: str = "sort_key") -> tuple[list[Any], int | None]:
    """The rows that follow a cursor, and the next page's cursor."""
    following = rows if after is None else rows.filter(**{f"{by}__gt": after})
    found = list(following.order_by(by)[: limit + 1])
    return found[:limit], getattr(found[limit - 1], by) if len(found) > limit else None


def around(rows: QuerySet[Any, Any], key: int | None, by: str = "sort_key") -> tuple[list[Any], list[Any]]:
    """The rows just above a key and those just below, each best first."""
    above = list(rows.filter(**{f"{by}__lt": key}).order_by(f"-{by}")[:NEIGHBOURS_A_SIDE])
    return above[::-1], list(rows.filter(**{f"{by}__gt": key}).order_by(by)[:NEIGHBOURS_A_SIDE])
