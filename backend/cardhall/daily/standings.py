"""Reads the standings of a week or a month. A rank is a sum over tallies, however many people have played."""

from datetime import date
from typing import Any

from django.db.models import Aggregate, Count, Exists, OuterRef, QuerySet, Sum
from django.utils import timezone

from cardhall.circles.models import Circle
from cardhall.daily import days, paging, schemas, stars
from cardhall.daily.models import TIME_TO_FINISH, Contest, StarTally, Total, close_of
from cardhall.daily.periods import DAYS_COUNTED, Length, Period
from cardhall.daily.totals import results_of
from cardhall.games.registry import games
from cardhall.players.models import Player

WINNERS_NAMED = 10


class Series:
    """Every week, or every month, of one game or of all, as one caller has asked for them."""

    def __init__(
        self, game: str, length: Length, all_clients: bool, circle: Circle | None, player: Player | None
    ) -> None:
        self.game, self.length, self.all_clients, self.player = game, length, all_clients, player
        self.members = circle.player_ids() if circle else None
        self.contests = Contest.objects.filter(game=game, length=length, all_clients=all_clients)

    def totals(self, contest: Any) -> QuerySet[Total]:
        if self.members is None:
            return Total.objects.filter(contest=contest, listed=True)
        return Total.objects.filter(contest=contest, in_circles=True, player_id__in=self.members)

    def played_before(self, day: date) -> QuerySet[Contest]:
        """Returns the earlier contests that have any entry, latest first."""
        return self.contests.filter(Exists(self.totals(OuterRef("id"))), first__lt=day).order_by("-first")

    def standings(self, period: Period, after: int | None, limit: int) -> tuple[dict[str, Any], int | None]:
        """Returns every field of the page except `next`, and the next page's cursor."""
        ranking = Ranking(self, self.contests.filter(first=period.first).first())
        found, cursor = paging.page(ranking.totals, after, limit)
        mine = ranking.totals.filter(player=self.player).first() if self.player else None
        above, below = paging.around(ranking.totals, mine.sort_key) if mine else ([], [])
        neighbours = ranking.rows([*above, mine, *below]) if mine else []
        earlier, later = self.played_before(period.first).first(), period.following.first
        return {
            "results": ranking.rows(found),
            "game": self.game,
            "period": self.length,
            "first_date": period.first,
            "last_date": period.last,
            "closes_at": close_of(period.last),
            "closed": close_of(period.last) <= timezone.now(),
            "previous_date": earlier.first if earlier else None,
            "next_date": later if later <= days.today() else None,
            "days_counted": DAYS_COUNTED[self.length],
            "scales": [schemas.StarScale.of(game) for game in games() if self.game in (game, stars.ALL_GAMES)],
            "accuracy_percent": stars.ACCURACY_PERCENT,
            "entries": ranking.count(),
            "me": neighbours[len(above)] if mine else None,
            "neighbours": neighbours,
            "my_dailies": self.dailies_in(period) if mine else [],
        }, cursor

    def dailies_in(self, period: Period) -> list[schemas.DailyStars]:
        assert self.player
        heading = stars.Heading(self.game, *period, self.all_clients)
        listed, in_circles = results_of(self.player.id, period.first, period.last)
        results = [
            each for each in (listed if self.members is None else in_circles) if heading in stars.headings_of(each)
        ]
        best = stars.counted(results, self.length)
        return [
            schemas.DailyStars(
                game=each.game,
                date=each.date,
                score=each.score,
                accuracy=each.accuracy,
                stars=each.stars,
                counts=each in best,
            )
            for each in sorted(results, key=lambda result: (result.date, result.id))
        ]

    def winners(self, before: date | None, limit: int) -> tuple[list[schemas.PastWinners], date | None]:
        """Returns the winners of closed periods, latest first, and the next page's cursor."""
        oldest_open = Period.holding(self.length, (timezone.now() - TIME_TO_FINISH).date()).first
        found = list(self.played_before(min(before or oldest_open, oldest_open))[: limit + 1])
        cursor = found[limit - 1].first if len(found) > limit else None
        return [self.winners_of(contest) for contest in found[:limit]], cursor

    def winners_of(self, contest: Contest) -> schemas.PastWinners:
        ranking = Ranking(self, contest)
        winners = [row for row in ranking.rows(paging.page(ranking.totals, None, WINNERS_NAMED)[0]) if row.rank == 1]
        return schemas.PastWinners(
            first_date=contest.first,
            last_date=Period(self.length, contest.first).last,
            entries=ranking.count(),
            winners=winners,
            tied=ranking.count(stars=winners[0].stars) if winners else 0,
        )


class Ranking:
    """One period's totals. A circle is small, so its members are counted one by one in place of the tallies."""

    def __init__(self, series: Series, contest: Contest | None) -> None:
        self.viewer = series.player
        self.totals = series.totals(contest).select_related("player")
        self.counted: QuerySet[Any] = StarTally.objects.filter(contest=contest)
        self.headcount: Aggregate = Sum("players", default=0)
        if series.members is not None:
            self.counted, self.headcount = series.totals(contest), Count("id")
            self.totals = Total.objects.filter(id__in=[total.id for total in self.counted]).select_related("player")

    def count(self, **having: int) -> int:
        return int(self.counted.filter(**having).aggregate(count=self.headcount)["count"])

    def rows(self, found: list[Total]) -> list[schemas.StandingsRow]:
        """Ranks totals that are consecutive in the standings. Ties share a rank."""
        if not found:
            return []
        most, fewest = found[0].stars, found[-1].stars
        between = self.counted.filter(stars__range=(fewest, most)).values_list("stars").annotate(count=self.headcount)
        ahead, counts = self.count(stars__gt=most), list(between)
        return [
            schemas.StandingsRow(
                rank=1 + ahead + sum(count for others, count in counts if others > total.stars),
                name=total.player.name,
                face=total.player.face,
                stars=total.stars,
                played=total.played,
                by_token=total.by_token,
                mine=total.player == self.viewer,
            )
            for total in found
        ]
