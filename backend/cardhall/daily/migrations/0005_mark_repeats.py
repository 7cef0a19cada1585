from django.apps.registry import Apps
from django.db import migrations


def mark_repeats(apps: Apps, _: object) -> None:
    superseded = apps.get_model("daily", "Attempt").objects.filter(superseded=True)
    apps.get_model("matches", "Seat").objects.filter(match__in=superseded.values("match"), bot="").update(repeat=True)


class Migration(migrations.Migration):
    dependencies = [("daily", "0004_fill_standings"), ("matches", "0012_names_and_next_deal")]

    operations = [migrations.RunPython(mark_repeats, migrations.RunPython.noop)]
