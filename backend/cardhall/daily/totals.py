"""Keeps each player's weekly and monthly totals consistent with their ranked attempts."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from datetime import date
from uuid import UUID

from django.db import connection

from cardhall.daily import paging, stars
from cardhall.daily.models import Attempt, Contest, StarTally, Total
from cardhall.daily.periods import periods_of
from cardhall.daily.stars import Heading, Result
from cardhall.lib.database import advisory_lock


def lock_rankings() -> None:
    """Takes one global lock until the transaction ends, since nearly all changes touch the same monthly tallies."""
    advisory_lock("rankings")


def results_of(player_id: UUID, first: date, last: date) -> tuple[list[Result], list[Result]]:
    """Returns the player's results that count in the global standings, and those that count in circles."""
    ranked = Attempt.objects.filter(player_id=player_id, in_circles=True, daily__date__range=(first, last))
    fields = (
        "score",
        "by_token",
        "priced",
        "accuracy",
        "listed",
        "daily__game",
        "daily__date",
        "daily__stars_by_accuracy",
    )
    found = [(attempt.result, attempt.listed) for attempt in ranked.select_related("daily").only(*fields)]
    return [result for result, listed in found if result and listed], [result for result, _ in found if result]


def recount(changed: Iterable[Attempt]) -> None:
    """Updates the totals for attempts that were ranked until now, or now are. The caller holds the rankings lock."""
    by_player = defaultdict(list)
    for attempt in changed:
        if attempt.in_circles and attempt.result:
            by_player[attempt.player_id].append(attempt.result)
    for player_id, results in by_player.items():
        recount_player(player_id, results)


def recount_player(player_id: UUID, changed: list[Result]) -> None:
    periods = {period for result in changed for period in periods_of(result.date)}
    first, last = min(period.first for period in periods), max(period.last for period in periods)
    listed, in_circles = map(stars.sums, results_of(player_id, first, last))
    contests = contest_ids({heading for result in changed for heading in stars.headings_of(result)})

    old = Total.objects.filter(player_id=player_id, contest_id__in=contests.values())
    new = [
        Total(
            contest_id=contests[heading],
            player_id=player_id,
            listed=total == listed.get(heading),
            in_circles=total == in_circles[heading],
            stars=total.stars,
            played=total.played,
            by_token=total.by_token,
            sort_key=paging.sort_key(-total.stars, total.first_attempt),
        )
        for heading in contests
        for total in {sums[heading] for sums in (listed, in_circles) if heading in sums}
    ]
    changes = Counter((total.contest_id, total.stars) for total in new if total.listed)
    changes.subtract(old.filter(listed=True).values_list("contest_id", "stars"))
    old.delete()
    Total.objects.bulk_create(new)
    tally([(*key, change) for key, change in changes.items() if change])


def contest_ids(headings: Collection[Heading]) -> dict[Heading, int]:
    stored = Contest.objects.filter(first__in={heading.first for heading in headings})
    known = {contest.heading: contest.id for contest in stored}
    return {heading: known.get(heading) or Contest.objects.create(**heading._asdict()).id for heading in headings}


def tally(changes: list[tuple[int, int, int]]) -> None:
    """Applies each `(contest id, stars, change in players)`. The ORM has no upsert that increments."""
    table = StarTally._meta.db_table
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {table} (contest_id, stars, players) VALUES (%s, %s, %s) "
            f"ON CONFLICT (contest_id, stars) DO UPDATE SET players = {table}.players + excluded.players",
            changes,
        )
