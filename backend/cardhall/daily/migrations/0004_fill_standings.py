from collections import Counter
from itertools import groupby
from operator import itemgetter

from django.apps.registry import Apps
from django.db import migrations

from cardhall.daily import paging, stars


def fill_standings(apps: Apps, _: object) -> None:
    """The attempts that are ranked already count for their weeks and months."""
    Attempt, Contest, Total, StarTally = (
        apps.get_model("daily", name) for name in ("Attempt", "Contest", "Total", "StarTally")
    )
    Contest.objects.all().delete()
    ranked = Attempt.objects.filter(listed=True, daily__game__in=stars.SCALES).order_by("player_id")
    rows = ranked.values_list("player_id", "id", "daily__game", "daily__date", "score", "by_token")
    contests: dict[stars.Heading, int] = {}
    tallies: Counter[tuple[int, int]] = Counter()
    for player_id, own in groupby(rows, itemgetter(0)):
        sums = stars.sums(stars.Result(*row[1:]) for row in own)
        for heading in sums.keys() - contests.keys():
            contests[heading] = Contest.objects.create(**heading._asdict()).id
        tallies.update((contests[heading], total.stars) for heading, total in sums.items())
        Total.objects.bulk_create(
            Total(
                contest_id=contests[heading],
                player_id=player_id,
                stars=total.stars,
                played=total.played,
                by_token=total.by_token,
                sort_key=paging.sort_key(-total.stars, total.first_attempt),
            )
            for heading, total in sums.items()
        )
    StarTally.objects.bulk_create(
        StarTally(contest_id=contest, stars=total, players=players) for (contest, total), players in tallies.items()
    )


class Migration(migrations.Migration):
    dependencies = [("daily", "0003_benchmarks_and_standings")]

    operations = [migrations.RunPython(fill_standings, migrations.RunPython.noop)]
