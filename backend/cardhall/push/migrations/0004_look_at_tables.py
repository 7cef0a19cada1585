from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F


def look_at_tables(apps: Apps, _: object) -> None:
    """Until now the notifier looked at every match in play, each time."""
    apps.get_model("matches", "Match").objects.filter(kind="table", status="playing").update(notify_at=F("created_at"))


class Migration(migrations.Migration):
    dependencies = [("matches", "0016_orders"), ("push", "0003_reminders")]

    operations = [migrations.RunPython(look_at_tables, migrations.RunPython.noop)]
