"""A day's leaderboard. `Board` reads it at a cost that does not grow with the entries, and `amend` changes it."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from cardhall.circles.models import Circle
from cardhall.daily import paging, totals
from cardhall.daily.models import Attempt, Daily, Tally
from cardhall.daily.schemas import LeaderboardRow, ScoreCount, Standing
from cardhall.players.models import face_of


class Board:
    def __init__(self, daily: Daily, all_clients: bool, mine: Attempt | None, circle: Circle | None = None) -> None:
        clients = {} if all_clients else {"by_token": False}
        self.attempts = daily.attempts.filter(listed=True, **clients)
        self.tallies = daily.tallies.filter(entries__gt=0, **clients)
        belongs = mine and mine.score is not None and (all_clients or not mine.by_token)
        self.mine = mine if belongs else None

        self.counts: Counter[int] = Counter()
        if circle:
            # A circle is small. Its attempts are found by player, so that the rest of the day's are never read.
            scores = dict(
                self.attempts.filter(player_id__in=circle.player_ids(), superseded=False).values_list("id", "score")
            )
            self.attempts = Attempt.objects.filter(id__in=scores)
            self.counts.update(score for score in scores.values() if score is not None)
        else:
            for score, entries in self.tallies.values_list("score", "entries"):
                self.counts[score] += entries
        self.entries = self.counts.total()
        self.sign = -1 if daily.edition.rules.highest_wins else 1
        self.best_first = sorted(self.sign * score for score in self.counts)
        self.ahead = [0, *accumulate(self.counts[self.sign * score] for score in self.best_first)]

    def rank(self, score: int) -> int:
        """Ties share a rank."""
        return self.ahead[bisect_left(self.best_first, self.sign * score)] + 1

    def page(self, after: int | None, limit: int) -> tuple[list[LeaderboardRow], int | None]:
        """Returns the rows that follow a cursor, and the next page's cursor."""
        found, cursor = paging.page(self.read(), after, limit)
        return self.rows(found), cursor

    def neighbours(self) -> list[LeaderboardRow]:
        if not (mine := self.mine):
            return []
        above, below = paging.around(self.read(), mine.sort_key)
        me = LeaderboardRow(**self.describe(mine, mine.player.name, mine.player.face))
        return [*self.rows(above), me, *self.rows(below)]

    def standing(self) -> Standing | None:
        if not (mine := self.mine):
            return None
        return Standing(
            **self.describe(mine, mine.player.name, mine.player.face),
            out_of=self.entries + (not mine.listed),
            ranked=mine.listed,
            why_unranked=mine.why_unranked,
        )

    def distribution(self) -> list[ScoreCount]:
        return [ScoreCount(score=score, entries=entries) for score, entries in sorted(self.counts.items())]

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
        return self.attempts.values_list("id", "sort_key", "score", "by_token", *player, named=True)

    def rows(self, found: Iterable[Any]) -> list[LeaderboardRow]:
        return [
            LeaderboardRow(**self.describe(row, row.player__name, face_of(row.player_id, row.player__chosen_face)))
            for row in found
        ]

    def describe(self, attempt: Any, name: str, face: int) -> dict[str, Any]:
        return {
            "rank": self.rank(attempt.score),
            "name": name,
            "face": face,
            "score": attempt.score,
            "by_token": attempt.by_token,
            "mine": self.mine is not None and attempt.id == self.mine.id,
        }


def sort_key(attempt: Attempt) -> int:
    assert attempt.score is not None
    return paging.sort_key(-attempt.score if attempt.daily.edition.rules.highest_wins else attempt.score, attempt.id)


@transaction.atomic
def amend(attempts: QuerySet[Attempt], **facts: object) -> None:
    """Sets these fields on the attempts, then lists or unlists each according to whether it is now ranked."""
    # The players are read after the lock, so a ban and a finish that race cannot miss one another.
    totals.lock_rankings()
    changed = []
    for attempt in attempts.order_by("id").prefetch_related("daily", "player"):
        for name, value in facts.items():
            setattr(attempt, name, value)
        if attempt.score is not None:
            attempt.sort_key = sort_key(attempt)
            deserved = attempt.why_unranked is None
            if deserved != attempt.listed:
                count(attempt, 1 if deserved else -1)
                attempt.listed = deserved
                changed.append(attempt)
        attempt.save(update_fields=[*facts, "listed", "sort_key"])
    totals.recount(changed)


def unlist_deleted(instance: Attempt, **_: Any) -> None:
    """Receives `pre_delete`, so that it also runs when the attempt's player or match is deleted."""
    totals.lock_rankings()
    if attempt := Attempt.objects.filter(id=instance.id, listed=True).select_related("daily").first():
        count(attempt, -1)
        attempt.listed = False
        attempt.save(update_fields=["listed"])
        totals.recount([attempt])


def count(attempt: Attempt, change: int) -> None:
    tally, _ = Tally.objects.get_or_create(
        daily_id=attempt.daily_id,
        by_token=attempt.by_token,
        score=attempt.score,
        defaults={"deal_sums": [0] * len(attempt.deal_scores)},
    )
    tally.entries += change
    tally.deal_sums = [so_far + change * own for so_far, own in zip(tally.deal_sums, attempt.deal_scores, strict=True)]
    tally.save()
