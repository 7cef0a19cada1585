"""Ranks rows and reads them along an index of their sort key, at a cost that does not grow with their number."""

from bisect import bisect_left
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from django.db.models import QuerySet

NEIGHBOURS_A_SIDE = 2
# This leaves 16 bits for a score within the integers that JSON carries exactly.
IDS = 2**37


def sort_key(lowest_first: int, row_id: int) -> int:
    """Packs a value and a row's id into one number, so that neighbours are a step along an index even in a tie."""
    return lowest_first * IDS + row_id


def value_in(key: int) -> int:
    """Returns the `lowest_first` that a sort key was made from."""
    return key // IDS


class Ranks:
    """Ranks from 1, given how many rows have each `lowest_first`. Ties share a rank."""

    def __init__(self, counts: Mapping[int, int]) -> None:
        self.values = sorted(counts)
        self.ahead = [0, *accumulate(counts[value] for value in self.values)]

    def of(self, key: int) -> int:
        """Returns the rank of a sort key, which need not be among those counted."""
        return self.ahead[bisect_left(self.values, value_in(key))] + 1


def page(rows: QuerySet[Any, Any], after: int | None, limit: int, by: str = "sort_key") -> tuple[list[Any], int | None]:
    """Returns the rows that follow a cursor, and the next page's cursor."""
    following = rows if after is None else rows.filter(**{f"{by}__gt": after})
    found = list(following.order_by(by)[: limit + 1])
    return found[:limit], getattr(found[limit - 1], by) if len(found) > limit else None


def around(rows: QuerySet[Any, Any], key: int | None, by: str = "sort_key") -> tuple[list[Any], list[Any]]:
    """Returns the rows just above a key and those just below, each best first."""
    above = list(rows.filter(**{f"{by}__lt": key}).order_by(f"-{by}")[:NEIGHBOURS_A_SIDE])
    return above[::-1], list(rows.filter(**{f"{by}__gt": key}).order_by(by)[:NEIGHBOURS_A_SIDE])
