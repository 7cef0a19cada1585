"""A day's leaderboard. `Board` reads it at a cost that does not grow with the entries, and `amend` changes it."""

from collections import Counter
from collections.abc import Iterable
from copy import copy
from operator import attrgetter
from typing import Any, Literal

from django.db import transaction
from django.db.models import QuerySet

from cardhall.circles.models import Circle
from cardhall.daily import paging, totals
from cardhall.daily.models import AccuracyTally, Attempt, Daily, Tally
from cardhall.daily.schemas import LeaderboardRow, ScoreCount, Standing
from cardhall.daily.stars import tenths
from cardhall.players.models import face_of

By = Literal["score", "accuracy"]

NO_ACCURACY = -1
"""This stands in for a missing accuracy in tenths, and ranks such entries last."""

what_counts = attrgetter("listed", "in_circles", "priced", "accuracy")


class Board:
    def __init__(
        self, daily: Daily, all_clients: bool, mine: Attempt | None, circle: Circle | None = None, by: By = "score"
    ) -> None:
        clients = {} if all_clients else {"by_token": False}
        self.attempts = daily.attempts.filter(listed=True, **clients)
        self.tallies = daily.tallies.filter(entries__gt=0, **clients)
        belongs = mine and mine.score is not None and (all_clients or not mine.by_token)
        self.mine, self.in_circle = mine if belongs else None, circle is not None
        self.key = "sort_key" if by == "score" else "accuracy_key"
        self.sign = -1 if by == "accuracy" or daily.edition.rules.highest_wins else 1

        # The entries are counted by the value that their sort keys are made from, of which the lowest is best.
        self.counts: Counter[int] = Counter()
        if circle:
            # A circle is small. Its attempts are found by player, so that the rest of the day's are never read.
            members = daily.attempts.filter(player_id__in=circle.player_ids(), superseded=False)
            keys = dict(members.filter(in_circles=True, **clients).values_list("id", self.key))
            self.attempts = Attempt.objects.filter(id__in=keys)
            self.counts.update(map(paging.value_in, keys.values()))
        else:
            accuracies = daily.accuracy_tallies.filter(entries__gt=0, **clients).values_list("tenths", "entries")
            for value, entries in self.tallies.values_list("score", "entries") if by == "score" else accuracies:
                self.counts[self.sign * value] += entries
        self.entries = self.counts.total()
        self.ranks = paging.Ranks(self.counts)

    def page(self, after: int | None, limit: int) -> tuple[list[LeaderboardRow], int | None]:
        """Returns the rows that follow a cursor, and the next page's cursor."""
        found, cursor = paging.page(self.read(), after, limit, self.key)
        return self.rows(found), cursor

    def neighbours(self) -> list[LeaderboardRow]:
        if not (mine := self.mine):
            return []
        above, below = paging.around(self.read(), getattr(mine, self.key), self.key)
        me = LeaderboardRow(**self.describe(mine, mine.player.name, mine.player.face))
        return [*self.rows(above), me, *self.rows(below)]

    def standing(self) -> Standing | None:
        if not (mine := self.mine):
            return None
        ranked = mine.in_circles if self.in_circle else mine.listed
        return Standing(
            **self.describe(mine, mine.player.name, mine.player.face),
            accuracy_pending=not mine.priced,
            out_of=self.entries + (not ranked),
            ranked=ranked,
            why_unranked=mine.why_unranked(self.in_circle),
        )

    def distribution(self) -> list[ScoreCount]:
        """Only a board by score has one."""
        scores = sorted((self.sign * value, entries) for value, entries in self.counts.items())
        return [ScoreCount(score=score, entries=entries) for score, entries in scores]

    def deal_averages(self, without: Attempt | None = None) -> list[float]:
        """Averages over all entries, even on a circle's board. Returns an empty list if there are none."""
        tallies = list(self.tallies.values_list("entries", "deal_sums"))
        if without and without.listed:
            tallies.append((-1, [-score for score in without.deal_scores]))
        if (entries := sum(entries for entries, _ in tallies)) < 1:
            return []
        return [round(sum(deal) / entries, 2) for deal in zip(*(sums for _, sums in tallies), strict=True)]

    def read(self) -> QuerySet[Attempt, Any]:
        player = "player_id", "player__name", "player__chosen_face"
        return self.attempts.values_list("id", self.key, "score", "accuracy", "by_token", *player, named=True)

    def rows(self, found: Iterable[Any]) -> list[LeaderboardRow]:
        return [
            LeaderboardRow(**self.describe(row, row.player__name, face_of(row.player_id, row.player__chosen_face)))
            for row in found
        ]

    def describe(self, attempt: Any, name: str, face: int) -> dict[str, Any]:
        return {
            "rank": self.ranks.of(getattr(attempt, self.key)),
            "name": name,
            "face": face,
            "score": attempt.score,
            "accuracy": attempt.accuracy,
            "by_token": attempt.by_token,
            "mine": self.mine is not None and attempt.id == self.mine.id,
        }


def tenths_of(attempt: Attempt) -> int:
    return NO_ACCURACY if attempt.accuracy is None else tenths(attempt.accuracy)


def set_keys(attempt: Attempt) -> None:
    assert attempt.score is not None
    lowest_first = -attempt.score if attempt.daily.edition.rules.highest_wins else attempt.score
    attempt.sort_key = paging.sort_key(lowest_first, attempt.id)
    attempt.accuracy_key = paging.sort_key(-tenths_of(attempt), attempt.id)


@transaction.atomic
def amend(attempts: QuerySet[Attempt], **facts: object) -> None:
    """Sets these fields on the attempts, then brings the boards and the standings into line with each."""
    # The players are read after the lock, so a ban and a finish that race cannot miss one another.
    totals.lock_rankings()
    changed: list[Attempt] = []
    for attempt in attempts.order_by("id").prefetch_related("daily", "player"):
        before = copy(attempt)
        for name, value in facts.items():
            setattr(attempt, name, value)
        if attempt.score is not None:
            set_keys(attempt)
            attempt.listed = attempt.why_unranked() is None
            attempt.in_circles = attempt.why_unranked(in_circle=True) is None
        attempt.save(update_fields=[*facts, "listed", "in_circles", "sort_key", "accuracy_key"])
        if what_counts(attempt) != what_counts(before):
            count(before, -1)
            count(attempt, 1)
            changed += before, attempt
    totals.recount(changed)


def unlist_deleted(instance: Attempt, **_: Any) -> None:
    """Receives `pre_delete`, so that it also runs when the attempt's player or match is deleted."""
    totals.lock_rankings()
    ranked = Attempt.objects.filter(id=instance.id, in_circles=True)
    if attempt := ranked.select_related("daily").first():
        count(attempt, -1)
        ranked.update(listed=False, in_circles=False)
        totals.recount([attempt])


def count(attempt: Attempt, change: int) -> None:
    """Adds a listed attempt to the tallies, or takes it out."""
    if not attempt.listed:
        return
    no_sums = {"deal_sums": [0] * len(attempt.deal_scores)}
    tally, _ = Tally.objects.get_or_create(
        daily=attempt.daily, by_token=attempt.by_token, score=attempt.score, defaults=no_sums
    )
    tally.entries += change
    tally.deal_sums = [so_far + change * own for so_far, own in zip(tally.deal_sums, attempt.deal_scores, strict=True)]
    tally.save()
    alike, _ = AccuracyTally.objects.get_or_create(
        daily=attempt.daily, by_token=attempt.by_token, tenths=tenths_of(attempt)
    )
    alike.entries += change
    alike.save()
