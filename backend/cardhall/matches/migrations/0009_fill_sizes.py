from typing import Any

from django.db import migrations


def fill_sizes(apps: Any, schema_editor: Any) -> None:
    """Until now a match had three seats or four."""
    Seat = apps.get_model("matches", "Seat")
    Seat.objects.exclude(match__seats__number=3).update(size=3)


class Migration(migrations.Migration):
    dependencies = [("matches", "0008_options_and_audience")]

    operations = [migrations.RunPython(fill_sizes, migrations.RunPython.noop)]
