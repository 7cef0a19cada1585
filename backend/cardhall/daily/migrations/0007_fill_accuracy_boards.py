from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F, Sum

IDS, NO_ACCURACY = 2**37, -1


def fill(apps: Apps, _: object) -> None:
    """The stored Dailies keep their stars, which came from the score alone. Their attempts have no accuracy yet."""
    Daily, Attempt, Tally, AccuracyTally = (
        apps.get_model("daily", name) for name in ("Daily", "Attempt", "Tally", "AccuracyTally")
    )
    Daily.objects.update(stars_by_accuracy=False)
    Attempt.objects.exclude(score=None).update(in_circles=F("listed"), accuracy_key=F("id") - NO_ACCURACY * IDS)
    boards = Tally.objects.values_list("daily_id", "by_token").annotate(all=Sum("entries"))
    AccuracyTally.objects.all().delete()
    AccuracyTally.objects.bulk_create(
        AccuracyTally(daily_id=daily, by_token=by_token, tenths=NO_ACCURACY, entries=entries)
        for daily, by_token, entries in boards
    )


class Migration(migrations.Migration):
    dependencies = [("daily", "0006_accuracy_and_previews")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
